//! Many battles at once, on snapshots rather than entities, and the review of one.

pub mod advice;
pub mod campaign;
mod estimate;
pub mod gauntlet;
pub mod lessons;
#[cfg(test)]
mod properties;
pub mod review;
pub mod series;
pub mod tournament;

pub use estimate::Estimate;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    battle::{Controller, Setup},
    brains::{Commander, Mind, Robot, play_turn},
    content,
    odds::Policy,
    replay::Replay,
    rules::{Discard, FighterId, Outcome, Phase, Rules, Ruleset, Seed, Sink, Snapshot},
    scripting::Fault,
};

/// How many battles to play, and from which seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    battles: u64,
    first: Seed,
}

impl Batch {
    /// The same batch gives the same [`Tally`] on any platform and any number of threads.
    pub fn new(battles: u64, seed: u64) -> Self {
        Self::starting_at(battles, Seed::of_battle(seed, 1))
    }

    pub(crate) fn starting_at(battles: u64, first: Seed) -> Self {
        Self { battles, first }
    }

    /// Each battle's number, from 1, and its seed.
    pub(crate) fn seeds(self) -> impl Iterator<Item = (u64, Seed)> {
        (0..self.battles).map(move |played| (played + 1, self.first.later(played)))
    }
}

/// The results of a [`Batch`]. In the duel, the Warrior is on the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Battles played.
    pub battles: u64,
    /// Battles won by the left robot or the Warrior.
    pub left_wins: u64,
    /// Battles won by the right robot or the Mugwump.
    pub right_wins: u64,
    /// Battles that nobody won.
    pub draws: u64,
    /// Rounds in all the battles together.
    pub rounds: u64,
    /// By who forfeited. Only scripts and programs do.
    pub(crate) forfeits: [Occasions; 2],
}

/// How many battles of a batch something happened in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Occasions {
    pub count: u64,
    /// How many battles came before the first.
    pub first: Option<u64>,
}

impl Occasions {
    fn of(happened: bool, played: u64) -> Self {
        Self { count: happened.into(), first: happened.then_some(played) }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            first: self.first.into_iter().chain(other.first).min(),
        }
    }
}

impl Tally {
    /// Of the battle that came after `played` others.
    pub(crate) fn of(battle: &Snapshot, played: u64) -> Self {
        let won = |id: FighterId| u64::from(battle.field.outcome() == Some(Outcome::Victory(id)));
        let [left_wins, right_wins] = FighterId::BOTH.map(won);
        Self {
            battles: 1,
            left_wins,
            right_wins,
            draws: 1 - left_wins - right_wins,
            rounds: battle.field.round.into(),
            forfeits: FighterId::BOTH
                .map(|id| Occasions::of(battle.field.has_forfeited(id), played)),
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            battles: self.battles + other.battles,
            left_wins: self.left_wins + other.left_wins,
            right_wins: self.right_wins + other.right_wins,
            draws: self.draws + other.draws,
            rounds: self.rounds + other.rounds,
            forfeits: FighterId::BOTH.map(|id| self.forfeits[id].plus(other.forfeits[id])),
        }
    }
}

/// Plays classic duels on every core.
pub fn simulate_duel(policy: Policy, batch: Batch) -> Tally {
    simulate(&Setup::duel(content::classic_duel(), Controller::Brain(policy)), batch)
}

/// Plays classic ROBOWAR on every core. There, every fighter is a robot.
pub fn simulate_robowar(left: &Robot, right: &Robot, batch: Batch) -> Tally {
    simulate(&Setup::between(Ruleset::Classic, [left, right]), batch)
}

/// Plays the Arena on every core.
pub fn simulate_arena(left: &Robot, right: &Robot, batch: Batch) -> Tally {
    simulate(&Setup::between(Ruleset::Arena, [left, right]), batch)
}

pub fn simulate(setup: &Setup, batch: Batch) -> Tally {
    simulate_while(setup, batch, |_| true).unwrap_or_default()
}

/// `go_on` is told how many more battles have finished. The result is `None` if it says no.
pub fn simulate_while(
    setup: &Setup,
    batch: Batch,
    go_on: impl Fn(u64) -> bool + Sync,
) -> Option<Tally> {
    // Small enough that every core has some of a champion's few, slow battles.
    let has_program =
        setup.controllers.iter().filter_map(Controller::brain).any(|own| own.program().is_some());
    let chunk_size = (batch.battles / 64).clamp(1, if has_program { 1 } else { 256 });
    let play_chunk = |chunk: u64| {
        let done = chunk * chunk_size;
        let tally = (done..batch.battles.min(done.saturating_add(chunk_size)))
            .map(|played| Tally::of(&play(setup, batch.first.later(played), &mut Discard), played))
            .fold(Tally::default(), Tally::plus);
        go_on(tally.battles).then_some(tally)
    };
    let chunks = (0..batch.battles.div_ceil(chunk_size)).into_par_iter();
    chunks.map(play_chunk).try_reduce(Tally::default, |ours, theirs| Some(ours.plus(theirs)))
}

pub fn record(setup: &Setup, names: [String; 2], seed: Seed) -> Replay {
    record_to_the_end(setup, names, seed).0
}

/// With the battle as it ended.
pub fn record_to_the_end(setup: &Setup, names: [String; 2], seed: Seed) -> (Replay, Snapshot) {
    let (mut minds, mut events) =
        (setup.minds(seed).map(|mind| mind.map(Mind::keeping_a_diary)), Vec::new());
    let end = play_out(&setup.rules, setup, &mut minds, seed, &mut events);
    let mut replay = Replay::new(setup, names, seed).with_events(&events);
    replay.notes = minds.map(|mind| mind?.diary().cloned());
    (replay, end)
}

/// Why `id` forfeited the battle with that `seed`, which is played again to find out.
pub fn fault(setup: &Setup, seed: Seed, id: FighterId) -> Option<Fault> {
    match setup.controllers[id].brain()?.program() {
        Some(program) => program.last_fault(),
        None => record(setup, Default::default(), seed).fault(id).cloned(),
    }
}

/// Plays one battle to its end. Every fighter that gives orders needs a strategy.
pub fn play(setup: &Setup, seed: Seed, events: &mut impl Sink) -> Snapshot {
    // Each arm is compiled with its game known, and carries none of the other's code.
    match &setup.rules {
        rules @ Rules::Duel(_) => play_by(rules, setup, seed, events),
        Rules::Robowar => play_by(&Rules::Robowar, setup, seed, events),
        rules @ Rules::Arena(_) => play_by(rules, setup, seed, events),
    }
}

#[inline(always)]
fn play_by(rules: &Rules, setup: &Setup, seed: Seed, events: &mut impl Sink) -> Snapshot {
    // With no mind to call, a whole battle stays in registers.
    match setup.habits(rules) {
        Some(mut habits) => play_out(rules, setup, &mut habits, seed, events),
        None => play_out(rules, setup, &mut setup.minds(seed), seed, events),
    }
}

#[inline(always)]
fn play_out(
    rules: &Rules,
    setup: &Setup,
    commanders: &mut [Option<impl Commander>; 2],
    seed: Seed,
    events: &mut impl Sink,
) -> Snapshot {
    let (mut battle, mut dice) = (Snapshot::new(setup.fighters), seed.dice());
    let mut table = battle.table(&mut dice, events);
    rules.run_if_due(Phase::Muster, &mut table);
    while table.field.outcome().is_none() {
        play_turn(rules, commanders, &mut table);
        // A duel's round is two turns. Laid out apart, each has branches that are easier to predict.
        if rules.duel().is_some() {
            play_turn(rules, commanders, &mut table);
        }
    }
    for (id, commander) in FighterId::BOTH.into_iter().zip(commanders) {
        commander.iter_mut().for_each(|commander| commander.finish(id, table.field));
    }
    battle
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Event;

    fn preset_match(left: usize, right: usize) -> Setup {
        let [left, right] = [left, right].map(|index| Robot::of_preset(&content::presets()[index]));
        Setup::between(Ruleset::Classic, [&left, &right])
    }

    #[test]
    fn in_the_default_match_both_move_either_may_win_and_one_soon_dies() {
        let setup = preset_match(0, 1);
        for (_, seed) in Batch::new(200, 1).seeds() {
            let mut events = Vec::new();
            let end = play(&setup, seed, &mut events);
            assert!(
                end.field.round <= 40
                    && end.fighters.iter().any(|robot| !robot.hit_points.is_alive())
            );
            for id in FighterId::BOTH {
                assert!(events.iter().any(|event| matches!(event, Event::Moved { actor, from, to, .. } if *actor == id && from != to)));
            }
        }
        let tally = simulate(&setup, Batch::new(200, 1));
        assert!(tally.left_wins.min(tally.right_wins) >= 60, "{tally:?}");
    }

    #[test]
    fn an_endless_batch_can_be_stopped() {
        assert_eq!(simulate_while(&preset_match(0, 1), Batch::new(1 << 40, 1), |_| false), None);
    }

    #[test]
    fn every_preset_makes_a_short_fight_against_the_default_robot() {
        for right in 0..content::presets().len() {
            let tally = simulate(&preset_match(0, right), Batch::new(50, 1));
            assert!(tally.rounds <= 20 * tally.battles, "preset {right}: {tally:?}");
        }
    }
}
