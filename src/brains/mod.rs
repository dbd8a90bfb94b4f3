//! Whatever chooses an order without asking a person.

mod plans;
mod robot;

use std::sync::Arc;

use bevy_ecs::component::Component;

pub use robot::{Brain, Robot, RobotError};

use crate::{
    odds::{Moment, Playbook, Policy, Situation},
    rules::{Fighter, FighterId, Order, Roller, Rolls, Rules, Sink, Table, duel::Duel},
};

#[derive(Clone, Debug)]
pub enum Strategy {
    /// Picks at random among its policy's attacks.
    Warrior(Policy),
    PerfectWarrior(Arc<Playbook>),
    Robot(Brain),
}

impl Strategy {
    pub fn of_policy(policy: Policy, duel: &Duel) -> Self {
        match policy {
            Policy::Optimal => Self::PerfectWarrior(Arc::new(Playbook::new(duel))),
            _ => Self::Warrior(policy),
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Warrior(policy) => policy.name(),
            Self::PerfectWarrior(_) => Policy::Optimal.name(),
            Self::Robot(brain) => brain.name(),
        }
    }
}

/// Gives a fighter's orders. A fighter without one waits for a person.
#[derive(Component, Clone, Debug)]
pub struct Mind {
    strategy: Strategy,
    dice: Roller,
    /// The order that it always gives, if there is one.
    habit: Option<Order>,
    /// Worked out at a planning robot's first turn.
    ranges: Option<Box<plans::Ranges>>,
}

impl Mind {
    pub fn new(strategy: Strategy, dice: Roller) -> Self {
        let habit = match &strategy {
            Strategy::Robot(Brain::Turret) => Some(Order::Fire),
            Strategy::Warrior(policy) if let [only] = policy.attacks() => Some(Order::Act(*only)),
            _ => None,
        };
        Self { strategy, dice, habit, ranges: None }
    }

    /// Gives an order if one is wanted.
    #[inline(always)]
    pub fn take_turn(
        &mut self,
        id: FighterId,
        rules: &Rules,
        table: &mut Table<impl Rolls, impl Sink>,
    ) {
        if rules.awaits(table.field, id) {
            let order = match self.habit {
                Some(order) => order,
                None => self.choose(
                    id,
                    rules,
                    table.each(|fighter| fighter.copy()),
                    table.field.up_next.is_some(),
                ),
            };
            rules.give_order(table, id, order).expect("built-in brains give legal orders");
        }
    }

    /// Sees only the fighters and whether it is `first` to act: never the foe's order or the dice.
    fn choose(
        &mut self,
        id: FighterId,
        rules: &Rules,
        fighters: [Fighter; 2],
        first: bool,
    ) -> Order {
        match &self.strategy {
            Strategy::Warrior(policy) => Order::Act(
                *self.dice.pick(policy.attacks().iter()).expect("every policy has an attack"),
            ),
            Strategy::PerfectWarrior(playbook) => Order::Act(playbook.best(Situation {
                hit_points: fighters.map(|fighter| fighter.hit_points),
                moment: if first { Moment::First(id) } else { Moment::Second(id) },
            })),
            Strategy::Robot(Brain::Random) => self
                .dice
                .pick(rules.legal_orders(fighters[id].stats))
                .expect("every robot has an order"),
            Strategy::Robot(brain) => {
                let ranges =
                    self.ranges.get_or_insert_with(|| Box::new(plans::Ranges::new(id, fighters)));
                plans::View::new(id, fighters, ranges).order(*brain)
            }
        }
    }
}
