//! Two robots over many battles, changing sides after each.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Estimate, Occasions, Tally, estimate, fault, play, record};
use crate::{
    battle::Setup,
    brains::Robot,
    replay::Replay,
    rules::{Discard, FighterId, LineRules, Seed},
    scripting::Fault,
};

/// After so many, a program forfeits the rest of a score, which could otherwise take minutes.
const MOST_BREAKDOWNS: u64 = 5;

/// The first robot has the left in the first battle. Its figures are the left's in every tally.
#[derive(Clone, Debug)]
pub struct Series {
    /// With the first robot on the left, and on the right.
    setups: [Setup; 2],
    first: Seed,
}

/// How the first robot of a series did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub tally: Tally,
    /// Forfeits among them.
    pub losses: Occasions,
    pub draws: Occasions,
}

/// Whether the first robot has the right in the battle after `played` others.
fn is_swapped(played: u64) -> bool {
    played % 2 == 1
}

impl Series {
    pub fn new(rules: impl Into<LineRules>, [one, other]: [&Robot; 2], first: Seed) -> Self {
        let rules = rules.into();
        Self {
            setups: [[one, other], [other, one]].map(|sides| Setup::between(rules.clone(), sides)),
            first,
        }
    }

    /// Of the battle after `played` others.
    pub fn setup(&self, played: u64) -> (&Setup, Seed) {
        (&self.setups[usize::from(is_swapped(played))], self.first.later(played))
    }

    pub fn battle(&self, played: u64) -> Tally {
        let (setup, seed) = self.setup(played);
        let tally = Tally::of(&play(setup, seed, &mut Discard), played);
        let Tally { left_wins, right_wins, forfeits: [left, right], .. } = tally;
        match is_swapped(played) {
            true => Tally {
                left_wins: right_wins,
                right_wins: left_wins,
                forfeits: [right, left],
                ..tally
            },
            false => tally,
        }
    }

    pub fn replay(&self, played: u64, mut names: [String; 2]) -> Replay {
        names.rotate_left(usize::from(is_swapped(played)));
        let (setup, seed) = self.setup(played);
        record(setup, names, seed)
    }

    /// Where the robot that a tally has as `who` stood.
    pub fn side(who: FighterId, played: u64) -> FighterId {
        if is_swapped(played) { who.foe() } else { who }
    }

    /// Why the robot that `tally` has as `who` first forfeited.
    pub fn fault(&self, tally: &Tally, who: FighterId) -> Option<Fault> {
        let played = tally.forfeits[who].first?;
        let (setup, seed) = self.setup(played);
        fault(setup, seed, Self::side(who, played))
    }

    /// On every core. `go_on` is asked before each battle, and the result is `None` if it says no.
    pub fn score(
        &self,
        battles: u64,
        go_on: &(impl Fn() -> bool + Sync + ?Sized),
    ) -> Option<Score> {
        let breakdowns = || {
            let programs = self.setups[0].controllers.each_ref().map(|own| own.brain()?.program());
            programs.map(|program| program.map_or(0, |program| program.breakdowns()))
        };
        let before = breakdowns();
        let score = |played: u64| {
            let given_up = FighterId::BOTH
                .into_iter()
                .find(|&who| breakdowns()[who] >= before[who] + MOST_BREAKDOWNS);
            let tally = go_on().then(|| {
                given_up.map_or_else(|| self.battle(played), |who| Tally::of_walkover(who, played))
            })?;
            let [losses, draws] =
                [tally.right_wins, tally.draws].map(|count| Occasions::of(count > 0, played));
            Some(Score { tally, losses, draws })
        };
        (0..battles).into_par_iter().map(score).try_reduce(Score::default, |ours, theirs| {
            Some(Score {
                tally: ours.tally.plus(theirs.tally),
                losses: ours.losses.plus(theirs.losses),
                draws: ours.draws.plus(theirs.draws),
            })
        })
    }
}

impl Tally {
    fn of_walkover(absent: FighterId, played: u64) -> Self {
        let forfeits = FighterId::BOTH.map(|who| Occasions::of(who == absent, played));
        let [right_wins, left_wins] = forfeits.map(|forfeits| forfeits.count);
        Self { battles: 1, left_wins, right_wins, forfeits, ..Self::default() }
    }

    /// Of the battles for that side, a draw counting as half.
    pub(crate) fn share(&self, who: FighterId) -> f64 {
        ([self.left_wins, self.right_wins][who] as f64 + self.draws as f64 / 2.0)
            / self.battles as f64
    }
}

impl Score {
    pub fn share(&self) -> f64 {
        self.tally.share(FighterId::LEFT)
    }

    pub fn estimate(&self) -> Estimate {
        let Tally { left_wins, draws, battles, .. } = self.tally;
        Estimate::new(self.share(), estimate::variance(left_wins, draws, battles), battles)
    }

    /// The battle that there is most to learn from: a forfeit, else a loss, else a draw.
    pub fn worst(&self) -> Option<u64> {
        self.tally.forfeits[FighterId::LEFT].first.or(self.losses.first).or(self.draws.first)
    }
}
