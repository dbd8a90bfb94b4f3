//! The components that make an entity a fighter.

use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use bevy_ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Stats, notation::stored_as_text};

/// A fighter's number within its battle. In the duel the Warrior is on the left.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FighterId(u8);

impl FighterId {
    pub const LEFT: Self = Self(0);
    pub const RIGHT: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::LEFT, Self::RIGHT];

    pub const fn index(self) -> usize {
        // The mask spares a bounds check at every use.
        (self.0 & 1) as usize
    }

    pub const fn foe(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The sign of a step toward the foe.
    pub const fn forward(self) -> i32 {
        1 - 2 * self.0 as i32
    }
}

stored_as_text!(FighterId);

impl fmt::Display for FighterId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["left", "right"][*self])
    }
}

impl FromStr for FighterId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::BOTH.into_iter().find(|id| id.to_string() == text).ok_or("a fighter is left or right")
    }
}

impl<T> Index<FighterId> for [T; 2] {
    type Output = T;

    fn index(&self, id: FighterId) -> &T {
        &self[id.index()]
    }
}

impl<T> IndexMut<FighterId> for [T; 2] {
    fn index_mut(&mut self, id: FighterId) -> &mut T {
        &mut self[id.index()]
    }
}

/// Whole points in the duel and the Arena; for a classic robot, its energy in [`super::robowar::UNIT`]s. Never below 0.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HitPoints {
    pub current: i64,
    pub start: i64,
}

impl HitPoints {
    pub const fn full(start: i64) -> Self {
        Self { current: start, start }
    }

    pub const fn is_alive(self) -> bool {
        self.current > 0
    }

    /// The share that is left, from 0 to 1.
    pub fn share(self) -> f32 {
        self.current as f32 / self.start.max(1) as f32
    }

    pub fn lose(&mut self, amount: i64) {
        self.current = (self.current - amount).max(0);
    }

    /// Returns what was really regained.
    pub fn heal(&mut self, amount: i64) -> i64 {
        let regained = amount.min(self.start - self.current);
        self.current += regained;
        regained
    }
}

/// A place on the line, in metres from its left end.
#[derive(
    Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Position(pub i32);

impl Position {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(19);

    pub const COUNT: usize = Self::LAST.0 as usize + 1;

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// That many metres in from a fighter's own end of the line.
    pub fn from_end(id: FighterId, metres: i32) -> Self {
        Self([Self::FIRST, Self::LAST][id].0 + metres * id.forward())
    }

    pub const fn distance_to(self, other: Self) -> i32 {
        (self.0 - other.0).abs()
    }

    /// The place that many metres on, unless that is off the line.
    pub fn step(self, metres: i32) -> Option<Self> {
        Some(Self(self.0 + metres)).filter(|place| place.is_on_the_line())
    }

    pub fn is_on_the_line(self) -> bool {
        (Self::FIRST..=Self::LAST).contains(&self)
    }
}

/// A copy of a fighter's components.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub hit_points: HitPoints,
    pub stats: Stats,
    pub position: Position,
}

/// A fighter's components, borrowed from an entity or from a [`Fighter`].
pub struct FighterMut<'a> {
    pub hit_points: &'a mut HitPoints,
    pub stats: &'a Stats,
    pub position: &'a mut Position,
}

impl Fighter {
    pub fn lend(&mut self) -> FighterMut<'_> {
        FighterMut {
            hit_points: &mut self.hit_points,
            stats: &self.stats,
            position: &mut self.position,
        }
    }
}

impl FighterMut<'_> {
    pub fn copy(&self) -> Fighter {
        Fighter { hit_points: *self.hit_points, stats: *self.stats, position: *self.position }
    }
}
