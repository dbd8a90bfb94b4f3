//! What a hero can carry, and what the forge makes of it.

use serde::{Deserialize, Serialize};

use super::knacks::Knacks;
use crate::rules::fight::{Action, Effect};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rarity {
    /// Only in a hero's kit.
    Starter,
    Common,
    Uncommon,
    Rare,
    Relic,
}

impl Rarity {
    /// Those that rewards and shops draw from.
    pub const FOUND: [Self; 3] = [Self::Common, Self::Uncommon, Self::Rare];

    pub fn name(self) -> &'static str {
        ["Starting", "Common", "Uncommon", "Rare", "Relic"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Action,
    Trinket,
    Relic,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["action", "trinket", "relic"][self as usize]
    }
}

/// An action, a trinket with perks, or a relic with perks and a price.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub id: String,
    pub name: String,
    pub rarity: Rarity,
    /// A relic has none.
    pub school: Option<School>,
    /// The only one who finds it.
    pub hero: Option<String>,
    pub action: Option<Action>,
    /// The ids of the two that the forge offers for its action.
    #[serde(default)]
    pub upgrades: Vec<String>,
    #[serde(default)]
    pub perks: Knacks,
    #[serde(default)]
    pub price: Knacks,
}

impl Gear {
    pub fn kind(&self) -> Kind {
        match self.action {
            Some(_) => Kind::Action,
            None if self.rarity == Rarity::Relic => Kind::Relic,
            None => Kind::Trinket,
        }
    }

    pub fn knacks(&self) -> Knacks {
        [&self.perks, &self.price].into_iter().collect()
    }
}

/// Used once, at the map. Its perks hold for the next fight.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub name: String,
    /// A percentage.
    #[serde(default)]
    pub heals: u8,
    #[serde(default)]
    pub perks: Knacks,
    /// Only an event brings it, and it begins at once.
    #[serde(default)]
    pub curse: bool,
}

/// What the forge does to an action.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Upgrade {
    pub name: String,
    /// Added to its amount, if it has one.
    pub plus: u8,
    /// More times that the die is counted.
    pub die: u8,
    pub reach: u8,
    pub burn: u8,
    pub shove: u8,
    pub haste: u8,
    pub guards: u8,
    /// More rounds of rest, or fewer.
    pub rests: i8,
    pub pierces: bool,
    pub repeats: bool,
    pub stuns: bool,
    /// It strikes everyone in its reach, and not only the first.
    pub sweeps: bool,
    pub takes_any_die: bool,
    pub never_misses: bool,
}

impl Upgrade {
    pub fn of(&self, mut action: Action) -> Action {
        if let Effect::Lunge { reach }
        | Effect::Shot { reach }
        | Effect::Sweep { reach }
        | Effect::Ring { reach }
        | Effect::Lob { radius: reach } = &mut action.effect
        {
            *reach += self.reach;
        }
        if let (Effect::Lunge { reach } | Effect::Shot { reach }, true) =
            (action.effect, self.sweeps)
        {
            action.effect = Effect::Sweep { reach };
        }
        action.amount.plus += if action.amount.is_nothing() { 0 } else { self.plus };
        action.amount.die += self.die;
        action.burn.plus += self.burn;
        action.shove.plus += self.shove;
        action.haste += self.haste;
        action.guards += self.guards;
        action.rests = action.rests.saturating_add_signed(self.rests);
        action.pierces |= self.pierces;
        action.repeats = (action.repeats || self.repeats) && action.rests == 0;
        action.stuns |= self.stuns;
        action.faces.retain(|_| !self.takes_any_die);
        action.needs *= u8::from(!self.never_misses);
        action.name.push('+');
        action
    }
}
