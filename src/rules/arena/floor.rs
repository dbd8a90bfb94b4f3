//! What an Arena battle has besides its fighters: walls, shells in the air, and spent actions.

use serde::{Deserialize, Serialize};

use super::{ACTIONS, Slot};
use crate::rules::{FighterId, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    /// Metres that each wall has moved in.
    pub closed: u8,
    /// By who threw it.
    pub shells: [Option<Shell>; 2],
    /// The round in which each action can next be used.
    pub ready: [[u16; ACTIONS]; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shell {
    pub action: Slot,
    pub place: Position,
    pub radius: u8,
    /// At the end of this round.
    pub lands: u32,
}

impl Shell {
    pub fn covers(self, place: Position) -> bool {
        self.place.distance_to(place) <= self.radius.into()
    }
}

impl Floor {
    /// The last place on a fighter's own side.
    pub fn wall(&self, id: FighterId) -> Position {
        Position::from_end(id, self.closed.into())
    }

    pub fn has(&self, place: Position) -> bool {
        (self.wall(FighterId::LEFT)..=self.wall(FighterId::RIGHT)).contains(&place)
    }

    pub fn is_shelled(&self, place: Position) -> bool {
        self.shells.iter().flatten().any(|shell| shell.covers(place))
    }

    /// Where `id` stops if it goes that many signed metres: at its wall, or next to its foe.
    pub fn stop(&self, id: FighterId, places: [Position; 2], metres: i32) -> Position {
        let forward = id.forward();
        let [back, front] = [self.wall(id).0, places[id.foe()].0 - forward];
        Position(
            forward * (forward * (places[id].0 + metres)).min(forward * front).max(forward * back),
        )
    }

    /// 0 if it can be used in `round`.
    pub fn rounds_to_wait(&self, id: FighterId, slot: Slot, round: u32) -> u32 {
        u32::from(self.ready[id][slot.index()]).saturating_sub(round)
    }
}
