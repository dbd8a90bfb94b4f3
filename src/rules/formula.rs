//! An amount as people write it, such as `2d6+3`, `1d8+1d6` or a flat `20`.

use std::{fmt, iter, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Dice, Die, notation::stored_as_text};

const MOST_TERMS: usize = 4;
const LARGEST_BONUS: i32 = 1000;

/// Dice and a bonus, summed. A total below 0 counts as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula {
    /// How many of each die are added or, below 0, taken away. The unused ones come last, with 0.
    terms: [(i8, Die); MOST_TERMS],
    bonus: i16,
}

stored_as_text!(Formula);

/// Dice as they landed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub dice: Formula,
    pub faces: Vec<u32>,
    pub total: u32,
}

impl From<Dice> for Formula {
    #[inline(always)]
    fn from(dice: Dice) -> Self {
        let mut formula = Self::ZERO;
        formula.terms[0] = (dice.count as i8, dice.die);
        formula
    }
}

impl Formula {
    const ZERO: Self = Self { terms: [(0, Die::D20); MOST_TERMS], bonus: 0 };

    /// Each handful, after 1 if it is added or -1 if it is taken away.
    #[inline(always)]
    pub fn terms(self) -> impl Iterator<Item = (i32, Dice)> {
        let used = self.terms.into_iter().take_while(|&(count, _)| count != 0);
        used.map(|(count, die)| {
            (count.signum().into(), Dice { count: count.unsigned_abs().into(), die })
        })
    }

    /// Each die with its sign, in the order that they are rolled.
    pub fn each_die(self) -> impl Iterator<Item = (i32, Die)> {
        self.terms().flat_map(|(sign, dice)| iter::repeat_n((sign, dice.die), dice.count as usize))
    }

    #[inline(always)]
    pub fn bonus(self) -> i32 {
        self.bonus.into()
    }

    /// `None` if it is more than one handful.
    pub fn plain(self) -> Option<Dice> {
        self.terms().next().map(|(_, dice)| dice).filter(|&dice| self == dice.into())
    }

    /// The total, when the dice come to `sum` with their signs.
    #[inline(always)]
    pub fn total(self, sum: i32) -> u32 {
        (sum + self.bonus()).max(0) as u32
    }

    /// The least and the most that the dice come to, with their signs.
    pub fn sums(self) -> [i32; 2] {
        self.terms().fold([0, 0], |[least, most], (sign, dice)| {
            let [one, other] = [dice.count, dice.highest()].map(|sum| sign * sum as i32);
            [least + one.min(other), most + one.max(other)]
        })
    }

    pub fn lowest(self) -> u32 {
        self.total(self.sums()[0])
    }

    pub fn highest(self) -> u32 {
        self.total(self.sums()[1])
    }
}

impl Roll {
    pub fn of(dice: impl Into<Formula>, faces: Vec<u32>) -> Self {
        let dice = dice.into();
        let roll = Self { dice, faces, total: 0 };
        Self { total: dice.total(roll.signed_faces().sum()), ..roll }
    }

    /// Below 0 for a die that is taken away.
    pub fn signed_faces(&self) -> impl Iterator<Item = i32> {
        self.dice.each_die().zip(&self.faces).map(|((sign, _), &face)| sign * face as i32)
    }

    /// Each die, and how it landed.
    pub fn landed(&self) -> impl Iterator<Item = (Die, u32)> {
        self.dice.each_die().map(|(_, die)| die).zip(self.faces.iter().copied())
    }

    /// Whether those dice can land so, for that total.
    pub fn adds_up(&self) -> bool {
        self.faces.len() == self.dice.each_die().count()
            && self.landed().all(|(die, face)| die.has(face))
            && *self == Self::of(self.dice, self.faces.clone())
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} is not dice: write such as 2d6, 2d6+3, 1d8+1d6 or 20. Up to {most} dice of 2 to 100 sides can be added, in {MOST_TERMS} handfuls, and a number up to {LARGEST_BONUS}",
    most = Dice::MOST
)]
pub struct FormulaError(String);

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Self, FormulaError> {
        // A word processor may have changed the minus.
        let sum = text.replace(['-', '–', '—', '−'], "+-");
        let parse = || {
            let mut formula = Self::ZERO;
            let mut free = formula.terms.iter_mut();
            for term in sum.trim().strip_prefix('+').unwrap_or(&sum).split('+').map(str::trim) {
                let (sign, term) = term.strip_prefix('-').map_or((1, term), |rest| (-1, rest));
                if let Ok(number) = term.trim().parse::<i16>() {
                    formula.bonus = formula.bonus.checked_add(i16::from(sign) * number)?;
                } else {
                    let dice: Dice = term.parse().ok()?;
                    *free.next()? = (sign * dice.count as i8, dice.die);
                }
            }
            let is_small = formula.each_die().count() <= Dice::MOST as usize
                && formula.bonus().abs() <= LARGEST_BONUS;
            is_small.then_some(formula)
        };
        parse().ok_or_else(|| FormulaError(text.to_owned()))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term =
            |(sign, dice): (i32, Dice)| format!("{}{dice}", if sign < 0 { '-' } else { '+' });
        let mut text: String = self.terms().map(term).collect();
        if self.bonus != 0 || text.is_empty() {
            text += &format!("{:+}", self.bonus);
        }
        f.write_str(text.trim_start_matches('+'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_read_as_people_write_them() {
        for (text, written, span) in [
            ("2d6+3", "2d6+3", [5, 15]),
            ("1d8 - 1", "1d8-1", [0, 7]),
            ("d4 – 3", "1d4-3", [0, 1]),
            ("1d8+1d6", "1d8+1d6", [2, 14]),
            ("3 + 2W6 - d4", "2d6-1d4+3", [1, 14]),
            (" 20 ", "20", [20, 20]),
            ("0", "0", [0, 0]),
            ("-2", "-2", [0, 0]),
            ("d%", "1d100", [1, 100]),
        ] {
            let formula: Formula = text.parse().unwrap();
            assert_eq!(formula.to_string(), written);
            assert_eq!([formula.lowest(), formula.highest()], span, "{text}");
            assert_eq!(written.parse::<Formula>().unwrap(), formula);
        }
    }

    #[test]
    fn what_is_no_amount_is_refused() {
        let many = ["d2+d3+d4+d6+d8", "60d6+60d6", "1001", "30000+30000", "-32768"];
        for text in
            ["", "+", "2d6+", "2d6++3", "2d6--3", "2d6*2", "1.5", "2d1+3"].iter().chain(&many)
        {
            assert!(text.parse::<Formula>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_total_below_0_counts_as_0() {
        let dice: Formula = "1d4-1d6+1".parse().unwrap();
        assert_eq!([[4, 1], [1, 6]].map(|faces| Roll::of(dice, faces.into()).total), [4, 0]);
        assert!(Roll::of(dice, vec![4, 6]).adds_up() && !Roll::of(dice, vec![6, 4]).adds_up());
    }
}
