//! The formats of the player's files, over the platform's storage.

pub mod backup;
pub mod class;
pub mod contest;
pub mod document;
mod files;
pub mod gauntlet;
mod home;
pub mod house_rules;
mod launch;
pub mod lessons;
pub mod links;
mod loose_toml;
pub mod programs;
pub mod progress;
pub mod records;
pub mod replays;
pub mod report;
pub mod robots;
pub mod run;
mod settings;
pub mod standings;
mod versioned;

pub use files::{cause, has_extension, is_zip, save_at, with_plain_line_ends};
pub use home::{Claim, Home};
pub use launch::Launch;
pub use settings::{Settings, SettingsFile, Speed};
