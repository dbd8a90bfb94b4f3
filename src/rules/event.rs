//! What the rules report. Each event carries its rolls and the values that resulted.

use serde::{Deserialize, Serialize};

use super::{
    Fighter, FighterId, HitPoints, Order, Outcome, Position, Roll,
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
    Ended {
        outcome: Outcome,
    },
}

impl Event {
    /// Whose hit points this event set, and to what.
    pub fn hit_points(&self) -> Option<(FighterId, HitPoints)> {
        match *self {
            Self::HitPointsRolled { fighter, ref roll } => {
                Some((fighter, HitPoints::full(roll.total.into())))
            }
            Self::Attacked { target, target_left, .. }
            | Self::Fired { target, target_left, .. } => Some((target, target_left)),
            Self::Healed { actor, actor_left, .. } | Self::Moved { actor, actor_left, .. } => {
                Some((actor, actor_left))
            }
            Self::RoundBegan { .. } | Self::Initiative { .. } | Self::Ended { .. } => None,
        }
    }

    /// Whose order this event carried out, and what it was. The Mugwump is given none.
    pub fn order(&self) -> Option<(FighterId, Order)> {
        match *self {
            Self::Attacked { actor: Duel::WARRIOR, action, .. } => {
                Some((Duel::WARRIOR, Order::Act(action)))
            }
            Self::Moved { actor, ordered, .. } => Some((actor, Order::Move(ordered))),
            Self::Fired { actor, .. } => Some((actor, Order::Fire)),
            _ => None,
        }
    }

    /// Brings a watcher's copy of the fighters up to date. No rule is run.
    pub fn apply(&self, fighters: &mut [Fighter; 2]) {
        if let Some((id, hit_points)) = self.hit_points() {
            fighters[id].hit_points = hit_points;
        }
        if let Self::Moved { actor, to, .. } = *self {
            fighters[actor].position = to;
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
