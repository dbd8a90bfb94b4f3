//! How the champion learns its numbers, and how it is put to the test. The game runs none of this:
//! it serves `examples/train.rs` and `benches/champion.rs`, and is no part of the library's interface.

mod attack;
mod descent;
mod matches;
mod players;
mod rollouts;
mod self_play;
mod trials;

pub use self_play::train;
pub use trials::run_trials;
