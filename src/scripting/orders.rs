//! The orders that scripts give, and the names that they know actions by.

use std::fmt;

use rhai::{Dynamic, Engine, NativeCallContext};

use super::{
    Fault, messages,
    meter::{Answer, line_of},
    sight::Sight,
    values::{register_writing, whole_number},
};
use crate::rules::{
    FighterId, Order, Rules,
    arena::{Skill, Slot},
};

pub const FIRE: &str = "fire";
pub const MOVES: [&str; 3] = ["advance", "retreat", "hold"];

/// An order as a script gives it, before the rules have been asked.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    aim: Aim,
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Aim {
    Act(&'static str),
    /// Metres toward the foe.
    Advance(i64),
}

impl Wish {
    fn new(context: &NativeCallContext, aim: Aim) -> Self {
        Self { aim, line: line_of(context.call_position()) }
    }

    /// From what `turn` returned.
    pub fn of(answer: Dynamic) -> Result<Self, String> {
        answer.try_cast_result().map_err(|other: Dynamic| match other.is_unit() {
            true => "`turn` ended without an order: end it with one such as `fire()`, or write `return fire();`".to_owned(),
            false => format!(
                "`turn` returned {}, not an order such as `fire()` or `advance(2)`",
                messages::kind_of(&other)
            ),
        })
    }

    pub fn order(self, sight: &Sight) -> Result<Order, Fault> {
        let Sight { rules, id, .. } = sight;
        let name = match self.aim {
            Aim::Act(name) => name,
            Aim::Advance(metres) => {
                return Ok(Order::Move(sight.stride(*id, metres) * id.forward()));
            }
        };
        let cause = match slot_of(rules, *id, name) {
            Some(slot) => match sight.rounds_to_wait(*id, slot) {
                0 => return Ok(slot.order()),
                1 => format!("`{name}` is resting until next round"),
                rounds => format!("`{name}` is resting for {rounds} more rounds"),
            },
            None if rules.arena().is_none() => format!("the classic rules have no `{name}`"),
            None => format!("this fighter has no `{name}`"),
        };
        Err(Fault::new(self.line, format!("{cause}: ask `me.can(\"{name}\")` first")))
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
    [FIRE].into_iter().chain(Skill::ALL.map(Skill::name))
}

/// Every function that makes an order.
pub fn order_names() -> impl Iterator<Item = &'static str> + Clone {
    action_names().chain(MOVES).chain(["act"])
}

/// Refuses a name that no fighter has, which is a slip of the pen.
pub fn action_called(name: &str) -> Answer<&'static str> {
    action_names().find(|known| *known == name).ok_or_else(|| {
        format!("there is no action called `{name:.40}`{}", messages::suggest(name, action_names()))
            .into()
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
    let own = |slot: Slot| rules.arena().map_or(Skill::Missile, |arena| arena.action(id, slot).id);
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

pub fn register(engine: &mut Engine) {
    for name in action_names() {
        engine.register_fn(name, move |context: NativeCallContext| {
            Wish::new(&context, Aim::Act(name))
        });
    }
    for (name, sign) in [("advance", 1), ("retreat", -1)] {
        engine.register_fn(
            name,
            move |context: NativeCallContext, metres: Dynamic| -> Answer<Wish> {
                Ok(Wish::new(&context, Aim::Advance(whole_number(&metres)?.saturating_mul(sign))))
            },
        );
    }
    engine
        .register_type_with_name::<Wish>("order")
        .register_fn("hold", |context: NativeCallContext| Wish::new(&context, Aim::Advance(0)))
        .register_fn("act", |context: NativeCallContext, name: &str| -> Answer<Wish> {
            Ok(Wish::new(&context, Aim::Act(action_called(name)?)))
        })
        .register_fn("==", |one: Wish, other: Wish| one == other)
        .register_fn("!=", |one: Wish, other: Wish| one != other);
    register_writing::<Wish>(engine);
}
