//! Which game is being played: its phases in order, and its legal orders.

use std::sync::Arc;

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    Draw, Event, Field, FighterId, Order, Outcome, Phase, Rolls, Sink, Stats, Table,
    duel::{ActionId, Duel},
    notation::shared,
    robowar,
};

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Rules {
    Duel(#[serde(with = "shared")] Arc<Duel>),
    Robowar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalOrder {
    #[error("no order is wanted from that fighter now")]
    OutOfTurn,
    #[error("that fighter cannot give that order")]
    Impossible,
}

impl Rules {
    pub fn duel(&self) -> Option<&Arc<Duel>> {
        match self {
            Self::Duel(duel) => Some(duel),
            Self::Robowar => None,
        }
    }

    /// Runs `phase` if it is due, and moves on unless it is still waiting for an order.
    /// Inlined, so that a caller that names its phases gets only their code.
    #[inline(always)]
    pub fn run_if_due(&self, phase: Phase, table: &mut Table<impl Rolls, impl Sink>) {
        if table.field.phase != phase {
            return;
        }
        table.field.phase = match phase {
            Phase::Muster => {
                if let Self::Duel(duel) = self {
                    duel.roll_hit_points(table);
                }
                Phase::Initiative
            }
            Phase::Initiative => {
                table.field.orders = [None; 2];
                match self {
                    Self::Duel(duel) => duel.pass_turn(table),
                    Self::Robowar => table.begin_round(),
                }
                Phase::Orders
            }
            Phase::Orders
                if self.awaits(table.field, FighterId::LEFT)
                    || self.awaits(table.field, FighterId::RIGHT) =>
            {
                Phase::Orders
            }
            Phase::Orders => Phase::Movement,
            Phase::Movement => {
                if let Self::Robowar = self {
                    robowar::settle_moves(table);
                }
                Phase::Attacks
            }
            Phase::Attacks => {
                match self {
                    Self::Duel(duel) => duel.act(table),
                    Self::Robowar => robowar::land_missiles(table),
                }
                Phase::Outcome
            }
            Phase::Outcome => match self.outcome(table) {
                Some(outcome) => {
                    table.events.emit(Event::Ended { outcome });
                    Phase::Over(outcome)
                }
                None => Phase::Initiative,
            },
            over @ Phase::Over(_) => over,
        };
    }

    /// Runs whichever phase is due.
    pub fn run_phase(&self, table: &mut Table<impl Rolls, impl Sink>) {
        self.run_if_due(table.field.phase, table);
    }

    /// Whether the turn cannot go on until this fighter has given an order.
    #[inline(always)]
    pub fn awaits(&self, field: &Field, id: FighterId) -> bool {
        let chooses = match self {
            Self::Duel(_) => id == Duel::WARRIOR && field.actor == Some(id),
            Self::Robowar => true,
        };
        chooses && field.phase == Phase::Orders && field.orders[id].is_none()
    }

    /// The one list of orders that buttons and brains choose from.
    pub fn legal_orders(&self, stats: Stats) -> impl Iterator<Item = Order> + Clone {
        let actions = ActionId::OF[Duel::WARRIOR].iter().copied().map(Order::Act);
        let moves = (-stats.speed()..=stats.speed()).map(Order::Move);
        actions.chain([Order::Fire]).chain(moves).filter(move |&order| self.allows(stats, order))
    }

    #[inline(always)]
    fn allows(&self, stats: Stats, order: Order) -> bool {
        match (self, order) {
            (Self::Duel(_), Order::Act(action)) => action.owner() == Duel::WARRIOR,
            (Self::Robowar, Order::Fire) => true,
            (Self::Robowar, Order::Move(metres)) => {
                (-stats.speed()..=stats.speed()).contains(&metres)
            }
            _ => false,
        }
    }

    #[inline(always)]
    pub fn give_order(
        &self,
        table: &mut Table<impl Rolls, impl Sink>,
        id: FighterId,
        order: Order,
    ) -> Result<(), IllegalOrder> {
        if !self.awaits(table.field, id) {
            return Err(IllegalOrder::OutOfTurn);
        }
        if !self.allows(*table.fighters[id].stats, order) {
            return Err(IllegalOrder::Impossible);
        }
        table.field.orders[id] = Some(order);
        Ok(())
    }

    /// A death outranks any limit on the battle's length.
    #[inline(always)]
    fn outcome(&self, table: &Table<impl Rolls, impl Sink>) -> Option<Outcome> {
        match (table.each(|fighter| fighter.hit_points.is_alive()), self) {
            ([true, false], _) => Some(Outcome::Victory(FighterId::LEFT)),
            ([false, true], _) => Some(Outcome::Victory(FighterId::RIGHT)),
            ([false, false], _) => Some(Outcome::Draw(Draw::BothDead)),
            ([true, true], Self::Robowar) => robowar::limit_reached(table.field).map(Outcome::Draw),
            ([true, true], Self::Duel(_)) => None,
        }
    }
}
