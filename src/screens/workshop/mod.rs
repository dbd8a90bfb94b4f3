//! The workshop, where both fighters of ROBOWAR or the Arena are built.

mod bench;
mod forecast;
mod frame;
mod pairing;

pub use frame::plugin;
pub use pairing::{Pairing, Panel, Workshop};
