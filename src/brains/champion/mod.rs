//! The brain that plays near the equilibrium. It works out what each of its orders is worth against
//! each of the foe's, and mixes its choices so that no reply does well against it.

mod classic;
mod fates;
mod habits;
pub mod judge;
pub mod matrix;
pub mod net;
pub mod round;
pub mod sight;
#[cfg(test)]
mod tests;

pub use habits::{Habits, KINDS, kind};
use judge::Judge;
pub use round::Round;

use crate::rules::{FighterId, Order, Roller, Rules, Snapshot};

/// The round that `battle` waits for, as `id` sees it. `None` outside the Arena.
pub fn study(rules: &Rules, battle: &Snapshot, id: FighterId) -> Option<Round> {
    Some(Judge::new(judge::learned(), (rules, rules.arena()?), battle, id).study(battle))
}

/// The same, with the mix that it would play against a foe of those `habits`.
pub fn deliberate(
    rules: &Rules,
    battle: &Snapshot,
    id: FighterId,
    habits: &mut Habits,
) -> Option<(Round, Vec<f32>)> {
    let mut judge = Judge::new(judge::learned(), (rules, rules.arena()?), battle, id);
    let round = judge.study(battle);
    let mix = habits.mix(&round, &judge.harms(battle, &round), battle, id.foe());
    Some((round, mix))
}

pub fn choose(
    rules: &Rules,
    battle: &Snapshot,
    id: FighterId,
    habits: &mut Habits,
    dice: &mut Roller,
) -> Order {
    match deliberate(rules, battle, id, habits) {
        Some((round, mix)) => round.orders[0][matrix::draw(&mix, dice)],
        None => classic::choose(battle, id, dice),
    }
}
