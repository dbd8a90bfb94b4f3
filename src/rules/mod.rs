//! The two classic games, the Arena and the campaign's fights. Nothing here reads a file, a clock or a screen.

pub mod arena;
mod dice;
mod die;
mod distribution;
pub mod duel;
mod event;
mod field;
pub mod fight;
mod fighter;
mod formula;
mod game;
mod notation;
pub mod robowar;
mod roller;
mod ruleset;
mod seat;
mod seed;
mod stats;
mod table;

pub use dice::Dice;
pub use die::Die;
pub use distribution::Distribution;
pub use event::{Aim, Discard, Event, Force, Harm, Sink};
pub use field::{Draw, Field, Order, Outcome, Phase};
pub use fighter::{Fighter, FighterId, FighterMut, HitPoints, Position};
pub use formula::{Formula, Roll};
pub use game::{Game, IllegalOrder, Match};
#[cfg(test)]
pub use roller::LoadedDice;
pub use roller::{Roller, Rolls};
pub use ruleset::{LineRules, Rules, Ruleset};
pub use seat::Seat;
pub use seed::Seed;
pub use stats::{Stats, StatsError};
pub use table::{Snapshot, Table};
