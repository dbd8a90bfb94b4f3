//! The brains that decide without searching, under either ruleset.

use serde::{Deserialize, Serialize};

use super::{
    Brain,
    arena_ai::Study,
    plans::{Ranges, View},
};
use crate::rules::{FighterId, Order, Roller, Rules, Snapshot};

/// What one works out at its first turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "it is boxed whole")]
pub enum QuickNotes {
    Classic(Brain, Ranges),
    Arena(Study),
}

impl QuickNotes {
    pub fn new(brain: Brain, id: FighterId, rules: &Rules, battle: &Snapshot) -> Self {
        match rules.arena() {
            Some(arena) => Self::Arena(Study::new(brain, arena, id, battle.fighters)),
            None => Self::Classic(brain, Ranges::new(id, battle.fighters)),
        }
    }

    pub fn order(
        &self,
        id: FighterId,
        rules: &Rules,
        battle: &Snapshot,
        dice: &mut Roller,
    ) -> Order {
        match (self, rules) {
            (Self::Arena(study), Rules::Arena(arena)) => study.order(arena, battle, id, dice),
            (Self::Classic(brain, ranges), _) => {
                View::new(id, battle.fighters, ranges).order(*brain)
            }
            _ => unreachable!("a mind lasts for one battle"),
        }
    }
}
