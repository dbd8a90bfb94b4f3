//! A fight's components and its field, and all of them together by value.

use std::ops::{BitOr, Index, IndexMut};

use bevy_ecs::{component::Component, resource::Resource};
use serde::{Deserialize, Serialize};

use super::{HAND, MOST_ACTIONS, is_default};
use crate::rules::{HitPoints, Position, Seat, Stats};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    #[default]
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn toward(from: Position, to: Position) -> Self {
        if to < from { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> i32 {
        if self == Self::Left { -1 } else { 1 }
    }

    pub fn name(self) -> &'static str {
        ["left", "right"][self as usize]
    }
}

/// A set of places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Places(u32);

impl Places {
    /// From one to the other in either order, as far as the line goes.
    pub fn between(a: i32, b: i32) -> Self {
        let up_to = |place: i32| (1_u32 << (place + 1).clamp(0, Position::COUNT as i32)) - 1;
        Self(up_to(a.max(b)) & !up_to(a.min(b) - 1))
    }

    pub fn around(middle: Position, reach: u8) -> Self {
        Self::between(middle.0 - i32::from(reach), middle.0 + i32::from(reach))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, place: Position) -> bool {
        self.0 & Self::between(place.0, place.0).0 != 0
    }

    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn outside(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn without(self, place: Position) -> Self {
        self.outside(Self::around(place, 0))
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Position> {
        (0..Position::COUNT as i32).map(Position).filter(move |&place| self.has(place))
    }
}

impl FromIterator<Position> for Places {
    fn from_iter<I: IntoIterator<Item = Position>>(places: I) -> Self {
        places.into_iter().fold(Self::default(), |all, place| all | Self::around(place, 0))
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What a foe has committed to. It is aimed from wherever the foe stands when it acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intent {
    pub action: u8,
    /// How far a lob will fly.
    pub metres: u8,
    /// Its initiative. It acts before any higher die of the Warrior's.
    pub beat: u8,
}

/// All of a fighter that the other games have no need of.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub kit: u8,
    pub facing: Side,
    pub guard: i32,
    pub burn: i32,
    /// Damage taken this round.
    pub wounds: i32,
    pub intent: Option<Intent>,
    /// Where a foe has come to in its actions, once it has begun.
    pub last_action: Option<u8>,
    /// The rounds, this one included, in which it cannot be moved or stunned.
    #[serde(default, skip_serializing_if = "is_default")]
    pub steady: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub hit_points: HitPoints,
    pub stats: Stats,
    pub position: Position,
    pub condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    pub damage: u8,
    /// Foes know where their own are, and never see the Warrior's.
    pub foes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Play(Play),
    /// The die in that slot.
    Reroll(u8),
    /// Keeps whatever dice are left.
    End,
}

/// The die in a `slot`, spent on an `action`. One without a side is played to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub action: u8,
    pub slot: u8,
    pub side: Side,
}

/// The steps of a round, in order. `Orders` and `Play` repeat until the Warrior's turn is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Commit,
    Roll,
    Orders,
    Play(Order),
    Attacks,
    Hazards,
    Outcome,
    Over {
        won: bool,
    },
}

/// Everything about a fight that belongs to no one fighter.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub round: u32,
    pub phase: Phase,
    /// The first place and the last.
    pub walls: [Position; 2],
    pub hand: [Option<u8>; HAND],
    pub rerolls: u8,
    /// The round in which each of the Warrior's actions can next be used.
    pub ready: [u16; MOST_ACTIONS],
    pub traps: [Option<Trap>; Position::COUNT],
    /// The slot of a die that cannot be spent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: Option<u8>,
    /// The barrels that will blow up at the end of this round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lit: Places,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blown: Places,
    /// How many of the reinforcements have come.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arrived: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cart_damage: u8,
    /// Whether any foe has left the fight alive.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_fled: bool,
}

impl Field {
    pub fn floor(&self) -> Places {
        Places::between(self.walls[0].0, self.walls[1].0)
    }

    pub fn width(&self) -> i32 {
        self.walls[1].0 - self.walls[0].0 + 1
    }

    /// Each die's slot in the hand, and its face.
    pub fn dice(&self) -> impl Iterator<Item = (u8, u8)> + use<> {
        (0..).zip(self.hand).filter_map(|(slot, face)| Some((slot, face?)))
    }

    /// Those that can be spent.
    pub fn free_dice(&self) -> impl Iterator<Item = (u8, u8)> + use<> {
        let locked = self.locked;
        self.dice().filter(move |&(slot, _)| locked != Some(slot))
    }

    pub fn highest_free_die(&self) -> Option<u8> {
        self.free_dice().max_by_key(|&(_, face)| face).map(|(slot, _)| slot)
    }

    pub fn free_face(&self, slot: u8) -> Option<u8> {
        self.face(slot).filter(|_| self.locked != Some(slot))
    }

    pub fn face(&self, slot: u8) -> Option<u8> {
        *self.hand.get(usize::from(slot))?
    }

    pub fn free_slot(&self) -> Option<u8> {
        (0..HAND as u8).find(|&slot| self.face(slot).is_none())
    }

    pub fn trap(&self, place: Position) -> Option<Trap> {
        *self.traps.get(place.0 as usize)?
    }

    pub fn won(&self) -> Option<bool> {
        if let Phase::Over { won } = self.phase { Some(won) } else { None }
    }
}

/// A whole fight by value, with no entities and no dice. A seat with no hit points is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub fighters: [Fighter; Seat::ALL.len()],
    pub field: Field,
}

impl Index<Seat> for State {
    type Output = Fighter;

    fn index(&self, who: Seat) -> &Fighter {
        &self.fighters[who.index()]
    }
}

impl IndexMut<Seat> for State {
    fn index_mut(&mut self, who: Seat) -> &mut Fighter {
        &mut self.fighters[who.index()]
    }
}
