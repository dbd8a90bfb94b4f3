//! Everything about a battle that belongs to no one fighter.

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    FighterId,
    arena::{Floor, Slot},
    duel::ActionId,
};

/// The steps of a turn, in order. A duel round is two turns; any other round is one, shared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Once, before the first turn.
    #[default]
    Muster,
    Initiative,
    Orders,
    Movement,
    Attacks,
    Hazards,
    Outcome,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Act(ActionId),
    Fire,
    /// In the Arena, any action but the first.
    Use(Slot),
    /// Signed metres: positive is toward place 19.
    Move(i32),
    /// What a script that fails is taken to have said. It is on no list of legal orders.
    Forfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Victory(FighterId),
    Draw(Draw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    BothDead,
    Stalemate,
    RoundLimit,
    BothForfeited,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub phase: Phase,
    /// Counted from 1; 0 before the first.
    pub round: u32,
    /// Whose turn it is in the duel, and who goes first in the Arena.
    pub actor: Option<FighterId>,
    /// Who lost the initiative and has yet to act.
    pub up_next: Option<FighterId>,
    /// This turn's orders so far.
    pub orders: [Option<Order>; 2],
    pub last_orders: [Option<Order>; 2],
    /// Rounds in a row that count toward a stalemate.
    pub quiet_rounds: u32,
    pub floor: Floor,
}

impl Field {
    /// The winner of the initiative, then the other.
    pub fn turn_order(&self) -> [FighterId; 2] {
        let first = self.actor.unwrap_or(FighterId::LEFT);
        [first, first.foe()]
    }

    #[inline(always)]
    pub fn has_forfeited(&self, id: FighterId) -> bool {
        matches!(self.orders[id], Some(Order::Forfeit))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }
}
