//! The campaign's heroes, foes, gear, acts and tales, from `assets/campaign`.

mod army;
mod gear;
mod heroes;
mod knack_words;
mod knacks;
mod narration;
mod tales;
mod words;

use std::{collections::BTreeMap, sync::LazyLock};

pub use army::{Act, Encounter, Foe, Posting};
pub use gear::{Gear, Item, Kind, Rarity, School, Upgrade};
pub use heroes::{Feat, Hero, Lock};
pub use knack_words::{gear_rule, item_rule, knacks_rule, perk_rule};
pub use knacks::{Knack, Knacks, RunRule};
pub use narration::narrate;
use serde::{Deserialize, Serialize};
pub use tales::{Tale, Upshot, Venture};
pub use words::{
    action_rule, action_tag, aim_rule, faces_text, feature_rule, range_text, upgrade_rule,
};

use crate::rules::fight::{Perks, Terms};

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
        &campaign().numbers.difficulty[&self]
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

/// What fights earn.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wages {
    pub fight: u32,
    pub elite: u32,
    pub boss: u32,
    pub unhurt: u32,
    pub betrayal: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    pub most_trinkets: usize,
    pub coins: u32,
    pub item_price: u32,
    pub prices: BTreeMap<Rarity, u32>,
    pub wages: Wages,
    /// The weights of common, uncommon and rare gear, in each act and then one step higher.
    pub rarities: [[u32; 3]; 4],
    /// The traits that `RunRule::Veterans` draws from.
    pub veterans: Vec<String>,
    /// What each level adds to those below it.
    pub ladder: [Knacks; 10],
    pub terms: Terms,
    pub elite: Scaling,
    difficulty: BTreeMap<Difficulty, Hardship>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub mockery: [Vec<String>; 4],
}

pub struct Campaign {
    pub numbers: Numbers,
    pub heroes: Vec<Hero>,
    pub gear: Vec<Gear>,
    pub items: Vec<Item>,
    pub upgrades: BTreeMap<String, Upgrade>,
    pub foes: BTreeMap<String, Foe>,
    /// By the word that goes before a foe's name.
    pub traits: BTreeMap<String, Perks>,
    pub acts: [Act; 3],
    pub tales: BTreeMap<String, Tale>,
    pub story: Story,
}

impl Campaign {
    /// The id of the tale that is told at a camp.
    pub const CAMP: &str = "camp";

    pub fn gear(&self, id: &str) -> Option<&Gear> {
        self.gear.iter().find(|gear| gear.id == id)
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    pub fn hero(&self, id: &str) -> Option<&Hero> {
        self.heroes.iter().find(|hero| hero.id == id)
    }

    /// The tales that are met by chance.
    pub fn events(&self) -> impl Iterator<Item = (&String, &Tale)> {
        self.tales.iter().filter(|(id, _)| *id != Self::CAMP)
    }

    /// The bosses or else the other foes, each once: a later phase has the look of its first.
    pub fn bestiary(&self, bosses: bool) -> impl Iterator<Item = (&String, &Foe)> {
        self.foes.iter().filter(move |(id, foe)| **id == foe.kit.look && foe.is_boss() == bosses)
    }
}

pub fn campaign() -> &'static Campaign {
    macro_rules! read {
        ($name:literal) => {
            super::embedded(include_str!(concat!("../../../assets/campaign/", $name, ".toml")))
        };
    }
    /// A file that is one array of tables.
    #[derive(Deserialize)]
    struct List<T> {
        #[serde(alias = "gear", alias = "item", alias = "hero", alias = "act")]
        all: T,
    }
    static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
        let (List::<Vec<Gear>> { all: mut gear }, List { all: items }) =
            (read!("gear"), read!("items"));
        let (List { all: heroes }, List { all: acts }) = (read!("heroes"), read!("acts"));
        for Gear { id, name, action, .. } in &mut gear {
            if let Some(action) = action {
                (action.icon, action.name) = (id.clone(), name.clone());
            }
        }
        Campaign {
            numbers: read!("run"),
            heroes,
            gear,
            items,
            upgrades: read!("upgrades"),
            foes: read!("foes"),
            traits: read!("traits"),
            acts,
            tales: read!("tales"),
            story: read!("story"),
        }
    });
    &CAMPAIGN
}
