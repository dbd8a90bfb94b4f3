//! Where randomness comes from. A seed gives the same rolls on every platform and in every version.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Die, FighterId};

/// A seeded stream of randomness to roll a [`Die`] with.
#[derive(Clone, Debug)]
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
        }
    }

    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count() as u32;
        items.nth(self.below(count.max(1)) as usize)
    }
}

/// What the rules need of their dice.
pub trait Rolls {
    fn roll(&mut self, die: Die) -> u32;
}

impl Rolls for Roller {
    #[inline]
    fn roll(&mut self, die: Die) -> u32 {
        die.roll(self)
    }
}

/// One battle's seed. Its streams are separate, so a brain or a taunt never shifts the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u64);

impl Seed {
    /// The seed of a run's battle, counted from 1.
    pub fn of_battle(run: u64, number: u64) -> Self {
        Self(derive(run, number))
    }

    pub fn dice(self) -> Roller {
        Roller::new(derive(self.0, 0))
    }

    pub fn words(self) -> Roller {
        Roller::new(derive(self.0, 1))
    }

    pub fn brain(self, fighter: FighterId) -> Roller {
        Roller::new(derive(self.0, 2 + fighter.index() as u64))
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
