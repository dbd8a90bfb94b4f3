//! This year's Arena.

use std::sync::Arc;

use bevy::prelude::Resource;

use crate::rules::{LineRules, Ruleset, arena::Numbers};

/// Those of any house rules for the Arena, which the lab and the tournament play by until the game
/// is closed.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct ArenaNumbers(pub Option<Arc<Numbers>>);

impl ArenaNumbers {
    pub fn rules(&self, ruleset: Ruleset) -> LineRules {
        LineRules { ruleset, numbers: self.0.clone().filter(|_| ruleset == Ruleset::Arena) }
    }
}
