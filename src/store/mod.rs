//! The player's files on disk.

mod files;
mod settings;

pub use settings::{Settings, SettingsFile, Speed};
