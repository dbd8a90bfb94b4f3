//! A campaign fight: a hero and a hand of dice against up to three foes that commit first.
//! Whichever hero it is, the rules call it the Warrior.
//! Its numbers are data, and every change to its state is an event.

mod action;
mod aim;
mod blows;
mod board;
mod event;
mod forecast;
mod ground;
mod intent;
mod limits;
mod luck;
mod moves;
mod orders;
mod perk;
mod round;
mod scenario;
mod setup;
mod state;
#[cfg(test)]
mod tests;
mod wounds;

pub use action::{Action, Amount, Effect, chance_of, flipped, halves, wound_up};
pub use board::{Board, FighterMut};
pub use event::{Event, Gait, Harm};
pub use forecast::{Fate, Forecast};
pub use limits::{HAND, HAND_DIE, MOST_ACTIONS, ROUND_LIMIT, TO_HIT};
pub use luck::{Cup, Luck};
pub use perk::{Perk, Perks};
pub use round::Table;
pub use scenario::{Aim, Feature, Ground, Reinforcement};
pub use setup::{Fight, Kit, Terms};
pub use state::{Condition, Field, Fighter, Intent, Order, Phase, Places, Play, Side, State, Trap};

pub use super::Seat;

/// What is at its default is not written, so a file holds only the mechanics that it uses.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
