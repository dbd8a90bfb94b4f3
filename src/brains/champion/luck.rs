//! The dice that a search imagines.

use std::array;

use crate::rules::{Die, Roller, Rolls};

/// Lines of play that are compared should differ by their orders and not by their luck. So each
/// kind of die has a stream of its own: an extra damage roll does not shift the next initiative.
#[derive(Clone)]
pub struct Luck {
    /// For the d20, the d10, and the rest.
    streams: [Roller; 3],
    /// Whether the rest land on their middle faces, high and low by turns.
    even: bool,
    high: bool,
}

impl Luck {
    pub fn new(dice: &mut Roller, even: bool) -> Self {
        Self { streams: array::from_fn(|_| dice.fork()), even, high: dice.below(2) == 0 }
    }
}

impl Rolls for Luck {
    #[inline]
    fn roll(&mut self, die: Die) -> u32 {
        match die {
            Die::D20 => self.streams[0].roll(die),
            Die::D10 => self.streams[1].roll(die),
            _ if self.even => {
                self.high ^= true;
                (die.sides() + 1 + u32::from(self.high)) / 2
            }
            _ => self.streams[2].roll(die),
        }
    }
}
