//! What sets one fight apart: its ground, its aim and its reinforcements.

use serde::{Deserialize, Serialize};

use super::{Places, Side};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    /// A blow that falls on it lights it. It blows up at the end of the round.
    Barrel,
    /// Carries whoever stops on it off its far end, or until someone is in the way.
    BeltLeft,
    BeltRight,
    /// Hurts whoever is on it at the end of the round.
    Furnace,
    /// Hurts whoever stops in it, and ends a shove. A foe that falls in loses its intent.
    Pit,
}

impl Feature {
    /// How far a barrel's blast reaches.
    pub const BLAST: u8 = 1;

    /// Which way it carries, if it is a belt.
    pub fn belt(self) -> Option<Side> {
        match self {
            Self::BeltLeft => Some(Side::Left),
            Self::BeltRight => Some(Side::Right),
            _ => None,
        }
    }

    pub fn mirrored(self) -> Self {
        match self {
            Self::BeltLeft => Self::BeltRight,
            Self::BeltRight => Self::BeltLeft,
            other => other,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    /// What a barrel, a furnace or a pit deals.
    pub harm: u8,
    pub features: Vec<(Feature, Position)>,
}

impl Ground {
    pub(super) fn is_sound(&self) -> bool {
        let places = || self.features.iter().map(|&(_, place)| place);
        places().all(|place| place.is_on_the_line())
            && places().collect::<Places>().iter().count() == self.features.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Aim {
    /// Whoever is left after that many rounds gives up.
    HoldOut { rounds: u8 },
    /// A foe's blow hurts the cart, unless someone stands on its place.
    Guard { cart: Position, hit_points: u8 },
    /// No foe may get away.
    Stop,
}

/// A foe that comes at the start of a `round`, or as soon after as there is a seat for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reinforcement {
    pub round: u8,
    pub kit: u8,
    pub place: Position,
}
