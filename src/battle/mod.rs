//! The battle as ECS: fighters are entities, and turn systems run the rules on their components.

mod controller;
pub mod fight;
mod live;
mod one_on_one;
mod setup;
#[cfg(test)]
mod tests;

pub use controller::{Controller, ThinksElsewhere};
pub use live::{Journal, Live, end};
pub use one_on_one::{begin, sight};
pub use setup::Setup;
