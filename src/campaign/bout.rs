//! The fight that a run is in.

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use crate::{
    battle::{self, fight::Journal},
    replay::FightReplay,
    rules::fight::{Cup, Event, Fight, Order, Phase, Seat, State, Table},
};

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
        let mut bout = Self { state: replay.fight().start(), dice: replay.cup(), replay };
        bout.run_on();
        bout
    }

    pub fn fight(&self) -> &Fight {
        self.replay.fight()
    }

    /// Spawns it as entities, with its journal so far.
    pub fn spawn(&self, world: &mut World) {
        battle::fight::begin(world, self.fight(), &self.state, self.dice);
        world.insert_resource(Journal(self.replay.events().cloned().collect()));
    }

    /// Has the turn systems carry out `order` on its entities, and takes up what they leave.
    pub fn play_in(&mut self, world: &mut World, order: Order) {
        let told = world.resource::<Journal>().0.len();
        if let Ok(left) = battle::fight::play(world, order) {
            (self.state, self.dice) = left;
            let news = &world.resource::<Journal>().0[told..];
            news.iter().for_each(|event| self.replay.add(event.clone()));
        }
    }

    pub(super) fn play(&mut self, order: Order) {
        if self.replay.fight().give_order(&mut self.state, order).is_ok() {
            self.run_on();
        }
    }

    fn run_on(&mut self) {
        let (fight, mut events) = (self.replay.fight(), Vec::new());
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
        let agrees = followed == self.state && self.dice.seed == self.replay.cup().seed;
        (agrees && goes_on && only_foes_intend && self.replay.won().is_none())
            .then_some(())
            .ok_or("its fight does not follow from its rounds".into())
    }
}
