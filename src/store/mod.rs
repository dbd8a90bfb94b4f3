//! The player's files on disk.

mod files;
pub mod house_rules;
mod loose_toml;
pub mod records;
pub mod replays;
pub mod run;
mod settings;
pub mod standings;

pub use files::cause;
pub use settings::{Settings, SettingsFile, Speed};
