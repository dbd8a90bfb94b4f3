//! How much of a battle's result was luck, and how much was the player.

mod arena;
mod duel;
mod duel_choice;
mod refusal;
mod story;
#[cfg(test)]
mod tests;

pub use arena::{ArenaReview, Tell};
pub use duel::{DuelReview, Hits};
pub use refusal::NoReview;
pub use story::{Choice, Grade, Step, Story};
