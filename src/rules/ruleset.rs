//! Which one-against-one game is being played: its phases in order, and its legal orders.

use std::sync::Arc;

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    Draw, Event, Field, FighterId, Game, HitPoints, IllegalOrder, Match, Order, Outcome, Phase,
    Roller, Rolls, Seat, Sink, Snapshot, Stats, Table,
    arena::{self, Arena, Body, Numbers, Skill, Slot},
    duel::{ActionId, Duel},
    robowar,
};

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Rules {
    Duel(Arc<Duel>),
    Robowar,
    Arena(Arc<Arena>),
}

/// The two games that are fought on the line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ruleset {
    Classic,
    #[default]
    Arena,
}

/// A game on the line, with any numbers that house rules give the Arena.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineRules {
    pub ruleset: Ruleset,
    pub numbers: Option<Arc<Numbers>>,
}

impl From<Ruleset> for LineRules {
    fn from(ruleset: Ruleset) -> Self {
        Self { ruleset, numbers: None }
    }
}

impl Game for Rules {
    type State = Snapshot;
    type Order = Order;
    type Event = Event;
    type Dice = Roller;

    fn is_awaited(&self, state: &Snapshot, who: Seat) -> bool {
        who == who.team().into() && self.awaits(&state.field, who.team())
    }

    fn give(&self, play: &mut Match<Self>, who: Seat, order: Order) -> Result<(), IllegalOrder> {
        self.give_order(&mut play.state.table(&mut play.dice, &mut play.events), who.team(), order)
    }

    fn step(&self, play: &mut Match<Self>) {
        self.run_phase(&mut play.state.table(&mut play.dice, &mut play.events));
    }

    fn follow(state: &mut Snapshot, event: &Event) {
        state.follow(event);
        if let Event::Ended { outcome } = *event {
            state.field.phase = Phase::Over(outcome);
        }
    }

    fn is_between_rounds(&self, state: &Snapshot) -> bool {
        let has_second_turn = self.duel().is_some() && state.field.up_next.is_some();
        state.field.phase == Phase::Initiative && !has_second_turn
    }

    fn is_over(state: &Snapshot) -> bool {
        state.field.outcome().is_some()
    }

    fn round(state: &Snapshot) -> u32 {
        state.field.round
    }

    fn hit_points(state: &Snapshot, who: Seat) -> HitPoints {
        state.fighters[who.team()].hit_points
    }
}

impl Rules {
    pub fn duel(&self) -> Option<&Arc<Duel>> {
        match self {
            Self::Duel(duel) => Some(duel),
            _ => None,
        }
    }

    pub fn arena(&self) -> Option<&Arc<Arena>> {
        match self {
            Self::Arena(arena) => Some(arena),
            _ => None,
        }
    }

    pub fn bodies(&self) -> [Body; 2] {
        match self {
            Self::Duel(_) => [Body::Warrior, Body::Mugwump],
            Self::Robowar => [Body::Robot; 2],
            Self::Arena(arena) => arena.bodies(),
        }
    }

    /// On the line. A classic robot has only its missile.
    #[inline]
    pub fn skill(&self, id: FighterId, slot: Slot) -> Skill {
        self.arena().map_or(Skill::Missile, |arena| arena.action(id, slot).id)
    }

    /// Hit points as people read them.
    pub fn energy(&self, amount: i64) -> f64 {
        if matches!(self, Self::Robowar) { robowar::energy(amount) } else { amount as f64 }
    }

    /// After which a battle is a draw. A duel has none.
    #[inline(always)]
    pub fn round_limit(&self) -> Option<u32> {
        match self {
            Self::Duel(_) => None,
            Self::Robowar => Some(robowar::ROUND_LIMIT),
            Self::Arena(_) => Some(arena::ROUND_LIMIT),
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
                table.field.last_orders = std::mem::take(&mut table.field.orders);
                match self {
                    Self::Duel(duel) => duel.pass_turn(table),
                    Self::Robowar => table.begin_round(),
                    Self::Arena(arena) => arena.open_round(table),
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
                match self {
                    Self::Duel(_) => {}
                    Self::Robowar => robowar::settle_moves(table),
                    Self::Arena(arena) => arena.take_stances(table),
                }
                Phase::Attacks
            }
            Phase::Attacks => {
                match self {
                    Self::Duel(duel) => duel.act(table),
                    Self::Robowar => robowar::land_missiles(table),
                    Self::Arena(arena) => arena.carry_out_orders(table),
                }
                Phase::Hazards
            }
            Phase::Hazards => {
                if let Self::Arena(arena) = self {
                    arena.spring_hazards(table);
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

    /// The rest of a turn, once its orders are in. Naming each phase lets the compiler lay them out
    /// in one piece.
    #[inline(always)]
    pub fn finish_turn(&self, table: &mut Table<impl Rolls, impl Sink>) {
        self.run_if_due(Phase::Orders, table);
        self.run_if_due(Phase::Movement, table);
        self.run_if_due(Phase::Attacks, table);
        self.run_if_due(Phase::Hazards, table);
        self.run_if_due(Phase::Outcome, table);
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
            Self::Robowar | Self::Arena(_) => true,
        };
        chooses && field.phase == Phase::Orders && field.orders[id].is_none()
    }

    /// The one list of orders that buttons and brains choose from.
    pub fn legal_orders(
        &self,
        battle: &Snapshot,
        id: FighterId,
    ) -> impl Iterator<Item = Order> + Clone {
        let stats = battle.fighters[id].stats;
        let attacks = ActionId::OF[Duel::WARRIOR].iter().copied().map(Order::Act);
        let moves = (-stats.speed()..=stats.speed()).map(Order::Move);
        let orders = attacks.chain(Slot::ALL.map(Slot::order)).chain(moves);
        orders.filter(move |&order| self.allows(&battle.field, id, stats, order))
    }

    #[inline(always)]
    fn allows(&self, field: &Field, id: FighterId, stats: Stats, order: Order) -> bool {
        match (self, order) {
            (Self::Duel(_), Order::Act(action)) => action.owner() == Duel::WARRIOR,
            (Self::Duel(_), _) => false,
            (_, Order::Forfeit) => true,
            (_, Order::Move(metres)) => (-stats.speed()..=stats.speed()).contains(&metres),
            (Self::Robowar, _) => order == Order::Fire,
            (Self::Arena(_), _) => Slot::of(order)
                .is_some_and(|slot| field.floor.rounds_to_wait(id, slot, field.round) == 0),
        }
    }

    /// Once both orders are in, a forfeit ends the battle.
    #[inline(always)]
    pub fn give_order(
        &self,
        table: &mut Table<impl Rolls, impl Sink>,
        id: FighterId,
        order: Order,
    ) -> Result<(), IllegalOrder> {
        self.give_standing_order(table, id, order)?;
        if let (Some(outcome), [Some(left), Some(right)]) =
            (Self::forfeit(table.field), table.field.orders)
        {
            table.events.emit(Event::Forfeited { orders: [left, right] });
            table.events.emit(Event::Ended { outcome });
            table.field.phase = Phase::Over(outcome);
        }
        Ok(())
    }

    /// For a battle in which nobody can forfeit. Looking for one would slow its loop by a quarter.
    #[inline(always)]
    pub fn give_standing_order(
        &self,
        table: &mut Table<impl Rolls, impl Sink>,
        id: FighterId,
        order: Order,
    ) -> Result<(), IllegalOrder> {
        if !self.awaits(table.field, id) {
            return Err(IllegalOrder::OutOfTurn);
        }
        if !self.allows(table.field, id, *table.fighters[id].stats, order) {
            return Err(IllegalOrder::Impossible);
        }
        table.field.orders[id] = Some(order);
        Ok(())
    }

    /// How the battle ends, if either order is a forfeit.
    #[inline(always)]
    pub fn forfeit(field: &Field) -> Option<Outcome> {
        match (field.has_forfeited(FighterId::LEFT), field.has_forfeited(FighterId::RIGHT)) {
            (false, false) => None,
            (false, true) => Some(Outcome::Victory(FighterId::LEFT)),
            (true, false) => Some(Outcome::Victory(FighterId::RIGHT)),
            (true, true) => Some(Outcome::Draw(Draw::BothForfeited)),
        }
    }

    /// A death outranks any limit on the battle's length.
    #[inline(always)]
    fn outcome(&self, table: &Table<impl Rolls, impl Sink>) -> Option<Outcome> {
        match (table.each(|fighter| fighter.hit_points.is_alive()), self) {
            ([true, false], _) => Some(Outcome::Victory(FighterId::LEFT)),
            ([false, true], _) => Some(Outcome::Victory(FighterId::RIGHT)),
            ([false, false], _) => Some(Outcome::Draw(Draw::BothDead)),
            ([true, true], Self::Robowar)
                if table.field.quiet_rounds >= robowar::STALEMATE_ROUNDS =>
            {
                Some(Outcome::Draw(Draw::Stalemate))
            }
            ([true, true], _) => self
                .round_limit()
                .filter(|&limit| table.field.round >= limit)
                .map(|_| Outcome::Draw(Draw::RoundLimit)),
        }
    }
}
