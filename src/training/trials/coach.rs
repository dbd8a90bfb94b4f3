//! Whether the coach's chance to win is what follows, when champions play on.

use rayon::prelude::*;

use super::report::{Report, percent};
use crate::{
    analysis::{self, advice::Advice},
    battle::Setup,
    brains::{Brain, Robot},
    rules::{FighterId, Ruleset, Seed, Stats, arena::Body},
};

const BATTLES: u64 = 3000;

/// What the coach said to the left in each round of a battle between any two, and how the left did.
fn forecasts(seed: Seed) -> Vec<[f64; 2]> {
    let (mut dice, builds) = (seed.words(), Stats::full_builds().collect::<Vec<_>>());
    let robots = [(); 2].map(|()| Robot {
        body: Body::ALL[dice.below(3) as usize],
        ..Robot::of_brain(Brain::Champion, builds[dice.below(builds.len() as u32) as usize])
    });
    let setup = Setup::between(Ruleset::Arena, robots.each_ref());
    let (replay, side) = (analysis::record(&setup, Default::default(), seed), FighterId::LEFT);
    let narrator = replay.narrator();
    let said = replay.choices().filter_map(|(battle, _)| Advice::ask(&narrator, &battle, side));
    said.map(|advice| [advice.chance.into(), replay.score(side)]).collect()
}

pub fn calibration(report: &mut Report) {
    let seeds = (0..BATTLES).into_par_iter().map(|battle| Seed::of_battle(report.seed, battle));
    let all: Vec<[f64; 2]> = seeds.flat_map_iter(forecasts).collect();
    for tenth in 0..10 {
        let own = all.iter().filter(|[chance, _]| ((10.0 * chance) as usize).min(9) == tenth);
        let count = own.clone().count();
        let [said, followed] =
            [0, 1].map(|part| own.clone().map(|pair| pair[part]).sum::<f64>() / count as f64);
        let figure = format!(
            "It said {}, and {} followed, in {count} rounds",
            percent(said),
            percent(followed)
        );
        report.aim((said - followed).abs() <= 0.05, figure);
    }
}
