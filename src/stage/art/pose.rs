//! A figure's attitude: how far each part is from its place in the drawing.

use std::collections::HashMap;

use bevy::math::{FloatExt, Vec2};
use serde::Deserialize;

use super::part::Fault;
use crate::content::looks::Mood;

/// In stage coordinates: y is up, and angles are anticlockwise radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offset {
    pub angle: f32,
    pub shift: Vec2,
    pub scale: Vec2,
}

impl Offset {
    pub const NONE: Self = Self { angle: 0.0, shift: Vec2::ZERO, scale: Vec2::ONE };

    /// By number rather than by the shortest arc, so that a sword can swing over half a turn.
    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            angle: self.angle.lerp(to.angle, share),
            shift: self.shift.lerp(to.shift, share),
            scale: self.scale.lerp(to.scale, share),
        }
    }
}

#[derive(Debug)]
pub struct Pose {
    pub mood: Mood,
    pub prop: Option<String>,
    /// One for each part of the drawing.
    pub offsets: Vec<Offset>,
}

#[derive(Deserialize)]
struct Written {
    #[serde(default)]
    mood: Mood,
    prop: Option<String>,
    #[serde(flatten)]
    parts: HashMap<String, Vec<f32>>,
}

pub fn read(text: &str, ids: &[&str]) -> Result<HashMap<String, Pose>, Fault> {
    let mut poses = HashMap::new();
    for (name, written) in toml::from_str::<HashMap<String, Written>>(text)? {
        let mut offsets = vec![Offset::NONE; ids.len()];
        for (id, numbers) in written.parts {
            let index =
                ids.iter().position(|known| *known == id).ok_or(format!("{name}: no part {id}"))?;
            let (degrees, x, y, scale) = match numbers[..] {
                [degrees, x, y] => (degrees, x, y, Vec2::ONE),
                [degrees, x, y, wide, high] => (degrees, x, y, Vec2::new(wide, high)),
                _ => return Err(format!("{name}: {id} needs three or five numbers").into()),
            };
            offsets[index] =
                Offset { angle: -degrees.to_radians(), shift: Vec2::new(x, -y), scale };
        }
        poses.insert(name, Pose { mood: written.mood, prop: written.prop, offsets });
    }
    Ok(poses)
}
