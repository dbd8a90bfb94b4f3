//! Whatever chooses an order without asking a person.

mod arena_ai;
mod champion;
pub mod expert;
pub mod greedy;
mod plans;
mod robot;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy_ecs::component::Component;

pub use champion::{Plan, advise};
pub use robot::{Brain, Driver, Robot, RobotError, split_body};

use crate::{
    odds::{Moment, Playbook, Policy, Situation},
    rules::{FighterId, Order, Phase, Roller, Rolls, Rules, Sink, Snapshot, Table, duel::Duel},
    scripting::{self, Diary, Runner, Script},
};

#[derive(Clone, Debug)]
pub enum Strategy {
    /// Picks at random among its policy's attacks.
    Warrior(Policy),
    PerfectWarrior(Arc<Playbook>),
    Robot(Brain),
    Script(Arc<Script>),
}

impl Strategy {
    pub fn of_policy(policy: Policy, duel: &Duel) -> Self {
        match policy {
            Policy::Optimal => Self::PerfectWarrior(Arc::new(Playbook::new(duel))),
            _ => Self::Warrior(policy),
        }
    }

    /// The order that it always gives, if there is one.
    #[inline(always)]
    pub fn habit(&self, rules: &Rules) -> Option<Order> {
        match (rules, self) {
            (Rules::Robowar, Self::Robot(Brain::Turret)) => Some(Order::Fire),
            (Rules::Duel(_), Self::Warrior(policy)) if let [only] = policy.attacks() => {
                Some(Order::Act(*only))
            }
            _ => None,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Warrior(policy) => policy.name(),
            Self::PerfectWarrior(_) => Policy::Optimal.name(),
            Self::Robot(brain) => brain.name(),
            Self::Script(_) => scripting::BRAIN,
        }
    }
}

/// Gives a fighter's orders. A fighter without one waits for a person.
#[derive(Component, Clone, Debug)]
pub struct Mind {
    strategy: Strategy,
    dice: Roller,
    /// Worked out at its first turn.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "it is boxed whole")]
enum Notes {
    Classic(plans::Ranges),
    Arena(arena_ai::Study),
    Champion(champion::Reading),
    Script(Runner),
}

impl Mind {
    pub fn new(strategy: Strategy, dice: Roller) -> Self {
        Self { strategy, dice, notes: None }
    }

    /// Has a script note what it does in each round.
    pub fn keeping_a_diary(mut self) -> Self {
        if let Strategy::Script(script) = &self.strategy {
            self.notes = Some(Box::new(Notes::Script(Runner::new(script, true))));
        }
        self
    }

    pub fn diary(&self) -> Option<&Diary> {
        match self.notes.as_deref()? {
            Notes::Script(runner) => runner.diary.as_ref(),
            _ => None,
        }
    }

    /// Whether it may think for too long to do so within a frame.
    pub fn ponders(&self) -> bool {
        matches!(self.strategy, Strategy::Robot(Brain::Champion) | Strategy::Script(_))
    }

    /// `battle` is a `Table::sight`, so it cannot know the foe's order or the dice.
    pub fn choose(&mut self, id: FighterId, rules: &Rules, battle: &Snapshot) -> Order {
        match self.strategy {
            Strategy::Warrior(policy) => Order::Act(
                *self.dice.pick(policy.attacks().iter()).expect("every policy has an attack"),
            ),
            Strategy::PerfectWarrior(ref playbook) => Order::Act(playbook.best(Situation {
                hit_points: battle.fighters.map(|fighter| fighter.hit_points),
                moment: if battle.field.up_next.is_some() {
                    Moment::First(id)
                } else {
                    Moment::Second(id)
                },
            })),
            Strategy::Script(ref script) => {
                let start = || Box::new(Notes::Script(Runner::new(script, false)));
                match &mut **self.notes.get_or_insert_with(start) {
                    Notes::Script(runner) => runner.choose(id, rules, battle, &mut self.dice),
                    _ => unreachable!("a mind keeps its strategy"),
                }
            }
            Strategy::Robot(Brain::Random) => {
                self.dice.pick(rules.legal_orders(battle, id)).expect("every robot has an order")
            }
            Strategy::Robot(brain) => {
                let dice = &mut self.dice;
                let study = || {
                    Box::new(match (brain, rules) {
                        (Brain::Champion, _) => Notes::Champion(champion::Reading::new(dice)),
                        (_, Rules::Arena(arena)) => {
                            Notes::Arena(arena_ai::Study::new(brain, arena, id, battle.fighters))
                        }
                        _ => Notes::Classic(plans::Ranges::new(id, battle.fighters)),
                    })
                };
                match (&mut **self.notes.get_or_insert_with(study), rules) {
                    (Notes::Champion(reading), _) => {
                        champion::choose(rules, battle, id, reading, dice)
                    }
                    (Notes::Arena(study), Rules::Arena(arena)) => {
                        study.order(arena, battle, id, dice)
                    }
                    (Notes::Classic(ranges), _) => {
                        plans::View::new(id, battle.fighters, ranges).order(brain)
                    }
                    _ => unreachable!("a mind lasts for one battle"),
                }
            }
        }
    }
}

pub trait Commander {
    /// Gives an order if one is wanted.
    fn take_turn(&mut self, id: FighterId, rules: &Rules, table: &mut Table<impl Rolls, impl Sink>);
}

impl Commander for Mind {
    #[inline(always)]
    fn take_turn(
        &mut self,
        id: FighterId,
        rules: &Rules,
        table: &mut Table<impl Rolls, impl Sink>,
    ) {
        if rules.awaits(table.field, id) {
            let order = match self.strategy.habit(rules) {
                Some(order) => order,
                None => self.choose(id, rules, &table.sight()),
            };
            rules.give_order(table, id, order).expect("a mind gives a legal order, or forfeits");
        }
    }
}

/// A standing order, against another.
impl Commander for Order {
    #[inline(always)]
    fn take_turn(
        &mut self,
        id: FighterId,
        rules: &Rules,
        table: &mut Table<impl Rolls, impl Sink>,
    ) {
        if rules.awaits(table.field, id) {
            rules.give_standing_order(table, id, *self).expect("a habit is a legal order");
        }
    }
}

/// The turn systems' work, in their order. Naming each phase lets the compiler lay a turn out in
/// one piece.
#[inline(always)]
pub fn play_turn(
    rules: &Rules,
    [left, right]: &mut [Option<impl Commander>; 2],
    table: &mut Table<impl Rolls, impl Sink>,
) {
    rules.run_if_due(Phase::Initiative, table);
    if let Some(left) = left {
        left.take_turn(FighterId::LEFT, rules, table);
    }
    if let Some(right) = right {
        right.take_turn(FighterId::RIGHT, rules, table);
    }
    rules.run_if_due(Phase::Orders, table);
    rules.run_if_due(Phase::Movement, table);
    rules.run_if_due(Phase::Attacks, table);
    rules.run_if_due(Phase::Hazards, table);
    rules.run_if_due(Phase::Outcome, table);
}
