//! The dice that a search imagines.

use std::array;

use crate::rules::{Dice, Die, Roller, Rolls};

/// Lines of play that are compared should differ by their orders and not by their luck. So each
/// round starts afresh, and within it rolls to hit and the rest each have a stream: one more
/// blow shifts no other roll.
#[derive(Clone)]
pub struct Luck {
    rounds: Roller,
    streams: [Roller; 2],
    /// Damage dice land on their middle faces, high and low by turns.
    high: bool,
}

impl Luck {
    pub fn new(dice: &mut Roller) -> Self {
        Self {
            rounds: dice.fork(),
            streams: array::from_fn(|_| dice.fork()),
            high: dice.below(2) == 0,
        }
    }

    pub fn next_round(&mut self) {
        *self = Self::new(&mut self.rounds);
    }
}

impl Rolls for Luck {
    #[inline]
    fn roll(&mut self, die: Die) -> u32 {
        self.streams[usize::from(die == Die::D20)].roll(die)
    }

    #[inline]
    fn roll_one_of(&mut self, dice: Dice) -> u32 {
        self.high ^= true;
        (dice.die.sides() + 1 + u32::from(self.high)) / 2
    }
}
