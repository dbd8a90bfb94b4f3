//! One part of a drawing, as its `data-` attributes describe it.

use std::{error::Error, ops::RangeInclusive};

use bevy::math::Vec2;
use resvg::usvg::roxmltree::Node;
use serde::{
    Deserialize,
    de::{DeserializeOwned, value},
};

use crate::rules::Stats;

pub type Fault = Box<dyn Error>;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MotionKind {
    Sway,
    Bob,
    Drift,
    Breathe,
    Pulse,
    Flicker,
    Spin,
    Blink,
    Roll,
}

/// A quiet, endless movement.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub kind: MotionKind,
    pub amount: f32,
    pub period: f32,
}

#[derive(Debug, Default)]
pub struct Part {
    pub id: String,
    pub parent: Option<usize>,
    /// In stage coordinates, where y is up.
    pub pivot: Vec2,
    pub motion: Option<Motion>,
    /// Keeps its proportions when its rig is stretched.
    pub upright: bool,
    moods: Vec<Mood>,
    prop: Option<String>,
    /// For attack, defense, speed and percent health.
    ranges: [Option<RangeInclusive<i32>>; 4],
    other_side: bool,
}

impl Part {
    pub fn root() -> Self {
        Self { id: "root".into(), ..Self::default() }
    }

    /// `ids` lists the drawing's parts, and `side` is `left` or `right`.
    pub fn read(node: Node, ids: &[&str], side: &str) -> Result<Self, Fault> {
        let data = |name: &str| node.attribute(format!("data-{name}").as_str());
        let words = |name: &str| -> Vec<&str> {
            data(name).unwrap_or_default().split_whitespace().collect()
        };
        let range = |name: &str| -> Result<_, Fault> {
            let Some(text) = data(name) else { return Ok(None) };
            let (low, high) = text.split_once('-').ok_or("a range is LOW-HIGH")?;
            Ok(Some(low.parse()?..=high.parse()?))
        };
        let parent = data("parent").unwrap_or("root");
        Ok(Self {
            id: node.attribute("id").ok_or("a part has no id")?.to_owned(),
            parent: Some(
                ids.iter().position(|id| *id == parent).ok_or(format!("no parent {parent}"))?,
            ),
            pivot: match words("pivot")[..] {
                [] => Vec2::ZERO,
                [x, y] => Vec2::new(x.parse()?, -y.parse::<f32>()?),
                _ => return Err("a pivot is X Y".into()),
            },
            motion: match words("motion")[..] {
                [] => None,
                [kind, amount, period] => Some(Motion {
                    kind: keyword(kind)?,
                    amount: amount.parse()?,
                    period: period.parse()?,
                }),
                _ => return Err("a motion is KIND AMOUNT PERIOD".into()),
            },
            upright: data("upright").is_some(),
            prop: data("prop").map(str::to_owned),
            moods: words("mood").into_iter().map(keyword).collect::<Result<_, _>>()?,
            ranges: [range("attack")?, range("defense")?, range("speed")?, range("health")?],
            other_side: data("side").is_some_and(|own| own != side),
        })
    }

    /// Whether it is one of a backdrop's two opaque layers, which are not sprites.
    pub fn is_still_layer(&self) -> bool {
        matches!(self.id.as_str(), "far" | "ground")
    }

    pub fn suits(&self, look: &Look) -> bool {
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

fn keyword<T: DeserializeOwned>(word: &str) -> Result<T, value::Error> {
    T::deserialize(value::StrDeserializer::new(word))
}
