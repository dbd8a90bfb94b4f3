//! The campaign's foes, gear, acts and tales, from `assets/campaign`.

mod army;
mod narration;
mod words;

use std::{collections::BTreeMap, sync::LazyLock};

pub use army::{Act, Encounter, Foe, Posting};
pub use narration::narrate;
use serde::{Deserialize, Serialize};
pub use words::{
    action_rule, action_tag, aim_rule, faces_text, feature_rule, perk_rule, range_text,
};

use crate::rules::fight::{Action, Perks, Terms};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        ["Easy", "Normal", "Hard"][self as usize]
    }

    pub fn numbers(self) -> &'static Hardship {
        &campaign().warrior.difficulty[&self]
    }
}

/// Makes foes stronger or weaker.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scaling {
    /// A percentage.
    pub hit_points: u16,
    pub attack: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hardship {
    pub hit_points: u16,
    pub recovery: u8,
    /// A percentage.
    pub boss_recovery: u8,
    pub foes: Scaling,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warrior {
    pub starts_with: Vec<String>,
    pub perks: Perks,
    pub most_trinkets: usize,
    pub forging: u8,
    pub most_forgings: usize,
    pub terms: Terms,
    pub elite: Scaling,
    difficulty: BTreeMap<Difficulty, Hardship>,
}

/// Gear of one school works well together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum School {
    Blade,
    Shield,
    Tricks,
    Ranger,
    Luck,
}

impl School {
    pub const ALL: &[Self] = &[Self::Blade, Self::Shield, Self::Tricks, Self::Ranger, Self::Luck];

    pub fn name(self) -> &'static str {
        ["Blade", "Shield", "Tricks", "Ranger", "Luck"][self as usize]
    }
}

/// An action, or a trinket with perks.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub id: String,
    pub name: String,
    pub school: School,
    pub action: Option<Action>,
    #[serde(default)]
    pub perks: Perks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tale {
    pub title: String,
    pub prop: String,
    pub text: String,
    pub options: Vec<Venture>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Venture {
    pub label: String,
    /// The lowest d20 that succeeds. At 0 none is rolled.
    #[serde(default)]
    pub needs: u8,
    pub result: Upshot,
    #[serde(default)]
    pub failure: Upshot,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Upshot {
    pub told: String,
    /// A percentage.
    pub heals: u8,
    pub hurts: u8,
    pub toughens: u8,
    pub gear: bool,
    pub forge: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub ending: String,
    pub mockery: [Vec<String>; 4],
}

pub struct Campaign {
    pub warrior: Warrior,
    pub gear: Vec<Gear>,
    pub foes: BTreeMap<String, Foe>,
    /// By the word that goes before a foe's name.
    pub traits: BTreeMap<String, Perks>,
    pub acts: [Act; 3],
    pub tales: BTreeMap<String, Tale>,
    pub story: Story,
}

impl Campaign {
    pub fn gear(&self, id: &str) -> Option<&Gear> {
        self.gear.iter().find(|gear| gear.id == id)
    }
}

pub fn campaign() -> &'static Campaign {
    macro_rules! read {
        ($name:literal) => {
            super::embedded(include_str!(concat!("../../../assets/campaign/", $name, ".toml")))
        };
    }
    #[derive(Deserialize)]
    struct Armoury {
        gear: Vec<Gear>,
    }
    #[derive(Deserialize)]
    struct Play {
        act: [Act; 3],
    }
    static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
        let (Armoury { mut gear }, Play { act: acts }) = (read!("gear"), read!("acts"));
        for Gear { id, name, action, .. } in &mut gear {
            if let Some(action) = action {
                (action.icon, action.name) = (id.clone(), name.clone());
            }
        }
        Campaign {
            warrior: read!("warrior"),
            gear,
            foes: read!("foes"),
            traits: read!("traits"),
            acts,
            tales: read!("tales"),
            story: read!("story"),
        }
    });
    &CAMPAIGN
}
