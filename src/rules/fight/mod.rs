//! A campaign fight: the Warrior and his hand of dice against up to three foes that commit first.
//! Its numbers are data, and every change to its state is an event.

mod action;
mod blows;
mod board;
mod event;
mod forecast;
mod intent;
mod limits;
mod luck;
mod orders;
mod perk;
mod round;
mod setup;
mod state;
#[cfg(test)]
mod tests;

pub use action::{Action, Amount, Effect, chance_of, flipped, halves};
pub use board::{Board, FighterMut};
pub use event::{Event, Gait, Harm};
pub use forecast::{Fate, Forecast};
pub use limits::{HAND, HAND_DIE, MOST_ACTIONS, ROUND_LIMIT, TO_HIT};
pub use luck::{Cup, Luck};
pub use perk::{Perk, Perks};
pub use round::Table;
pub use setup::{Fight, Kit, Terms};
pub use state::{Condition, Field, Fighter, Intent, Order, Phase, Places, Play, Side, State, Trap};

pub use super::Seat;
