//! Standing abilities: the Warrior's trinkets, and the foes' traits.

use std::{collections::BTreeMap, ops::Index};

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::{Action, Effect};

/// Each comes with a number, written here as n. `content::campaign` puts them in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    /// n each round.
    Rerolls,
    /// n more dice in the first round.
    HeadStart,
    /// A kept die goes up by n.
    Ripen,
    /// n dice for each foe that falls.
    Rally,
    /// A guard sends a shot back, n stronger.
    Reflect,
    /// n damage to whoever strikes the guard.
    Thorns,
    /// Up to n guard lasts into the next round.
    Bulwark,
    /// A guard stops lobs and piercing blows too, and is n stronger.
    Canopy,
    /// n guard for each step.
    Poise,
    /// A step comes as soon as a die n lower would.
    Nimble,
    /// n more damage from behind.
    Backstab,
    /// n more damage from afar.
    Marksman,
    /// Foes take n more from a slam.
    Crush,
    /// Foes deal n more to each other.
    Discord,
    /// A blow with a high die adds n burn.
    Kindle,
    /// Foes' burns grow by n each round, and do not fade.
    Stoke,
    /// n more hit points.
    Vigour,
    /// n more dice each round.
    Plenty,
    /// No die is rolled lower than n.
    Loaded,
    /// No rerolls.
    Fated,
    /// A reroll turns the die up by one instead, and a 6 to a 1.
    Ratchet,
    /// When the turn ends, each spare die is lost for n guard.
    Glutton,
    /// A step cannot pass a foe.
    Grounded,
    /// A step goes n metres at most.
    Stride,
    /// A step comes as late as a die n higher would.
    Heavy,
    /// The ground, traps and barbs do no harm.
    Surefoot,
    /// n guard at the start of each round.
    Vigil,
    /// A guard is n stronger.
    Warded,
    /// Every blow deals n more.
    Might,
    /// A shot deals n more.
    Gunner,
    /// n more damage with a low die.
    Underdog,
    /// n more damage with a 6.
    Jackpot,
    /// n more damage at half his hit points or fewer.
    Desperate,
    /// n more damage to a foe that is unhurt.
    Opener,
    /// n more damage to a foe at half its hit points or fewer.
    Finisher,
    /// n more damage to a foe that was next to him.
    Brawler,
    /// n more damage to a foe that burns.
    Pyre,
    /// The first foes begin with n burn.
    Scorch,
    /// n hit points back for each foe that falls.
    Feast,
    /// The fight is won when it falls.
    Leader,
    /// Takes n when a lunge ends at a wall.
    Reckless,
    /// Takes n when another foe falls.
    Bond,
    /// n more damage at half its hit points or fewer.
    Fury,
    /// n damage in a round spoils its healing.
    Vain,
    /// Only a wall can move it.
    Anchored,
    /// Once moved or stunned, it cannot be again in that round or the next.
    Stubborn,
    /// Turns to face the Warrior after each of his actions.
    Wary,
    /// n damage to the Warrior when he steps over it.
    Barbed,
    /// Locks the highest die in the hand each round, until it is hurt.
    Locks,
    /// The other foes deal n more.
    Inspires,
    /// Springs n metres away when the Warrior's blow hurts it.
    Skittish,
    /// Sends back a shot that comes from the front.
    Mirrored,
    /// Goes for the cart while there is one.
    Raider,
}

impl Perk {
    /// The nearest that counts as afar.
    pub const AFAR: i32 = 3;
    /// The lowest face that counts as high.
    pub const HIGH: u8 = 4;
    /// The highest face that counts as low.
    pub const LOW: u8 = 2;
}

/// Each perk's number, which is 0 for a fighter without it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Perk, u8>", into = "BTreeMap<Perk, u8>")]
pub struct Perks {
    written: BTreeMap<Perk, u8>,
    /// The same, for search, which looks them up millions of times.
    table: [i32; Perk::COUNT],
}

impl Default for Perks {
    fn default() -> Self {
        Self { written: BTreeMap::new(), table: [0; Perk::COUNT] }
    }
}

impl Perks {
    pub fn iter(&self) -> impl Iterator<Item = (Perk, u8)> {
        self.written.iter().map(|(&perk, &number)| (perk, number))
    }

    /// What they add to its amount, however the fight stands.
    pub fn bonus_to(&self, action: &Action) -> i32 {
        match action.effect {
            Effect::Guard => self[Perk::Canopy] + self[Perk::Warded],
            _ if !action.strikes() || action.amount.is_nothing() => 0,
            Effect::Shot { .. } => self[Perk::Might] + self[Perk::Gunner],
            _ => self[Perk::Might],
        }
    }

    pub fn add(&mut self, more: &Self) {
        for (perk, number) in more.iter() {
            let total = self.written.entry(perk).or_default();
            *total = total.saturating_add(number);
            self.table[perk as usize] = (*total).into();
        }
    }
}

impl Index<Perk> for Perks {
    type Output = i32;

    fn index(&self, perk: Perk) -> &i32 {
        &self.table[perk as usize]
    }
}

impl From<BTreeMap<Perk, u8>> for Perks {
    fn from(written: BTreeMap<Perk, u8>) -> Self {
        let mut perks = Self::default();
        perks.add(&Self { written, ..Self::default() });
        perks
    }
}

impl From<Perks> for BTreeMap<Perk, u8> {
    fn from(perks: Perks) -> Self {
        perks.written
    }
}
