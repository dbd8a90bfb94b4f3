//! Which rules the next duel is played by.

use std::sync::Arc;

use bevy::prelude::Resource;

use crate::{app::Screen, content, rules::duel::Duel};

pub const DUEL: Screen = Screen("duel");

#[derive(Resource)]
pub struct DuelRules {
    /// The title screen's: the classic rules, or those of `--variant`.
    pub usual: Arc<Duel>,
    pub current: Arc<Duel>,
    /// Those in the house rules form, once it has any.
    pub draft: Option<Duel>,
}

impl DuelRules {
    pub fn new(usual: Arc<Duel>) -> Self {
        let draft = (usual != content::classic_duel()).then(|| Duel::clone(&usual));
        Self { current: Arc::clone(&usual), usual, draft }
    }
}
