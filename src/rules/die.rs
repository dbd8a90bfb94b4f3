//! One die.

use std::fmt;

/// A fair die with 2 to 100 sides.
///
/// ```
/// use battlesim::Die;
///
/// assert_eq!(Die::new(6).sides(), 6);
/// assert_eq!(Die::new(101), Die::default());
/// assert_eq!(Die::default().sides(), 20);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    sides: u8,
}

impl Die {
    pub(crate) const D10: Self = Self::new(10);
    pub(crate) const D20: Self = Self { sides: 20 };
    pub(crate) const D100: Self = Self::new(100);

    /// A die with that many sides, or with 20 if the number is not from 2 to 100.
    pub const fn new(sides: i64) -> Self {
        match sides {
            2..=100 => Self { sides: sides as u8 },
            _ => Self::D20,
        }
    }

    /// The highest face.
    pub const fn sides(self) -> u32 {
        self.sides as u32
    }

    pub(crate) fn has(self, face: u32) -> bool {
        (1..=self.sides()).contains(&face)
    }
}

impl Default for Die {
    fn default() -> Self {
        Self::D20
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "d{}", self.sides)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Roller;

    #[test]
    fn sides_outside_2_to_100_become_20() {
        for sides in [1, 0, -4, 101, 258, i64::MIN, i64::MAX] {
            assert_eq!(Die::new(sides).sides(), 20, "{sides}");
        }
        for sides in 2..=100 {
            assert_eq!(i64::from(Die::new(sides).sides()), sides);
        }
    }

    #[test]
    fn every_die_is_fair() {
        let mut roller = Roller::new(1);
        for sides in 2..=100 {
            let mut counts = vec![0.0; sides];
            for _ in 0..sides * 500 {
                counts[Die::new(sides as i64).roll(&mut roller) as usize - 1] += 1.0;
            }
            let chi_square: f64 = counts.iter().map(|n| (n - 500.0) * (n - 500.0) / 500.0).sum();
            let freedom = sides as f64 - 1.0;
            let limit = freedom + 4.5 * (2.0 * freedom).sqrt() + 4.0;
            assert!(chi_square < limit, "d{sides}: {chi_square}");
        }
    }
}
