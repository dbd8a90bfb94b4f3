//! Who fights whom, under which rules.

use std::sync::Arc;

use crate::{
    brains::{Brain, Mind, Robot, Strategy},
    odds::Policy,
    rules::{Fighter, FighterId, Rules, Seed, Stats, duel::Duel, robowar},
};

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    pub fighters: [Fighter; 2],
    /// `None` leaves any order to a person.
    pub strategies: [Option<Strategy>; 2],
}

impl Setup {
    pub fn duel(duel: Arc<Duel>, warrior: Option<Policy>) -> Self {
        Self {
            fighters: Duel::fighters(),
            strategies: [warrior.map(|policy| Strategy::of_policy(policy, &duel)), None],
            rules: Rules::Duel(duel),
        }
    }

    pub fn robowar(builds: [Stats; 2], brains: [Option<Brain>; 2]) -> Self {
        Self {
            rules: Rules::Robowar,
            fighters: robowar::fighters(builds),
            strategies: brains.map(|brain| brain.map(Strategy::Robot)),
        }
    }

    pub fn between(robots: [&Robot; 2]) -> Self {
        Self::robowar(robots.map(|robot| robot.stats), robots.map(|robot| Some(robot.brain)))
    }

    pub fn minds(&self, seed: Seed) -> [Option<Mind>; 2] {
        FighterId::BOTH.map(|id| {
            self.strategies[id].clone().map(|strategy| Mind::new(strategy, seed.brain(id)))
        })
    }
}
