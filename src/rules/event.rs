//! What the rules report. Each event carries its rolls and the values that resulted.

use super::{Fighter, FighterId, HitPoints, Outcome, Position, Roll};

#[derive(Clone, Debug, PartialEq, Eq)]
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
        action: usize,
        check: u32,
        damage: Option<Roll>,
        target_left: HitPoints,
    },
    Healed {
        actor: FighterId,
        action: usize,
        roll: Roll,
        regained: i64,
        actor_left: HitPoints,
    },
    /// `ordered` is the move before any blocking.
    Moved {
        actor: FighterId,
        ordered: i32,
        from: Position,
        to: Position,
        cost: i64,
        actor_left: HitPoints,
    },
    Fired {
        actor: FighterId,
        target: FighterId,
        roll: u32,
        distance: i32,
        damage: i64,
        target_left: HitPoints,
    },
    Ended(Outcome),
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
            Self::RoundBegan { .. } | Self::Initiative { .. } | Self::Ended(_) => None,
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
