//! The orders that scripts give, and the names that they know actions by.

use std::fmt;

use rhai::NativeCallContext;

use super::{fault::line_of, spelling::suggest};
use crate::rules::{
    FighterId, Order, Rules,
    arena::{Skill, Slot},
};

pub const FIRE: &str = "fire";
pub const MOVES: [&str; 3] = ["advance", "retreat", "hold"];

/// An order as a script gives it, before the rules have been asked.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub aim: Aim,
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Act(&'static str),
    /// Metres toward the foe.
    Advance(i64),
}

impl Wish {
    pub const NAME: &str = "order";

    pub fn new(context: &NativeCallContext, aim: Aim) -> Self {
        Self { aim, line: line_of(context.call_position()) }
    }
}

impl PartialEq for Wish {
    fn eq(&self, other: &Self) -> bool {
        self.aim == other.aim
    }
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.aim {
            Aim::Act(name) => write!(f, "{name}()"),
            Aim::Advance(0) => f.write_str("hold()"),
            Aim::Advance(metres @ 1..) => write!(f, "advance({metres})"),
            Aim::Advance(metres) => write!(f, "retreat({})", metres.unsigned_abs()),
        }
    }
}

/// Every name that an action can have.
pub fn action_names() -> impl Iterator<Item = &'static str> + Clone {
    [FIRE].into_iter().chain(Skill::NAMES)
}

/// Every function that makes an order.
pub fn order_names() -> impl Iterator<Item = &'static str> + Clone {
    action_names().chain(MOVES).chain(["act"])
}

/// Refuses a name that no fighter has, which is a slip of the pen.
pub fn action_called(name: &str) -> Result<&'static str, String> {
    action_names().find(|known| *known == name).ok_or_else(|| {
        format!("there is no action called `{name:.40}`{}", suggest(name, action_names()))
    })
}

/// A fighter's actions. The first is always `fire`.
pub fn actions(rules: &Rules, id: FighterId) -> impl Iterator<Item = (Slot, &'static str)> {
    Slot::ALL.into_iter().filter_map(move |slot| match slot.order() {
        Order::Fire => Some((slot, FIRE)),
        _ => Some((slot, rules.arena()?.action(id, slot).id.name())),
    })
}

/// The first action also answers to its own name.
pub fn slot_of(rules: &Rules, id: FighterId, name: &str) -> Option<Slot> {
    let own = |slot: Slot| rules.skill(id, slot);
    actions(rules, id)
        .find(|&(slot, known)| known == name || own(slot).name() == name)
        .map(|(slot, _)| slot)
}

/// As `last_order` gives it, with its metres.
pub fn name_of(rules: &Rules, id: FighterId, order: Option<Order>) -> (&'static str, i32) {
    match order {
        Some(Order::Move(0)) => ("hold", 0),
        Some(Order::Move(metres)) if metres.signum() == id.forward() => ("advance", metres.abs()),
        Some(Order::Move(metres)) => ("retreat", metres.abs()),
        _ => {
            let action = actions(rules, id).find(|(slot, _)| Some(slot.order()) == order);
            (action.map_or("none", |(_, name)| name), 0)
        }
    }
}
