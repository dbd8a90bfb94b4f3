//! The record of a battle. It holds all that playback needs, so no rule, brain or content is run.

mod battle;
mod coherence;
mod difference;
mod fight;
mod json;
mod record;
mod recording;
#[cfg(test)]
pub mod tests;

pub use battle::Replay;
pub use fight::{FightReplay, Setting};
pub use json::{Unreadable, brief};
pub use record::{Disagreement, EventOf, OrderOf, Record, StateOf};
pub use recording::Recording;
