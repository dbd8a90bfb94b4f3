//! Which parts of a drawing are shown, as their `data-` attributes say.

use std::{error::Error, ops::RangeInclusive};

use roxmltree::Node;
use serde::{
    Deserialize,
    de::{DeserializeOwned, value},
};

use crate::rules::{FighterId, Stats};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    #[default]
    Calm,
    Fierce,
    Hurt,
    Happy,
    Lick,
    Dead,
}

/// What decides which of a figure's parts are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub mood: Mood,
    pub stats: Stats,
    /// The share of hit points left, from 0 to 1.
    pub health: f32,
    /// What is in its hand.
    pub prop: &'static str,
}

impl Default for Look {
    fn default() -> Self {
        Self { mood: Mood::Calm, stats: Stats::default(), health: 1.0, prop: "sword" }
    }
}

/// When one part is shown.
#[derive(Debug, Default)]
pub struct Conditions {
    moods: Vec<Mood>,
    prop: Option<String>,
    /// For attack, defense, speed and percent health.
    ranges: [Option<RangeInclusive<i32>>; 4],
    other_side: bool,
}

impl Conditions {
    pub fn read(node: Node, side: FighterId) -> Result<Self, Box<dyn Error>> {
        let data = |name: &str| node.attribute(format!("data-{name}").as_str());
        let range = |name: &str| -> Result<_, Box<dyn Error>> {
            let Some(text) = data(name) else { return Ok(None) };
            let (low, high) = text.split_once('-').ok_or("a range is LOW-HIGH")?;
            Ok(Some(low.parse()?..=high.parse()?))
        };
        let moods = data("mood").unwrap_or_default().split_whitespace();
        Ok(Self {
            moods: moods.map(keyword).collect::<Result<_, _>>()?,
            prop: data("prop").map(str::to_owned),
            ranges: [range("attack")?, range("defense")?, range("speed")?, range("health")?],
            other_side: data("side").is_some_and(|own| own != ["left", "right"][side]),
        })
    }

    pub fn suit(&self, look: &Look) -> bool {
        let [attack, defense, speed] = look.stats.points();
        let values = [attack, defense, speed, (look.health * 100.0).round() as i32];
        let in_range = self
            .ranges
            .iter()
            .zip(values)
            .all(|(range, value)| range.as_ref().is_none_or(|range| range.contains(&value)));
        in_range
            && !self.other_side
            && self.prop.as_ref().is_none_or(|prop| prop == look.prop)
            && (self.moods.is_empty() || self.moods.contains(&look.mood))
    }
}

pub fn keyword<T: DeserializeOwned>(word: &str) -> Result<T, value::Error> {
    T::deserialize(value::StrDeserializer::new(word))
}
