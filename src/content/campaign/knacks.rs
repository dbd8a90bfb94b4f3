//! What a hero, a trinket, an item or a level of the ladder gives, for good or ill.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::rules::fight::{Perk, Perks};

/// Holds between fights, or as one is set up. Each comes with a number, written here as n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunRule {
    /// Actions rest n rounds fewer.
    Tireless,
    /// Blows that count the die and need no rest can be used again in a round.
    Echo,
    /// Foes add n to their turn.
    Dawdle,
    /// n hit points back after each fight.
    Mend,
    /// n more coins for each fight.
    Purse,
    /// n fewer hit points.
    Frail,
    /// Foes have n% more hit points.
    Dread,
    /// Bosses have n% more hit points.
    Tyrants,
    /// Foes deal n more.
    Fierce,
    /// Foes take n from their turn.
    Alarm,
    /// The first foe of an ordinary fight has a trait.
    Veterans,
    /// The walls close in n rounds sooner.
    Hurried,
    /// Camps and events heal n% less.
    Restless,
    /// A reward has n fewer pieces to choose from.
    Scarce,
    /// Prices are n% higher.
    Dear,
    /// Fights earn no coins.
    Pauper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(untagged)]
pub enum Knack {
    Perk(Perk),
    Rule(RunRule),
}

impl From<Perk> for Knack {
    fn from(perk: Perk) -> Self {
        Self::Perk(perk)
    }
}

impl From<RunRule> for Knack {
    fn from(rule: RunRule) -> Self {
        Self::Rule(rule)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Knacks(BTreeMap<Knack, u8>);

impl Knacks {
    pub fn iter(&self) -> impl Iterator<Item = (Knack, u8)> {
        self.0.iter().map(|(&knack, &number)| (knack, number))
    }

    /// Its number, which is 0 if it is not among them.
    pub fn get(&self, knack: impl Into<Knack>) -> u8 {
        self.0.get(&knack.into()).copied().unwrap_or(0)
    }

    pub fn has(&self, knack: impl Into<Knack>) -> bool {
        self.get(knack) > 0
    }

    /// Those that a fight's rules know.
    pub fn perks(&self) -> Perks {
        let perk = |(knack, number): (Knack, u8)| match knack {
            Knack::Perk(perk) => Some((perk, number)),
            Knack::Rule(_) => None,
        };
        self.iter().filter_map(perk).collect::<BTreeMap<Perk, u8>>().into()
    }

    /// The hit points that they add, less those that they take.
    pub fn vigour(&self) -> i64 {
        i64::from(self.get(Perk::Vigour)) - i64::from(self.get(RunRule::Frail))
    }
}

/// Their numbers are added up.
impl<'a> FromIterator<&'a Self> for Knacks {
    fn from_iter<I: IntoIterator<Item = &'a Self>>(all: I) -> Self {
        let mut sum: BTreeMap<Knack, u8> = BTreeMap::new();
        for (knack, number) in all.into_iter().flat_map(Self::iter) {
            let total = sum.entry(knack).or_default();
            *total = total.saturating_add(number);
        }
        Self(sum)
    }
}
