//! Where a fighter sits, in a game of any number of fighters.

use bevy_ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::FighterId;

/// A fighter's number in any game. A foe that is built takes the seat of one that has fallen.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const WARRIOR: Self = Self(0);
    pub const FOES: [Self; 3] = [Self(1), Self(2), Self(3)];
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub const fn index(self) -> usize {
        self.0 as usize % Self::ALL.len()
    }

    pub fn is_foe(self) -> bool {
        self != Self::WARRIOR
    }

    /// The Warrior's side or the foes', as one of a pair.
    pub fn team(self) -> FighterId {
        FighterId::BOTH[usize::from(self.is_foe())]
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::ALL.get(usize::from(number)).copied().ok_or(format!("there is no fighter {number}"))
    }
}

/// The two of a one-against-one game take the first two seats.
impl From<FighterId> for Seat {
    fn from(id: FighterId) -> Self {
        Self::ALL[id.index()]
    }
}
