//! How an action looks and sounds, as a mode's file in `assets/` gives it.

use serde::Deserialize;

use super::{Effect, Load, Sound};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    /// The wind-up and the strike.
    pub poses: [String; 2],
    pub sound: Sound,
    /// What leaves the fighter, if anything does.
    pub load: Option<Load>,
    /// On whoever it hurts or heals.
    pub impact: Effect,
    /// The height of the leap with which it closes in.
    #[serde(default)]
    pub hop: f32,
}
