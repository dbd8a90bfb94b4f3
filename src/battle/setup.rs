//! Who fights whom, under which rules.

use std::sync::Arc;

use super::Controller;
use crate::{
    brains::{Mind, Robot, Strategy},
    content,
    odds::Policy,
    rules::{Fighter, FighterId, LineRules, Order, Rules, Ruleset, Seed, duel::Duel, robowar},
};

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    pub fighters: [Fighter; 2],
    pub controllers: [Controller<Strategy>; 2],
}

impl Setup {
    pub fn duel(duel: Arc<Duel>, warrior: Controller<Policy>) -> Self {
        Self {
            fighters: Duel::fighters(),
            controllers: [
                warrior.map(|&policy| Strategy::of_policy(policy, &duel)),
                Controller::Rules,
            ],
            rules: Rules::Duel(duel),
        }
    }

    pub fn between(rules: impl Into<LineRules>, robots: [&Robot; 2]) -> Self {
        let LineRules { ruleset, numbers } = rules.into();
        let (builds, bodies) = (robots.map(|robot| robot.stats), robots.map(|robot| robot.body));
        let (fighters, rules) = match ruleset {
            Ruleset::Classic => (robowar::fighters(builds), Rules::Robowar),
            Ruleset::Arena => {
                let arena = numbers
                    .map_or_else(|| content::arena(bodies), |own| own.between(bodies).into());
                (arena.fighters(builds), Rules::Arena(arena))
            }
        };
        Self {
            rules,
            fighters,
            controllers: robots.map(|robot| Controller::Brain(robot.strategy())),
        }
    }

    #[cfg(test)]
    pub fn of_robots(ruleset: Ruleset, robots: [&str; 2]) -> Self {
        Self::between(ruleset, robots.map(|robot| robot.parse::<Robot>().unwrap()).each_ref())
    }

    /// Leaves to a person the orders of each side that is `seated`.
    pub fn with_people(mut self, seated: [bool; 2]) -> Self {
        for id in FighterId::BOTH.into_iter().filter(|&id| seated[id]) {
            self.controllers[id] = Controller::Person;
        }
        self
    }

    /// Each strategy's one order, unless either has to think.
    #[inline(always)]
    pub fn habits(&self, rules: &Rules) -> Option<[Option<Order>; 2]> {
        let habit = |id: FighterId| match self.controllers[id].brain() {
            Some(strategy) => strategy.habit(rules).map(Some),
            None => Some(None),
        };
        Some([habit(FighterId::LEFT)?, habit(FighterId::RIGHT)?])
    }

    #[inline(always)]
    pub fn minds(&self, seed: Seed) -> [Option<Mind>; 2] {
        let mind =
            |id: FighterId| Some(Mind::new(self.controllers[id].brain()?.clone(), seed.brain(id)));
        [mind(FighterId::LEFT), mind(FighterId::RIGHT)]
    }
}
