//! The player's settings, and `settings.toml`.

mod file;
mod keys;
#[cfg(test)]
mod tests;
mod values;

pub use file::SettingsFile;
pub use values::{Settings, Speed};
