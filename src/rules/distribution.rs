//! The exact chance of each whole amount.

use serde::{Deserialize, Serialize};

use super::{Dice, Formula};

/// Indexed by amount, from 0. It may total less than 1, as one branch of a larger choice does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Distribution(Vec<f64>);

impl Distribution {
    pub fn of(dice: impl Into<Formula>) -> Self {
        let formula = dice.into();
        // A die that is taken away spreads the sum as one that is added does, from a lower start.
        let spread = formula.terms().fold(Self::nothing(), |sum, (_, dice)| sum.and(dice));
        let chances = &spread.0[formula.each_die().count()..];
        let mut totals = vec![0.0; formula.highest() as usize + 1];
        for (sum, chance) in (formula.sums()[0]..).zip(chances) {
            totals[formula.total(sum) as usize] += chance;
        }
        Self(totals)
    }

    /// With those `dice` added.
    pub fn and(self, dice: Dice) -> Self {
        let sides = dice.die.sides() as usize;
        (0..dice.count).fold(self, |before, _| {
            let mut after = vec![0.0; before.0.len() + sides];
            for (amount, chance) in before.iter() {
                after[amount + 1..=amount + sides]
                    .iter_mut()
                    .for_each(|sum| *sum += chance / sides as f64);
            }
            Self(after)
        })
    }

    /// Certainly 0.
    pub fn nothing() -> Self {
        Self(vec![1.0])
    }

    /// Adds `other` as a branch that is taken with that `chance`.
    pub fn or(mut self, chance: f64, other: &Self) -> Self {
        if chance > 0.0 {
            self.0.resize(self.0.len().max(other.0.len()), 0.0);
            self.0.iter_mut().zip(&other.0).for_each(|(sum, share)| *sum += chance * share);
        }
        self
    }

    pub fn plus(mut self, bonus: usize) -> Self {
        self.0.splice(..0, std::iter::repeat_n(0.0, bonus));
        self
    }

    pub fn chances(&self) -> &[f64] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, f64)> {
        self.0.iter().copied().enumerate()
    }

    pub fn highest(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn mean(&self) -> f64 {
        self.iter().map(|(amount, chance)| amount as f64 * chance).sum()
    }

    /// The chance of each amount or more.
    pub fn tails(&self) -> Vec<f64> {
        let mut tails = self.0.clone();
        (1..tails.len()).rev().for_each(|amount| tails[amount - 1] += tails[amount]);
        tails
    }

    /// Of a whole distribution. Exactly 0 or 1 only if it is certain, whatever the rounding.
    pub fn at_least(&self, amount: usize) -> f64 {
        let (less, enough) = self.0.split_at(amount.min(self.0.len()));
        match less.iter().any(|&chance| chance > 0.0) {
            true => enough.iter().fold(0.0, |sum, chance| sum + chance).min(1.0_f64.next_down()),
            false => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_dice_make_a_triangle() {
        let sums = Distribution::of("2d6".parse::<Dice>().unwrap());
        let ways: Vec<_> = sums.iter().map(|(_, chance)| (chance * 36.0).round() as u32).collect();
        assert_eq!(ways, [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    }

    #[test]
    fn what_falls_below_0_gathers_at_0() {
        let sums = Distribution::of("1d4-1d2-1".parse::<Formula>().unwrap());
        assert_eq!(sums.chances(), [5.0 / 8.0, 2.0 / 8.0, 1.0 / 8.0]);
    }

    #[test]
    fn only_a_certainty_is_0_or_1() {
        let sums = Distribution::of("30d6".parse::<Dice>().unwrap());
        assert_eq!([30, 181].map(|amount| sums.at_least(amount)), [1.0, 0.0]);
        assert!(sums.at_least(31) < 1.0 && sums.at_least(180) > 0.0);
    }
}
