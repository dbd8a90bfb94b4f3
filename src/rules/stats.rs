//! A build: ten points spread over attack, defense and speed.

use std::{fmt, str::FromStr};

use bevy_ecs::component::Component;

use super::notation::stored_as_text;

/// Always a legal build. The duel's fighters spend no points: their strength is in their actions.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    attack: u8,
    defense: u8,
    speed: u8,
}

stored_as_text!(Stats);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StatsError {
    #[error(
        "\"{0}\" is not a build: write three whole numbers as attack/defense/speed, such as 8/1/1"
    )]
    Shape(String),
    #[error("{stat} \"{text}\" is not a whole number from 0 to {}", Stats::POINTS)]
    Number { stat: &'static str, text: String },
    #[error("{stat} {value} is negative: each stat is a whole number from 0 to {}", Stats::POINTS)]
    Negative { stat: &'static str, value: i32 },
    #[error("the build spends {0} points: attack, defense and speed may total {max} at most", max = Stats::POINTS)]
    Overspent(i64),
}

impl Stats {
    pub const POINTS: i32 = 10;
    pub const NAMES: [&str; 3] = ["attack", "defense", "speed"];

    /// From attack, defense and speed.
    pub fn new(points: [i32; 3]) -> Result<Self, StatsError> {
        if let Some((stat, value)) =
            Self::NAMES.into_iter().zip(points).find(|(_, value)| *value < 0)
        {
            return Err(StatsError::Negative { stat, value });
        }
        let spent: i64 = points.into_iter().map(i64::from).sum();
        if spent > Self::POINTS.into() {
            return Err(StatsError::Overspent(spent));
        }
        let [attack, defense, speed] = points.map(|value| value as u8);
        Ok(Self { attack, defense, speed })
    }

    /// The 66 that spend every point.
    pub fn full_builds() -> impl Iterator<Item = Self> {
        let splits = (0..=Self::POINTS)
            .rev()
            .flat_map(|attack| (0..=Self::POINTS).map(move |speed| (attack, speed)));
        splits.filter_map(|(attack, speed)| {
            Self::new([attack, Self::POINTS - attack - speed, speed]).ok()
        })
    }

    pub const fn attack(self) -> i32 {
        self.attack as i32
    }

    pub const fn defense(self) -> i32 {
        self.defense as i32
    }

    pub const fn speed(self) -> i32 {
        self.speed as i32
    }

    pub const fn points(self) -> [i32; 3] {
        [self.attack(), self.defense(), self.speed()]
    }

    pub const fn unspent(self) -> i32 {
        Self::POINTS - self.attack() - self.defense() - self.speed()
    }
}

impl FromStr for Stats {
    type Err = StatsError;

    fn from_str(text: &str) -> Result<Self, StatsError> {
        let fields: Vec<&str> = text.split('/').map(str::trim).collect();
        if fields.len() != Self::NAMES.len() {
            return Err(StatsError::Shape(text.to_owned()));
        }
        let mut points = [0; 3];
        for ((value, field), stat) in points.iter_mut().zip(fields).zip(Self::NAMES) {
            *value =
                field.parse().map_err(|_| StatsError::Number { stat, text: field.to_owned() })?;
        }
        Self::new(points)
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.attack, self.defense, self.speed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_66_full_builds() {
        let builds: std::collections::HashSet<_> =
            Stats::full_builds().map(Stats::points).collect();
        assert!(builds.len() == 66 && Stats::full_builds().all(|stats| stats.unspent() == 0));
    }

    #[test]
    fn fewer_points_may_be_spent_but_never_more() {
        assert_eq!("0/0/0".parse::<Stats>().unwrap().unspent(), 10);
        assert_eq!("8/2/1".parse::<Stats>(), Err(StatsError::Overspent(11)));
        assert_eq!("256/0/0".parse::<Stats>(), Err(StatsError::Overspent(256)));
        assert_eq!(
            "12/-2/0".parse::<Stats>(),
            Err(StatsError::Negative { stat: "defense", value: -2 })
        );
    }
}
