//! The game's numbers and words, embedded from `assets/`.

mod actions;
mod arena;
mod assets;
mod banter;
pub mod campaign;
mod chances;
mod downfall;
mod lines;
pub mod looks;
mod narration;
mod presets;
mod reasons;
mod rivals;
mod sums;
mod templates;
mod toll;

use std::sync::{Arc, LazyLock};

pub use actions::{action_rule, action_tag, span_text};
pub use arena::{arena, arena_numbers};
pub use assets::embedded;
pub use banter::Banter;
pub use chances::{chance_to_win, counted, duration_text, percent, points};
pub use downfall::downfall;
pub use lines::Voice;
pub use narration::Narrator;
pub use presets::{Preset, arena_match, presets, sparring_partners};
pub use reasons::reason;
pub use rivals::{Habit, Occasion, Rival, Rung};
pub use sums::{amount_sum, bonus_sum, cost_sum, damage_sum, energy_text, mean_text, roll_sum};
pub use templates::TEMPLATES;
pub use toll::{Blame, Cause, toll};

use crate::rules::duel::Duel;

pub const TITLE: &str = "Battle Simulator 3000";
pub const QUESTION: &str = "Would you like to battle?";

pub fn classic_duel() -> Arc<Duel> {
    static DUEL: LazyLock<Arc<Duel>> =
        LazyLock::new(|| Arc::new(embedded(include_str!("../../assets/duel.toml"))));
    Arc::clone(&DUEL)
}
