//! A handful of like dice, such as `3d6`.

use std::{fmt, str::FromStr};

use serde::Deserialize;

use super::Die;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Dice {
    pub count: u32,
    pub die: Die,
}

impl Dice {
    pub fn highest(self) -> u32 {
        self.count * self.die.sides()
    }

    pub fn mean(self) -> f64 {
        f64::from(self.count + self.highest()) / 2.0
    }
}

/// Dice as they landed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub dice: Dice,
    pub faces: Vec<u32>,
    pub total: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is not dice: write a count and 2 to 100 sides, such as 2d6")]
pub struct DiceError(String);

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let parse = || {
            let (count, sides) = text.split_once('d')?;
            let (count, sides): (u8, u32) = (count.parse().ok()?, sides.parse().ok()?);
            let die = Die::new(sides.into());
            (count > 0 && die.sides() == sides).then_some(Self { count: count.into(), die })
        };
        parse().ok_or_else(|| DiceError(text.to_owned()))
    }
}

impl TryFrom<String> for Dice {
    type Error = DiceError;

    fn try_from(text: String) -> Result<Self, DiceError> {
        text.parse()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, self.die)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_read_and_print_alike() {
        let dice: Dice = "3d6".parse().unwrap();
        assert_eq!((dice.to_string().as_str(), dice.highest(), dice.mean()), ("3d6", 18, 10.5));
    }

    #[test]
    fn impossible_dice_are_refused_rather_than_turned_into_d20s() {
        for text in ["2d1", "2d101", "0d6", "-1d6", "two", ""] {
            assert!(text.parse::<Dice>().is_err(), "{text}");
        }
    }
}
