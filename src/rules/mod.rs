//! The two classic games. Nothing here reads a file, a clock or a screen.

mod dice;
mod die;
pub mod duel;
mod event;
mod field;
mod fighter;
pub mod robowar;
mod roller;
mod ruleset;
mod stats;
mod table;

pub use dice::{Dice, Roll};
pub use die::Die;
pub use event::{Discard, Event, Sink};
pub use field::{Draw, Field, Order, Outcome, Phase};
pub use fighter::{Fighter, FighterId, FighterMut, HitPoints, Position};
#[cfg(test)]
pub use roller::LoadedDice;
pub use roller::{Roller, Rolls, Seed};
pub use ruleset::{IllegalOrder, Rules};
pub use stats::{Stats, StatsError};
pub use table::{Snapshot, Table};
