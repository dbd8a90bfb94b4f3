//! Reads the files in `assets/`.

use serde::de::DeserializeOwned;

/// Reads a TOML file that was compiled in. Tests load each one, so a fault never reaches a player.
pub fn embedded<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).unwrap_or_else(|error| panic!("a file in assets/ is malformed: {error}"))
}
