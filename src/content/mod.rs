//! The game's numbers and words, embedded from `assets/`.

mod chances;
mod lines;
mod narration;
mod presets;
mod sums;

use std::sync::{Arc, LazyLock};

use serde::de::DeserializeOwned;

pub use chances::{chance_to_win, percent, points};
pub use lines::Voice;
pub use narration::Narrator;
pub use presets::{Preset, presets};
pub use sums::{cost_sum, damage_sum, energy_text, mean_text, roll_sum};

use crate::rules::duel::Duel;

pub const TITLE: &str = "Battle Simulator 3000";
pub const QUESTION: &str = "Would you like to battle?";

pub fn classic_duel() -> Arc<Duel> {
    static DUEL: LazyLock<Arc<Duel>> =
        LazyLock::new(|| Arc::new(embedded(include_str!("../../assets/duel.toml"))));
    Arc::clone(&DUEL)
}

/// Reads a TOML file that was compiled in. Tests load each one, so a fault never reaches a player.
pub fn embedded<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).unwrap_or_else(|error| panic!("a file in assets/ is malformed: {error}"))
}
