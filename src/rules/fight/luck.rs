//! Where a fight's dice come from.

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{HAND_DIE, Seat, TO_HIT};
use crate::rules::{Dice, Die, Roll, Seed};

/// Real dice, every outcome in turn, or a brain's guess.
pub trait Luck {
    /// For damage or healing.
    fn roll(&mut self, who: Seat, dice: Dice) -> Roll;
    /// The d20.
    fn check(&mut self, who: Seat, needs: u8) -> u32;
    /// For the hand, and for a foe's initiative.
    fn deal(&mut self) -> u8;
}

/// The real dice. Each throw has a stream of its own, so their whole state is a count.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cup {
    pub seed: Seed,
    throws: u32,
}

impl Cup {
    pub fn new(seed: Seed) -> Self {
        Self { seed, throws: 0 }
    }

    fn throw(&mut self, die: Die) -> u32 {
        self.throws = self.throws.wrapping_add(1);
        die.roll(&mut self.seed.branch(self.throws.into()).dice())
    }
}

impl Luck for Cup {
    fn roll(&mut self, _: Seat, dice: Dice) -> Roll {
        Roll::of(dice, (0..dice.count).map(|_| self.throw(dice.die)).collect())
    }

    fn check(&mut self, _: Seat, _: u8) -> u32 {
        self.throw(TO_HIT)
    }

    fn deal(&mut self) -> u8 {
        self.throw(HAND_DIE) as u8
    }
}
