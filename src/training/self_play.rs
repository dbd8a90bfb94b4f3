//! The champion's schooling. It plays itself, solves each round by what it believes of the next,
//! and learns to see that result at a glance.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::{descent::Learner, matches};
use crate::{
    brains::champion::{
        Round,
        judge::{Judge, Judgement},
        matrix,
        net::{Signals, exp, squash},
        sight::{SIGNS, Sight},
    },
    rules::{Discard, FighterId, Phase, Roller, Seed, Snapshot},
};

/// In each generation.
const BATTLES: u64 = 256;
const STEPS: usize = 256;
/// Lessons in one step.
const BATCH: usize = 256;
/// How many generations' lessons are kept.
const MEMORY: usize = 64;
const HIGHEST_RATE: f32 = 0.0015;
/// How often a side strays from its mix, so that it learns what follows mistakes too.
const STRAYING: f32 = 0.2;
/// A stray order is e times rarer for each this much that it costs.
const STRAY_COST: f32 = 0.08;
/// How much of the next round's surprise is passed back at once.
const HINDSIGHT: f32 = 0.6;

struct Lesson {
    signals: Box<[(u16, f32)]>,
    goes_second: bool,
    chance: f32,
}

/// A round of self-play, as the left saw it.
struct Step {
    before: Snapshot,
    first: FighterId,
    at_a_glance: f32,
    solved: f32,
    strayed: bool,
}

/// Returns the numbers, packed. `report` is given each generation and its glances' typical error.
/// The result does not depend on the platform or on the number of threads.
pub fn train(seed: u64, generations: u64, report: impl Fn(u64, f32)) -> Vec<u8> {
    let mut dice = Roller::new(seed);
    let mut learner = Learner::new(SIGNS, &mut dice);
    let mut memory: VecDeque<Vec<Lesson>> = VecDeque::new();
    for generation in 0..generations {
        let player = learner.net.clone();
        let seeds = (0..BATTLES)
            .into_par_iter()
            .map(|battle| Seed::of_battle(seed, generation * BATTLES + battle));
        let progress = generation as f32 / generations as f32;
        let rate = HIGHEST_RATE * (1.01 - progress) * (1.01 - progress);
        let (battles, ()) = rayon::join(
            || seeds.map(|seed| play(&player, &mut seed.dice())).collect::<Vec<_>>(),
            || revise(&mut learner, &memory, rate, &mut dice),
        );
        let (lessons, errors): (Vec<_>, Vec<f32>) = battles.into_iter().unzip();
        memory.push_front(lessons.into_iter().flatten().collect());
        // At first its beliefs change fast, and old lessons mislead.
        memory.truncate(MEMORY.min(2 + generation as usize / 4));
        report(generation + 1, (2.0 * errors.iter().sum::<f32>() / memory[0].len() as f32).sqrt());
    }
    learner.finish().pack()
}

fn revise(learner: &mut Learner<2>, memory: &VecDeque<Vec<Lesson>>, rate: f32, dice: &mut Roller) {
    for _ in 0..STEPS.min(32 * memory.len()) {
        for _ in 0..BATCH {
            let lessons = &memory[dice.below(memory.len() as u32) as usize];
            let lesson = &lessons[dice.below(lessons.len() as u32) as usize];
            learner.study(&lesson.signals, |odds| {
                let (mut errors, turn) = ([0.0; 2], usize::from(lesson.goes_second));
                errors[turn] = squash(odds[turn]) - lesson.chance;
                errors
            });
        }
        learner.step(rate);
    }
}

/// Each round's lesson for both sides, and the sum of its squared errors.
fn play(net: &Judgement, dice: &mut Roller) -> (Vec<Lesson>, f32) {
    let (rules, mut battle) = matches::deal(dice);
    let arena = rules.arena().expect("it is dealt the Arena");
    let mut judge = Judge::new(net, (&rules, arena), &battle, FighterId::LEFT);
    let mut steps: Vec<Step> = Vec::new();
    while battle.field.outcome().is_none() {
        let before = battle;
        rules.run_if_due(Phase::Initiative, &mut battle.table(dice, &mut Discard));
        let ([first, _], round) = (battle.field.turn_order(), judge.round(&battle));
        let strays = [(); 2].map(|()| dice.fraction() < STRAYING);
        for side in FighterId::BOTH {
            let mix =
                if strays[side] { &stray_mix(&round, side.index()) } else { &round.mixes[side] };
            battle.field.orders[side] = Some(round.orders[side][matrix::draw(mix, dice)]);
        }
        rules.finish_turn(&mut battle.table(dice, &mut Discard));
        let (at_a_glance, solved) = (judge.glance().chances(&before)[first], round.value());
        steps.push(Step { before, first, at_a_glance, solved, strayed: strays.contains(&true) });
    }

    let sights = FighterId::BOTH.map(|id| Sight::new(arena, &battle, id));
    let (mut lessons, mut signals) = (Vec::new(), Signals::default());
    let (mut surprise, mut errors) = (0.0, 0.0);
    for step in steps.iter().rev() {
        let passed_back = if step.strayed { 0.0 } else { HINDSIGHT * surprise };
        let left = (step.solved + passed_back).clamp(0.0, 1.0);
        surprise = left - step.at_a_glance;
        errors += (step.solved - step.at_a_glance) * (step.solved - step.at_a_glance);
        for (sight, chance) in sights.iter().zip([left, 1.0 - left]) {
            sight.describe(&step.before, &mut signals);
            let goes_second = step.first != sight.id;
            lessons.push(Lesson { signals: signals.all().into(), goes_second, chance });
        }
    }
    (lessons, errors)
}

fn stray_mix(round: &Round, side: usize) -> Vec<f32> {
    round.costs(side).into_iter().map(|cost| exp(-cost / STRAY_COST) + 0.02).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::brains::champion::judge;

    #[test]
    fn a_seed_repeats_its_lessons_and_the_shipped_numbers_have_learned_them() {
        let untaught = Learner::new(SIGNS, &mut Roller::new(1)).net;
        let play = |net: &Judgement| -> (Vec<f32>, f32) {
            let (lessons, errors): (Vec<_>, Vec<f32>) =
                (0..4).map(|seed| play(net, &mut Roller::new(seed))).unzip();
            let chances: Vec<f32> = lessons.iter().flatten().map(|lesson| lesson.chance).collect();
            let error = errors.iter().sum::<f32>() / chances.len() as f32;
            (chances, error)
        };
        let (chances, error) = play(judge::learned());
        assert_eq!(play(judge::learned()).0, chances);
        assert!(5.0 * error < play(&untaught).1);
    }
}
