//! The window, and what lasts from screen to screen: notices, saving, seeds and the player's scripts.

mod arena_numbers;
mod failure;
mod launch;
mod library;
mod memory;
mod notices;
mod own_window;
pub mod palette;
mod power;
mod preferences;
mod programs;
mod quitting;
mod save;
mod saves;
mod screen;
mod seeds;
mod vitals;
mod window;

pub use arena_numbers::ArenaNumbers;
pub use failure::WindowError;
pub use launch::open;
#[cfg(test)]
pub use launch::plugin;
pub use library::Library;
pub use notices::Notices;
pub use own_window::OwnWindow;
pub use power::Power;
pub use programs::{Allowed, Started};
pub use quitting::{Quit, UNSAVED};
pub use save::{Save, Saving, SlowSave, Work};
pub use saves::{RETRY, Saves};
pub use screen::{Destination, OnLeave, Overlay, Overlays, Screen, Transition, remove_on_leaving};
pub use seeds::Seeds;
