//! One part of a drawing, as its `data-` attributes describe it.

use std::error::Error;

use bevy::math::Vec2;
use roxmltree::Node;
use serde::Deserialize;

use crate::{
    content::looks::{Conditions, keyword},
    rules::FighterId,
};

pub type Fault = Box<dyn Error>;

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
    pub conditions: Conditions,
}

impl Part {
    pub fn root() -> Self {
        Self { id: "root".into(), ..Self::default() }
    }

    /// `ids` lists the drawing's parts.
    pub fn read(node: Node, ids: &[&str], side: FighterId) -> Result<Self, Fault> {
        let data = |name: &str| node.attribute(format!("data-{name}").as_str());
        let words = |name: &str| -> Vec<&str> {
            data(name).unwrap_or_default().split_whitespace().collect()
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
            conditions: Conditions::read(node, side)?,
        })
    }

    /// Whether it is one of a backdrop's two opaque layers, which are not sprites.
    pub fn is_still_layer(&self) -> bool {
        matches!(self.id.as_str(), "far" | "ground")
    }
}
