//! The ways of playing the Warrior.

use serde::{Deserialize, Serialize};

use crate::rules::duel::ActionId;

/// How a Warrior chooses its attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Policy {
    /// Always the Trusty Sword.
    Sword,
    /// Always the Shield of Light.
    Shield,
    /// A coin flip each turn.
    Random,
    /// Whichever gives the better chance to win.
    Optimal,
}

impl Policy {
    pub(crate) fn name(self) -> &'static str {
        ["sword", "shield", "random", "optimal"][self as usize]
    }

    /// The attacks that it ever makes.
    pub(crate) fn attacks(self) -> &'static [ActionId] {
        match self {
            Self::Sword => &[ActionId::Sword],
            Self::Shield => &[ActionId::Shield],
            Self::Random | Self::Optimal => &[ActionId::Sword, ActionId::Shield],
        }
    }
}
