//! How each of the campaign's actions looks and sounds.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use crate::{
    content,
    rules::fight::Action,
    stage::{Effect, Load, Sound},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    /// The wind-up and the strike.
    pub poses: [String; 2],
    pub sound: Sound,
    pub load: Option<Load>,
    pub impact: Effect,
    #[serde(default)]
    pub hop: f32,
}

pub static STYLES: LazyLock<HashMap<String, Style>> =
    LazyLock::new(|| content::embedded(include_str!("../../../../assets/campaign/styles.toml")));

impl Style {
    /// One from a later game gets a plain blow.
    pub fn of(action: &Action) -> &'static Self {
        STYLES.get(&action.style).unwrap_or(&STYLES["smash"])
    }
}
