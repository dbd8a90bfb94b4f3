//! What a fighter can do, as data.

use serde::{Deserialize, Serialize};

use super::{HAND_DIE, ROUND_LIMIT, TO_HIT, is_default};
use crate::rules::Dice;

/// A sum of these parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Amount {
    /// Times the die that is spent.
    #[serde(skip_serializing_if = "is_default")]
    pub die: u8,
    /// Times its user's guard.
    #[serde(skip_serializing_if = "is_default")]
    pub guard: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub roll: Option<Dice>,
    #[serde(skip_serializing_if = "is_default")]
    pub plus: u8,
}

impl Amount {
    pub fn is_nothing(self) -> bool {
        is_default(&self)
    }

    /// All but the roll.
    pub fn fixed(self, face: u8, guard: i32) -> i32 {
        i32::from(self.die) * i32::from(face) + i32::from(self.guard) * guard + i32::from(self.plus)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Moves as many metres as the die, over anyone in the way, and strikes those that it passes.
    #[default]
    Step,
    /// Runs at the first fighter within `reach`, and strikes it.
    Lunge {
        reach: u8,
    },
    /// Strikes the first fighter within `reach`.
    Shot {
        reach: u8,
    },
    /// Strikes everyone within `reach`.
    Sweep {
        reach: u8,
    },
    /// Strikes everyone within `reach`, on both sides.
    Ring {
        reach: u8,
    },
    /// Comes down over guards and plating. The Warrior's flies as many metres as the die.
    Lob {
        radius: u8,
    },
    /// Strikes every second place, on both sides, from the one next to it.
    Stripes,
    /// Strikes everyone further off than `safe`, on both sides.
    Beyond {
        safe: u8,
    },
    /// Strikes the Warrior wherever he is.
    Seek,
    /// Runs on the way that it faces, over anyone, and leaves the fight at the wall.
    Flee {
        metres: u8,
    },
    Guard,
    Heal,
    /// Heals whichever foe is most hurt.
    Repair,
    /// Makes a foe of that kit.
    Build {
        kit: u8,
    },
    /// Turns the die over.
    Flip,
    /// Makes two dice of it.
    Split,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Action {
    pub name: String,
    /// Names its emblem.
    pub icon: String,
    /// Names its poses, sound and effects.
    pub style: String,
    pub effect: Effect,
    /// Damage, guard or healing.
    #[serde(skip_serializing_if = "is_default")]
    pub amount: Amount,
    /// The faces that the Warrior may spend on it. With none, any.
    #[serde(skip_serializing_if = "is_default")]
    pub faces: Vec<u8>,
    /// The lowest d20 that hits. At 0 none is rolled.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: u8,
    /// Rounds after this one in which it cannot be used.
    #[serde(skip_serializing_if = "is_default")]
    pub rests: u8,
    /// May be used again in the same round.
    #[serde(skip_serializing_if = "is_default")]
    pub repeats: bool,
    /// Comes before any foe, whatever the die.
    #[serde(skip_serializing_if = "is_default")]
    pub quick: bool,
    /// Comes as soon as a die this much lower would.
    #[serde(skip_serializing_if = "is_default")]
    pub haste: u8,
    /// Guard for the Warrior, before any foe acts.
    #[serde(skip_serializing_if = "is_default")]
    pub guards: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub shove: Amount,
    #[serde(skip_serializing_if = "is_default")]
    pub burn: Amount,
    #[serde(skip_serializing_if = "is_default")]
    pub pulls: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub swaps: bool,
    /// Cancels its target's intent.
    #[serde(skip_serializing_if = "is_default")]
    pub stuns: bool,
    /// Takes the Warrior's highest die.
    #[serde(skip_serializing_if = "is_default")]
    pub steals: bool,
    /// Ignores guard and plating.
    #[serde(skip_serializing_if = "is_default")]
    pub pierces: bool,
    /// Leaves its damage lying on each place that is empty.
    #[serde(skip_serializing_if = "is_default")]
    pub traps: bool,
    /// Destroys its user.
    #[serde(skip_serializing_if = "is_default")]
    pub bursts: bool,
}

impl Action {
    pub fn takes(&self, face: u8) -> bool {
        self.faces.is_empty() || self.faces.contains(&face)
    }

    pub fn strikes(&self) -> bool {
        match self.effect {
            Effect::Step => !self.amount.is_nothing(),
            Effect::Ring { .. } | Effect::Stripes | Effect::Beyond { .. } | Effect::Seek => true,
            _ => self.has_side(),
        }
    }

    /// Whether it does its target any harm, now or later.
    pub fn hurts(&self) -> bool {
        self.strikes() && [self.amount, self.burn, self.shove].iter().any(|part| !part.is_nothing())
    }

    pub fn is_plain_step(&self) -> bool {
        self.effect == Effect::Step && !self.strikes()
    }

    /// Whether it goes left or right.
    pub fn has_side(&self) -> bool {
        matches!(
            self.effect,
            Effect::Step
                | Effect::Lunge { .. }
                | Effect::Shot { .. }
                | Effect::Sweep { .. }
                | Effect::Lob { .. }
        )
    }

    /// Whether guard and plating are no use against it.
    pub fn bypasses(&self) -> bool {
        self.pierces || matches!(self.effect, Effect::Lob { .. })
    }

    /// Whether it only changes a die, which stays in the hand.
    pub fn is_trick(&self) -> bool {
        matches!(self.effect, Effect::Flip | Effect::Split)
    }

    pub fn is_quick(&self) -> bool {
        self.quick || self.effect == Effect::Guard || self.is_trick()
    }

    pub fn is_once_a_fight(&self) -> bool {
        u32::from(self.rests) >= ROUND_LIMIT
    }

    pub fn chance(&self) -> f64 {
        chance_of(self.needs)
    }

    pub(super) fn is_sound(&self, kits: usize) -> bool {
        let effect_fits = match self.effect {
            Effect::Build { kit } => (1..kits).contains(&kit.into()),
            // Or a turn could go on for ever.
            Effect::Flip => !self.repeats,
            Effect::Split => !self.repeats && !self.takes(1),
            _ => true,
        };
        effect_fits
            && self.faces.iter().all(|&face| HAND_DIE.has(face.into()))
            && u32::from(self.needs) <= TO_HIT.sides()
            && self.amount.roll.is_none_or(is_small)
            && self.shove.roll.or(self.burn.roll).is_none()
    }
}

/// That a d20 reaches `needs`.
pub fn chance_of(needs: u8) -> f64 {
    f64::from(TO_HIT.sides() + 1 - u32::from(needs.max(1))) / f64::from(TO_HIT.sides())
}

/// The face underneath.
pub fn flipped(face: u8) -> u8 {
    HAND_DIE.sides() as u8 + 1 - face
}

/// The next face up, and after the highest the lowest.
pub fn wound_up(face: u8) -> u8 {
    face % HAND_DIE.sides() as u8 + 1
}

pub fn halves(face: u8) -> [u8; 2] {
    [face.div_ceil(2), face / 2]
}

/// Keeps a forecast's every outcome countable.
fn is_small(dice: Dice) -> bool {
    dice.highest() <= 18
}
