//! Everyone against everyone, and a final among the best.

mod bout;
mod bracket;
mod equilibrium;
mod ledger;
mod pace;
mod referee;
mod results;
#[cfg(test)]
mod tests;

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

pub use bout::Bout;
pub use bracket::{Bracket, Spot, Tie};
pub use ledger::Ledger;
pub use pace::{Outlook, Slow, Watcher};
use rayon::prelude::*;
pub use results::{Rank, Record, Results};
use serde::{Deserialize, Serialize};

use self::{
    ledger::Bookkeeper,
    pace::Pace,
    referee::Referee,
    results::{Lengths, Meeting, pair_number},
};
use super::series::Series;
use crate::{
    battle::Setup,
    brains::{Brain, Robot},
    rules::{Discard, FighterId, LineRules, Outcome, Seed, Stats},
};

/// The most battles that one pair plays before the others have caught up.
const LONGEST_SITTING: u64 = 256;
/// For timing one script.
const LONGEST_TRIAL: Duration = Duration::from_millis(100);
const TRIAL_BATTLES: u64 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    pub rules: LineRules,
    pub entrants: Vec<Robot>,
    /// For each pair.
    pub battles: u64,
    pub first: Seed,
}

/// Each full build with each brain that has a plan or stands still.
pub fn whole_field() -> Vec<Robot> {
    let brains =
        Brain::ALL.into_iter().filter(|&brain| !matches!(brain, Brain::Random | Brain::Champion));
    brains
        .flat_map(|brain| Stats::full_builds().map(move |stats| Robot::of_brain(brain, stats)))
        .collect()
}

impl Tournament {
    pub fn all_battles(&self) -> u64 {
        let count = self.entrants.len() as u64;
        count * count.saturating_sub(1) / 2 * self.battles
    }

    /// If the `watcher` stops it, the results are partial. So that those tell the most, the quick
    /// entrants play each other first, and every pair has a few battles before any has many.
    pub fn play(&self, watcher: &dyn Watcher) -> Results {
        let count = self.entrants.len();
        let pace = Pace::new(watcher, count, (count as u64 - 1) * self.battles);
        (0..count).into_par_iter().with_max_len(1).for_each(|entrant| self.time(entrant, &pace));
        let is_slow: Vec<bool> = (0..count).map(|entrant| pace.is_slow(entrant)).collect();
        if is_slow.contains(&true) {
            pace.report(watcher.elapsed());
        }

        let pairs = (0..count).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
        let mut meetings: Vec<_> = pairs.map(|pair| (pair, Meeting::default())).collect();
        let ledgers: Vec<Mutex<Ledger>> = (0..count).map(|_| Mutex::default()).collect();
        let mut lengths = Lengths::default();
        let has_programs = self.entrants.iter().any(Robot::is_program);
        for slow_ones in [false, true] {
            let has_turn = |pair: &[usize; 2]| (is_slow[pair[0]] || is_slow[pair[1]]) == slow_ones;
            let mut due: Vec<_> = meetings.iter_mut().filter(|(pair, _)| has_turn(pair)).collect();
            let mut target = 0;
            while target < self.battles && !due.is_empty() && watcher.is_wanted() {
                // Pairs' battles differ in length, so one that ran far ahead would mislead the estimate.
                let length = if slow_ones { target / 8 } else { 3 * target };
                target = self.battles.min(target + length.clamp(2, LONGEST_SITTING));
                let sittings =
                    due.par_iter_mut().with_max_len(if slow_ones || has_programs { 1 } else { 64 });
                let sittings = sittings.fold(Lengths::default, |mut lengths, (pair, meeting)| {
                    let written = self.sit(*pair, meeting, target, &mut lengths, &pace);
                    for (entrant, ledger) in pair.iter().zip(written) {
                        ledgers[*entrant]
                            .lock()
                            .unwrap_or_else(PoisonError::into_inner)
                            .add(ledger);
                    }
                    lengths
                });
                lengths = lengths.plus(sittings.reduce(Lengths::default, Lengths::plus));
            }
        }
        let ledgers = ledgers.into_iter().filter_map(|ledger| ledger.into_inner().ok()).collect();
        let meetings = meetings.into_iter().map(|(_, meeting)| meeting).collect();
        Results::new(meetings, ledgers, &lengths, self.battles)
    }

    /// Has a script play itself for a moment, so that a slow one is known before it holds anyone up.
    fn time(&self, entrant: usize, pace: &Pace) {
        let (robot, end) = (&self.entrants[entrant], pace.watcher.elapsed() + LONGEST_TRIAL);
        let go_on =
            || pace.watcher.is_wanted() && pace.watcher.elapsed() < end && !pace.is_slow(entrant);
        let referee = Referee::new(&go_on, Some((pace, [entrant; 2])));
        if robot.script().is_some() && !robot.is_program() {
            let setup = Setup::between(self.rules.clone(), [robot; 2]);
            for seed in (0..TRIAL_BATTLES).map(|played| self.first.later(played)) {
                referee.play(&setup, setup.minds(seed), seed, &mut Discard);
            }
        }
    }

    /// Has a pair play on until it has had `target` battles, or is stopped.
    fn sit(
        &self,
        pair: [usize; 2],
        meeting: &mut Meeting,
        target: u64,
        lengths: &mut Lengths,
        pace: &Pace,
    ) -> [Ledger; 2] {
        let (series, go_on) = (self.series(pair), || pace.watcher.is_wanted());
        let mut ledgers = <[Ledger; 2]>::default();
        for played in (meeting.battles()..target).take_while(|_| go_on()) {
            let ((setup, seed), side) = (series.setup(played), |who| Series::side(who, played));
            let entrants = FighterId::BOTH.map(|id| pair[side(id)]);
            let referee = Referee::new(&go_on, Some((pace, entrants)));
            let mut books = Bookkeeper::new(&setup.rules);
            let Some((end, fighters)) = referee.play(setup, setup.minds(seed), seed, &mut books)
            else {
                break;
            };
            meeting.note(match end.field.outcome() {
                Some(Outcome::Victory(winner)) => Some(side(winner)),
                _ => None,
            });
            lengths.count(end.field.round as usize, 1);
            for (id, ledger) in FighterId::BOTH.into_iter().zip(books.ledgers) {
                let runner = fighters[id].mind.runner();
                ledgers[side(id)].add(ledger.closed(runner, (pair_number(pair), played)));
                pace.note_battle(entrants[id], end.field.round.into());
            }
        }
        ledgers
    }

    /// One of the battles that a pair played, by its number from 0.
    pub fn rematch(&self, mut pair: [usize; 2], played: u64, mut names: [String; 2]) -> Bout {
        let first = self.first_seed(pair);
        if (pair[0] > pair[1]) != (Series::side(FighterId::LEFT, played) == FighterId::RIGHT) {
            pair.reverse();
            names.reverse();
        }
        self.bout(pair, names, first.later(played))
    }

    pub fn bout(&self, pair: [usize; 2], names: [String; 2], seed: Seed) -> Bout {
        let robots = pair.map(|entrant| self.entrants[entrant].clone());
        Bout { rules: self.rules.clone(), robots, names, seed }
    }

    fn first_seed(&self, pair: [usize; 2]) -> Seed {
        self.first.later(pair_number(pair) as u64 * self.battles)
    }

    fn series(&self, pair: [usize; 2]) -> Series {
        let robots = pair.map(|entrant| &self.entrants[entrant]);
        Series::new(self.rules.clone(), robots, self.first_seed(pair))
    }
}
