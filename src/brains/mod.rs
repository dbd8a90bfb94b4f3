//! Whatever chooses an order without asking a person.

mod arena_ai;
mod brain;
pub mod champion;
pub mod expert;
pub mod greedy;
mod mind;
mod plans;
mod quick;
mod rival;
mod robot;
#[cfg(test)]
mod tests;
mod turn;

pub use brain::Brain;
pub use mind::{Mind, Strategy};
pub use quick::QuickNotes;
pub use robot::{Driver, Robot, RobotError, split_body};
pub use turn::{Commander, play_turn};
