//! The fight that a run is in.

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use crate::{
    battle::{self, Journal, Live},
    replay::{FightReplay, Record},
    rules::{
        Match, Seat,
        fight::{Board, Cup, Event, Fight, Order, Phase, State, Table},
    },
};

/// As it is saved, and as the simulator plays it. In the window its entities are played instead.
/// It holds its own numbers, so a later game's rebalancing leaves it as it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    /// As far as it has come.
    pub replay: FightReplay,
    pub state: State,
    pub dice: Cup,
}

impl Bout {
    pub fn begin(replay: FightReplay) -> Self {
        let Match { state, dice, .. } = replay.start();
        let mut bout = Self { state, dice, replay };
        bout.run_on();
        bout
    }

    pub fn fight(&self) -> &Fight {
        self.replay.rules()
    }

    /// Spawns it as entities, with its journal so far.
    pub fn spawn(&self, world: &mut World) {
        let so_far =
            Match { state: self.state, dice: self.dice, events: self.replay.events().collect() };
        battle::fight::begin(world, self.fight(), so_far);
    }

    /// Takes up all that has happened to its entities.
    pub fn catch_up_with(&mut self, world: &mut World) {
        let Some(state) = Fight::snapshot(world) else { return };
        (self.state, self.dice) = (state, *world.resource());
        let news = &world.resource::<Journal<Fight>>().0[self.replay.events().count()..];
        news.iter().for_each(|event| self.replay.add(event.clone()));
    }

    /// How many events came before the last order, unless a die has been rolled since.
    fn before_last_order(&self) -> Option<usize> {
        let news = self.replay.events().enumerate();
        let (index, last) = news
            .filter(|(_, event)| event.is_roll() || matches!(event, Event::Ordered { .. }))
            .last()?;
        (!last.is_roll()).then_some(index)
    }

    pub fn can_undo(&self) -> bool {
        self.before_last_order().is_some()
    }

    /// As before the last order. That threw no die, so the dice are as they were too.
    pub(super) fn undone(&self) -> Option<Self> {
        let replay = self.replay.cut_to(self.before_last_order()?);
        let mut state = replay.follow().ok()?;
        state.field.phase = Phase::Orders;
        Some(Self { replay, state, dice: self.dice })
    }

    pub(super) fn play(&mut self, order: Order) {
        if self.replay.rules().give_order(&mut self.state, order).is_ok() {
            self.run_on();
        }
    }

    fn run_on(&mut self) {
        let (fight, mut events) = (self.replay.rules(), Vec::new());
        let listener = |event: Event| events.push(event);
        Table { fight, state: &mut self.state, luck: &mut self.dice, listener }.run_on();
        events.into_iter().for_each(|event| self.replay.add(event));
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.replay.check_header()?;
        let mut followed = self.replay.follow()?;
        followed.field.phase = Phase::Orders;
        let goes_on = followed.decision().is_none();
        let only_foes_intend = Seat::ALL
            .iter()
            .all(|&who| followed[who].condition.intent.is_none() || followed.stands(who));
        let agrees = followed == self.state && self.dice.seed == self.replay.start().dice.seed;
        (agrees && goes_on && only_foes_intend && self.replay.won().is_none())
            .then_some(())
            .ok_or("its fight does not follow from its rounds".into())
    }
}
