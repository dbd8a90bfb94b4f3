//! The player's files on disk.

pub mod document;
mod files;
pub mod house_rules;
mod loose_toml;
pub mod progress;
pub mod records;
pub mod replays;
pub mod robots;
pub mod run;
mod settings;
pub mod standings;

pub use files::{cause, data_folder, with_plain_line_ends};
pub use settings::{Settings, SettingsFile, Speed};
