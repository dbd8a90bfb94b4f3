//! Whatever chooses an order without asking a person.

mod arena_ai;
mod brain;
mod champion;
pub mod expert;
pub mod greedy;
mod mind;
mod plans;
mod quick;
mod robot;
#[cfg(test)]
mod tests;
mod turn;

pub use brain::Brain;
pub use champion::{Plan, advise};
pub use mind::{Mind, Strategy};
pub use robot::{Driver, Robot, RobotError, split_body};
pub use turn::{Commander, play_turn};
