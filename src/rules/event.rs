//! What the rules report. Each event carries its rolls and the values that resulted.

use serde::{Deserialize, Serialize};

use super::{
    Fighter, FighterId, HitPoints, Order, Outcome, Position, Roll,
    arena::{Shell, Slot},
    duel::{ActionId, Duel},
};

/// Replays store these, so a name that changes here needs a migration there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    HitPointsRolled {
        fighter: FighterId,
        roll: Roll,
    },
    RoundBegan {
        round: u32,
    },
    /// `first` is `None` on a tie, which is rolled again.
    Initiative {
        rolls: [u32; 2],
        first: Option<FighterId>,
    },
    /// `check` is the d20, and `damage` is `None` on a miss.
    Attacked {
        actor: FighterId,
        target: FighterId,
        action: ActionId,
        check: u32,
        damage: Option<Roll>,
        #[serde(rename = "hit_points")]
        target_left: HitPoints,
    },
    Healed {
        actor: FighterId,
        action: ActionId,
        roll: Roll,
        regained: i64,
        #[serde(rename = "hit_points")]
        actor_left: HitPoints,
    },
    /// `ordered` is the move before any blocking.
    Moved {
        actor: FighterId,
        ordered: i32,
        from: Position,
        to: Position,
        cost: i64,
        #[serde(rename = "hit_points")]
        actor_left: HitPoints,
    },
    Fired {
        actor: FighterId,
        target: FighterId,
        roll: u32,
        distance: i32,
        damage: i64,
        #[serde(rename = "hit_points")]
        target_left: HitPoints,
    },
    /// The Arena's events begin here. Both orders are shown, whether or not they come to pass.
    Ordered {
        orders: [Order; 2],
    },
    /// An action begins. It is `ready` again in that round.
    Used {
        actor: FighterId,
        action: Slot,
        ready: u16,
    },
    Displaced {
        fighter: FighterId,
        from: Position,
        to: Position,
        by: Force,
    },
    Aimed {
        actor: FighterId,
        action: Slot,
        aim: Aim,
    },
    /// For the roll's total and the `bonus`.
    Wounded {
        /// Whose dice they were.
        actor: FighterId,
        target: FighterId,
        harm: Harm,
        roll: Roll,
        bonus: i32,
        #[serde(rename = "hit_points")]
        target_left: HitPoints,
    },
    Mended {
        actor: FighterId,
        roll: Roll,
        bonus: i32,
        regained: i64,
        #[serde(rename = "hit_points")]
        actor_left: HitPoints,
    },
    Lobbed {
        actor: FighterId,
        shell: Shell,
    },
    Landed {
        actor: FighterId,
        shell: Shell,
    },
    /// Each now stands that many `metres` in.
    WallsClosed {
        metres: u8,
    },
    /// One of the orders is a forfeit, or both are, so neither is carried out.
    Forfeited {
        orders: [Order; 2],
    },
    Ended {
        outcome: Outcome,
    },
}

/// What moved a fighter that did not walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Force {
    Run,
    Blow,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Short,
    Guarded,
    BrokeGuard,
    Rolled { check: u32, needs: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    Blow,
    Riposte,
    Shell,
    Wall,
}

impl Aim {
    pub fn hits(self) -> bool {
        match self {
            Self::Short | Self::Guarded => false,
            Self::BrokeGuard => true,
            Self::Rolled { check, needs } => check >= needs,
        }
    }
}

impl Event {
    /// Whose hit points this event set, and to what.
    pub fn hit_points(&self) -> Option<(FighterId, HitPoints)> {
        match *self {
            Self::HitPointsRolled { fighter, ref roll } => {
                Some((fighter, HitPoints::full(roll.total.into())))
            }
            Self::Attacked { target, target_left, .. }
            | Self::Fired { target, target_left, .. }
            | Self::Wounded { target, target_left, .. } => Some((target, target_left)),
            Self::Healed { actor, actor_left, .. }
            | Self::Moved { actor, actor_left, .. }
            | Self::Mended { actor, actor_left, .. } => Some((actor, actor_left)),
            _ => None,
        }
    }

    /// The order of `id`'s that this event shows, if any. The duel's Mugwump is given none.
    pub fn order(&self, id: FighterId) -> Option<Order> {
        match *self {
            Self::Attacked { actor: Duel::WARRIOR, action, .. } if id == Duel::WARRIOR => {
                Some(Order::Act(action))
            }
            Self::Moved { actor, ordered, .. } if actor == id => Some(Order::Move(ordered)),
            Self::Fired { actor, .. } if actor == id => Some(Order::Fire),
            Self::Ordered { orders } | Self::Forfeited { orders } => Some(orders[id]),
            _ => None,
        }
    }

    /// Brings a watcher's copy of the fighters up to date. No rule is run.
    pub fn apply(&self, fighters: &mut [Fighter; 2]) {
        if let Some((id, hit_points)) = self.hit_points() {
            fighters[id].hit_points = hit_points;
        }
        if let Self::Moved { actor: fighter, to, .. } | Self::Displaced { fighter, to, .. } = *self
        {
            fighters[fighter].position = to;
        }
    }
}

/// Where events go.
pub trait Sink {
    /// Whether single dice are worth collecting. Skipping them spares bulk runs an allocation.
    const WANTS_FACES: bool;

    fn emit(&mut self, event: Event);
}

impl Sink for Vec<Event> {
    const WANTS_FACES: bool = true;

    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}

pub struct Discard;

impl Sink for Discard {
    const WANTS_FACES: bool = false;

    #[inline]
    fn emit(&mut self, _: Event) {}
}
