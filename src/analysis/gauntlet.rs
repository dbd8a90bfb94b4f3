//! A robot against one rival of the Gauntlet, over enough battles that luck does not decide.

use super::series::{Score, Series};
use crate::{
    brains::Robot,
    content::{Rung, downfall},
    replay::Record,
    rules::{Event, FighterId, Ruleset, Seed},
};

pub const BATTLES: u64 = 100;

pub struct Challenge {
    pub series: Series,
    pub score: Score,
    names: [String; 2],
}

impl Challenge {
    /// `go_on` is asked before each battle.
    pub fn play(robot: &Robot, rung: Rung, seed: Seed, go_on: &(impl Fn() -> bool + Sync)) -> Self {
        let rival = Robot::of_rival(rung);
        let series =
            Series::new(Ruleset::Arena, [robot, &rival], seed.branch(rung.number() as u64));
        let score = series.score(BATTLES, go_on).unwrap_or_default();
        Self { series, score, names: [robot.title(), rival.title()] }
    }

    pub fn is_won(&self) -> bool {
        self.score.share() > 0.5
    }

    /// What beat the robot in its first loss.
    pub fn remark(&self) -> Option<String> {
        let played = self.score.losses.first?;
        let (replay, side) =
            (self.series.replay(played, self.names.clone()), Series::side(FighterId::LEFT, played));
        let events: Vec<Event> = replay.events().collect();
        let fell = replay.winner() == Some(side.foe()) && replay.fault(side).is_none();
        downfall(&replay.narrator(), (side, &self.names[0]), events.iter()).filter(|_| fell)
    }
}
