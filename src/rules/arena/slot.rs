//! Which of a kit's actions is meant.

use serde::{Deserialize, Serialize};

pub const ACTIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Slot(pub(super) u8);

impl Slot {
    pub const ALL: [Self; ACTIONS] = [Self(0), Self(1), Self(2), Self(3)];

    pub const fn index(self) -> usize {
        self.0 as usize % ACTIONS
    }
}

impl TryFrom<u8> for Slot {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let slot = Self::ALL.get(usize::from(number)).copied();
        slot.ok_or_else(|| format!("there is no action {number}"))
    }
}

impl From<Slot> for u8 {
    fn from(slot: Slot) -> Self {
        slot.0
    }
}
