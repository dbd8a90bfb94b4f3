//! A battle's seed, as people pass it on: `207`, or `207-3` for the third battle from 207.

use std::{fmt, str::FromStr};

use super::{FighterId, Roller, notation::stored_as_text};

/// Leaves room to count on from it.
const LAST_BATTLE: u64 = u64::MAX / 2;

/// Its streams are separate, so a brain or a taunt never shifts the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    pub run: u64,
    /// Counted from 1.
    pub battle: u64,
}

stored_as_text!(Seed);

impl Seed {
    pub fn of_battle(run: u64, battle: u64) -> Self {
        Self { run, battle }
    }

    /// Short enough to read out to a friend.
    pub fn short(run: u32) -> Self {
        Self::of_battle(run.into(), 1)
    }

    pub fn later(self, battles: u64) -> Self {
        Self { battle: self.battle + battles, ..self }
    }

    /// A seed of its own for each numbered part of a campaign.
    pub fn branch(self, number: u64) -> Self {
        Self::of_battle(derive(derive(self.run, self.battle), !number), 1)
    }

    #[inline]
    pub fn dice(self) -> Roller {
        self.stream(0)
    }

    pub fn words(self) -> Roller {
        self.stream(1)
    }

    pub fn brain(self, fighter: FighterId) -> Roller {
        self.stream(2 + fighter.index() as u64)
    }

    #[inline]
    fn stream(self, number: u64) -> Roller {
        Roller::new(derive(derive(self.run, self.battle), number))
    }
}

/// The parent is scrambled first so that neighbouring seeds share no children.
fn derive(parent: u64, child: u64) -> u64 {
    scramble(scramble(parent).wrapping_add(child))
}

/// The SplitMix64 step.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a whole number such as 207, or 207-3 for its third battle")]
pub struct SeedError;

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        // A chat or a word processor may have changed the dash, and the label is often copied too.
        let text = text.to_lowercase().replace(['–', '—', '−'], "-");
        let text = text.trim().trim_start_matches("seed").trim_start_matches(':');
        let (run, battle) = text.split_once('-').unwrap_or((text, "1"));
        match [run, battle].map(|number| number.trim().parse()) {
            [Ok(run), Ok(battle @ 1..=LAST_BATTLE)] => Ok(Self { run, battle }),
            _ => Err(SeedError),
        }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.battle {
            1 => write!(f, "{}", self.run),
            battle => write!(f, "{}-{battle}", self.run),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_reads_as_people_pass_it_on() {
        for (text, seed) in [("207", "207"), ("207-1", "207"), (" Seed: 207 – 3\n", "207-3")] {
            assert_eq!(text.parse::<Seed>().unwrap().to_string(), seed);
        }
        for text in ["", "-3", "207-", "207-0", "2-0-7", "lucky", "18446744073709551616"] {
            assert_eq!(text.parse::<Seed>(), Err(SeedError), "{text}");
        }
    }
}
