//! The player's files on disk.

mod claim;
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

pub use claim::Claim;
pub use files::{cause, cause_at, data_folder, is_stream, no_home, with_plain_line_ends};
pub use settings::{Settings, SettingsFile, Speed};

/// Removes what was left half written, by a game that was killed, in each folder that it saves to.
pub fn clear_strays() {
    let within = ["", "drafts", "replays", "robots", "robots/.deleted", "tournaments"];
    let folders = data_folder().into_iter().flat_map(|home| within.map(|name| home.join(name)));
    folders.chain(files::settings_folder()).for_each(|folder| files::clear_strays(&folder));
}
