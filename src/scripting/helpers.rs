//! The sums that a pilot's cards and range strip do, for scripts.

use rhai::{Dynamic, Engine};

use super::{
    meter::Answer,
    orders::{self, FIRE},
    sight::{Battle, Someone},
    values::whole_number,
};
use crate::rules::{
    Position,
    arena::{Effect, Slot},
    robowar,
};

pub const NAMES: [&str; 8] = [
    "can",
    "wait",
    "chance",
    "reach",
    "expected_damage",
    "move_cost",
    "position_after",
    "is_shelled",
];

impl Someone {
    /// `None` for an action that only other fighters have.
    fn slot(&self, action: &str) -> Answer<Option<Slot>> {
        Ok(orders::slot_of(&self.sight.rules, self.id, orders::action_called(action)?))
    }

    fn wait(&self, action: &str) -> Answer<i64> {
        let never = self.sight.rules.round_limit().unwrap_or_default();
        Ok(self.slot(action)?.map_or(never, |slot| self.sight.rounds_to_wait(self.id, slot)).into())
    }

    fn blow(&self, action: &str, distance: Option<i64>) -> Answer<(f64, f64)> {
        let distance = distance.map_or(self.sight.battle.distance(), |metres| {
            metres.clamp(1, robowar::LONGEST_RANGE.into()) as i32
        });
        Ok(self.slot(action)?.map_or((0.0, 0.0), |slot| self.blow_of(slot, distance)))
    }

    /// The chance that an action lands on a foe that stays put with no guard up, and its average
    /// damage if it does.
    pub fn blow_of(&self, slot: Slot, distance: i32) -> (f64, f64) {
        let [stats, foe] = [self.id, self.id.foe()].map(|id| self.sight.battle.fighters[id].stats);
        let Some(arena) = self.sight.rules.arena() else {
            return (1.0, robowar::mean_damage(stats, foe, distance));
        };
        let action = arena.action(self.id, slot);
        let slam = if self.sight.slams(self.id, slot) { arena.terms.slam.mean() } else { 0.0 };
        let lobbed = matches!(action.effect, Effect::Lob { .. });
        (
            if lobbed { 1.0 } else { arena.chance(action, stats, distance) },
            action.mean(stats) + slam,
        )
    }

    fn expected_damage(&self, action: &str, distance: Option<i64>) -> Answer<f64> {
        self.blow(action, distance).map(|(chance, damage)| chance * damage)
    }

    fn reach(&self, action: &str) -> Answer<i64> {
        for distance in (1..=robowar::LONGEST_RANGE.into()).rev() {
            if self.expected_damage(action, Some(distance))? > 0.0 {
                return Ok(distance);
            }
        }
        Ok(0)
    }

    pub fn move_cost(&self, metres: i64) -> f64 {
        let cost = robowar::move_cost(self.fighter().stats, self.sight.stride(self.id, metres));
        if self.sight.rules.arena().is_some() { 0.0 } else { robowar::energy(cost) }
    }

    pub fn position_after(&self, metres: i64) -> i64 {
        let (battle, metres) = (&self.sight.battle, self.sight.stride(self.id, metres));
        battle.field.floor.stop(self.id, battle.places(), metres * self.id.forward()).0.into()
    }
}

pub fn register(engine: &mut Engine) {
    let [can, wait, chance, reach, expected_damage, move_cost, position_after, is_shelled] = NAMES;
    engine
        .register_fn(can, |one: &mut Someone, action: &str| one.wait(action).map(|wait| wait == 0))
        .register_fn(wait, |one: &mut Someone, action: &str| one.wait(action))
        .register_fn(reach, |one: &mut Someone, action: &str| one.reach(action))
        .register_fn(chance, |one: &mut Someone, action: &str| {
            one.blow(action, None).map(|blow| blow.0)
        })
        .register_fn(chance, |one: &mut Someone, action: &str, distance: Dynamic| {
            one.blow(action, Some(whole_number(&distance)?)).map(|blow| blow.0)
        })
        .register_fn(expected_damage, |one: &mut Someone| one.expected_damage(FIRE, None))
        .register_fn(expected_damage, |one: &mut Someone, distance: Dynamic| {
            one.expected_damage(FIRE, Some(whole_number(&distance)?))
        })
        .register_fn(expected_damage, |one: &mut Someone, action: &str| {
            one.expected_damage(action, None)
        })
        .register_fn(expected_damage, |one: &mut Someone, action: &str, distance: Dynamic| {
            one.expected_damage(action, Some(whole_number(&distance)?))
        })
        .register_fn(move_cost, |one: &mut Someone, metres: Dynamic| {
            whole_number(&metres).map(|metres| one.move_cost(metres))
        })
        .register_fn(position_after, |one: &mut Someone, metres: Dynamic| {
            whole_number(&metres).map(|metres| one.position_after(metres))
        })
        .register_fn(is_shelled, |Battle(sight): &mut Battle, place: Dynamic| -> Answer<bool> {
            let place = whole_number(&place)?;
            let place = Position::all().find(|known| i64::from(known.0) == place);
            Ok(place.is_some_and(|place| sight.battle.field.floor.is_shelled(place)))
        });
}
