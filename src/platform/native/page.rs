//! What only a browser's page needs to do.

use std::path::Path;

use jiff::{Timestamp, tz::TimeZone};

/// Where this version can be played in a browser, if its builder said.
pub fn site() -> Option<String> {
    option_env!("BATTLESIM_SITE").filter(|site| !site.is_empty()).map(str::to_owned)
}

/// `RUST_LOG` overrules it.
pub fn log_level() -> &'static str {
    "warn"
}

/// The system brings up its own keyboard.
pub fn ask_text(_question: &str, _text: &str) -> Option<String> {
    None
}

/// It is on the player's disk already.
pub fn download(path: &Path) -> String {
    path.display().to_string()
}

pub fn keep_lab_keys(_: bool) {}

pub fn time_zone_at(_: Timestamp) -> TimeZone {
    TimeZone::system()
}
