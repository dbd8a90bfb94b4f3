//! Where randomness comes from. A seed gives the same rolls on every platform and in every version.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{Dice, Die};

/// A seeded stream of randomness to roll a [`Die`] with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Roller(Xoshiro256PlusPlus);

impl Roller {
    /// The stream that belongs to `seed`.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of `0..bound`, without bias. `rand`'s own ranges may change between its versions.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            let scaled = (self.0.next_u64() >> 32) * u64::from(bound);
            let fraction = scaled as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 32) as u32;
            }
            std::hint::cold_path();
        }
    }

    /// From 0 up to 1.
    pub(crate) fn fraction(&mut self) -> f32 {
        self.below(1 << 16) as f32 / 65536.0
    }

    /// A stream of its own, drawn from this one.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count() as u32;
        items.nth(self.below(count.max(1)) as usize)
    }
}

impl Die {
    /// A face from 1 to the number of sides, each equally likely.
    #[inline]
    pub fn roll(self, roller: &mut Roller) -> u32 {
        1 + roller.below(self.sides())
    }
}

/// What the rules need of their dice.
pub trait Rolls {
    fn roll(&mut self, die: Die) -> u32;

    /// One of the dice that make up an amount.
    #[inline(always)]
    fn roll_one_of(&mut self, dice: Dice) -> u32 {
        self.roll(dice.die)
    }
}

impl Rolls for Roller {
    #[inline]
    fn roll(&mut self, die: Die) -> u32 {
        die.roll(self)
    }
}

/// Dice that land on the given faces, in order.
#[cfg(test)]
pub struct LoadedDice<'a>(pub &'a [u32]);

#[cfg(test)]
impl Rolls for LoadedDice<'_> {
    fn roll(&mut self, die: Die) -> u32 {
        let face = *self.0.split_off_first().expect("more dice were rolled than expected");
        assert!(face <= die.sides(), "{face} is not on a {die}");
        face
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{FighterId, Seed};

    fn ten_d20s(mut roller: Roller) -> [u32; 10] {
        [(); 10].map(|()| Die::D20.roll(&mut roller))
    }

    #[test]
    fn a_seed_keeps_its_rolls() {
        assert_eq!(ten_d20s(Roller::new(1)), [17, 15, 3, 15, 4, 12, 20, 11, 2, 3]);
        assert_eq!(ten_d20s(Seed::of_battle(1, 1).dice()), [18, 4, 5, 5, 20, 13, 6, 6, 15, 11]);
    }

    #[test]
    fn streams_and_neighbouring_battles_differ() {
        let seed = Seed::of_battle(1, 2);
        let streams = [
            seed.dice(),
            seed.words(),
            seed.brain(FighterId::LEFT),
            seed.brain(FighterId::RIGHT),
            Seed::of_battle(2, 1).dice(),
            Seed::of_battle(1, 3).dice(),
        ];
        assert_eq!(std::collections::HashSet::from(streams.map(ten_d20s)).len(), 6);
    }
}
