//! The events between fights, and the camp.

use serde::Deserialize;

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

impl Venture {
    pub fn upshot(&self, check: Option<u32>) -> &Upshot {
        match check.is_none_or(|check| check >= self.needs.into()) {
            true => &self.result,
            false => &self.failure,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Upshot {
    pub told: String,
    /// A percentage.
    pub heals: u8,
    pub hurts: u8,
    /// Hit points gained for good, or lost.
    pub toughens: i8,
    pub coins: i16,
    /// A choice of gear, of rare gear, or of relics.
    pub gear: bool,
    pub rare: bool,
    pub relic: bool,
    pub forge: bool,
    /// So many, by chance.
    pub items: u8,
    /// The id of an item that is used at once.
    pub next_fight: Option<String>,
    /// The newest one.
    pub takes_trinket: bool,
}
