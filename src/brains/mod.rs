//! Whatever chooses an order without asking a person.

mod plans;
mod robot;

use bevy_ecs::component::Component;

pub use robot::{Brain, Robot, RobotError};

use crate::rules::{Fighter, FighterId, Order, Roller, Rolls, Rules, Sink, Table};

/// How a simulated Warrior chooses its attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// Always the Trusty Sword.
    Sword,
    /// Always the Shield of Light.
    Shield,
    /// A coin flip each turn.
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Warrior(Policy),
    Robot(Brain),
}

/// Gives a fighter's orders. A fighter without one waits for a person.
#[derive(Component, Clone, Debug)]
pub struct Mind {
    strategy: Strategy,
    dice: Roller,
}

impl Mind {
    pub fn new(strategy: Strategy, dice: Roller) -> Self {
        Self { strategy, dice }
    }

    /// Gives an order if one is wanted.
    pub fn take_turn(
        &mut self,
        id: FighterId,
        rules: &Rules,
        table: &mut Table<impl Rolls, impl Sink>,
    ) {
        if rules.awaits(table.field, id) {
            let order = self.choose(id, rules, table.copy_fighters());
            rules.give_order(table, id, order).expect("built-in brains give legal orders");
        }
    }

    /// Sees only the fighters: never the foe's order or the battle's dice.
    fn choose(&mut self, id: FighterId, rules: &Rules, fighters: [Fighter; 2]) -> Order {
        let view = plans::View::new(id, fighters);
        match self.strategy {
            Strategy::Warrior(Policy::Sword) => Order::Act(0),
            Strategy::Warrior(Policy::Shield) => Order::Act(1),
            Strategy::Warrior(Policy::Random) | Strategy::Robot(Brain::Random) => self
                .dice
                .pick(rules.legal_orders(fighters[id].stats))
                .expect("every fighter has an order"),
            Strategy::Robot(Brain::Turret) => Order::Fire,
            Strategy::Robot(Brain::Rusher) => view.rush(),
            Strategy::Robot(Brain::Ranger) => view.keep_range(),
            Strategy::Robot(Brain::Tactician) => view.weigh_moves(),
        }
    }
}
