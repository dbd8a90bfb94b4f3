//! The built-in brains, by name.

use serde::{Deserialize, Serialize};

use crate::{content::Rung, rules::Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brain {
    Turret,
    Random,
    Rusher,
    Ranger,
    Tactician,
    Champion,
    Rival(Rung),
}

impl Brain {
    /// Those that a workshop offers.
    pub const ALL: [Self; 6] =
        [Self::Rusher, Self::Ranger, Self::Tactician, Self::Champion, Self::Turret, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Turret => "turret",
            Self::Random => "random",
            Self::Rusher => "rusher",
            Self::Ranger => "ranger",
            Self::Tactician => "tactician",
            Self::Champion => "champion",
            Self::Rival(rung) => &rung.rival().id,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter().chain(Rung::all().map(Self::Rival));
        all.find(|brain| brain.name().eq_ignore_ascii_case(name))
    }

    /// Whether its battles take milliseconds, where others take microseconds.
    pub fn searches(self) -> bool {
        matches!(self, Self::Champion | Self::Rival(_))
    }

    pub fn plan(self, ruleset: Ruleset) -> &'static str {
        match (self, ruleset) {
            (Self::Random, _) => "Picks any legal order at random.",
            (Self::Champion, _) => "Weighs every order, and is hard to read.",
            (Self::Rival(rung), _) => &rung.rival().style,
            (Self::Turret, Ruleset::Classic) => "Never moves, and fires every round.",
            (Self::Rusher, Ruleset::Classic) => "Charges to close range, then fires.",
            (Self::Ranger, Ruleset::Classic) => "Keeps the range that favours it.",
            (Self::Tactician, Ruleset::Classic) => "Moves only if the gain beats the cost.",
            (Self::Turret, Ruleset::Arena) => "Never moves, whatever is coming.",
            (Self::Rusher, Ruleset::Arena) => "Closes in and lunges, heedless of harm.",
            (Self::Ranger, Ruleset::Arena) => "Keeps away, shoots and lobs.",
            (Self::Tactician, Ruleset::Arena) => "Guesses your order, and counters it.",
        }
    }
}
