//! A handful of like dice, such as `3d6`.

use std::{fmt, str::FromStr};

use super::{Die, notation::stored_as_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub count: u32,
    pub die: Die,
}

stored_as_text!(Dice);

impl Dice {
    pub const MOST: u32 = 100;

    /// `None` for a count or a die that cannot be, where `Die::new` would make a d20.
    pub fn new(count: u32, sides: u32) -> Option<Self> {
        let die = Die::new(sides.into());
        ((1..=Self::MOST).contains(&count) && die.sides() == sides).then_some(Self { count, die })
    }

    pub fn highest(self) -> u32 {
        self.count * self.die.sides()
    }

    pub fn mean(self) -> f64 {
        f64::from(self.count + self.highest()) / 2.0
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not dice: write 1 to {most} dice of 2 to 100 sides, such as 2d6", most = Dice::MOST)]
pub struct DiceError(String);

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let lower = text.to_lowercase();
        let parse = || {
            // In German a die is a Würfel.
            let (count, sides) = lower.split_once(['d', 'w'])?;
            let count = if count.trim().is_empty() { 1 } else { count.trim().parse().ok()? };
            Self::new(count, if sides.trim() == "%" { 100 } else { sides.trim().parse().ok()? })
        };
        parse().ok_or_else(|| DiceError(text.to_owned()))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, self.die)
    }
}

/// For a field that holds one die, as `"d20"`.
pub mod one_die {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::{Dice, Die};

    pub fn serialize<S: Serializer>(die: &Die, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(die)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Die, D::Error> {
        match Dice::deserialize(deserializer)? {
            Dice { count: 1, die } => Ok(die),
            dice => Err(Error::custom(format!("{dice} should be one die"))),
        }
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
    fn dice_read_as_people_type_them() {
        for (text, dice) in [("2D6", "2d6"), (" 2 d 6 ", "2d6"), ("d8", "1d8"), ("D 100", "1d100")]
        {
            assert_eq!(text.parse::<Dice>().unwrap().to_string(), dice);
        }
    }

    #[test]
    fn impossible_dice_are_refused_rather_than_turned_into_d20s() {
        for text in ["2d1", "2d101", "0d6", "-1d6", "two", "", "101d6", "2d6+1", "2 2d6"] {
            assert!(text.parse::<Dice>().is_err(), "{text}");
        }
    }
}
