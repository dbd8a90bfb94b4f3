//! What every game that is fought on entities has.

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use super::Controller;
use crate::rules::{Game, IllegalOrder, Rules, Seat};

/// Every event of the battle so far. Watchers keep their own place in it.
#[derive(Resource)]
pub struct Journal<G: Game = Rules>(pub Vec<G::Event>);

/// The turn systems of the battle that is being fought.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn;

pub trait Live: Game {
    /// A copy of the components and the field, if a battle is being fought.
    fn snapshot(world: &mut World) -> Option<Self::State>;

    /// From outside the turn systems: a person's, or one that was thought out elsewhere.
    fn take_order(world: &mut World, who: Seat, order: Self::Order) -> Result<(), IllegalOrder>;

    /// Plays to the end of a turn, or as far as it can without an order.
    fn advance(world: &mut World) {
        world.run_schedule(Turn);
    }
}

/// Clears away any battle that was there, for one with these turn `systems` and `events` so far.
pub fn prepare<G: Game, M>(
    world: &mut World,
    systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    events: Vec<G::Event>,
) {
    end(world);
    let mut schedule = Schedule::new(Turn);
    schedule.set_executor(SingleThreadedExecutor::new()).add_systems(systems.chain());
    world.add_schedule(schedule);
    world.insert_resource(Journal::<G>(events));
}

/// Despawns the fighters.
pub fn end(world: &mut World) {
    let fighters: Vec<Entity> =
        world.query_filtered::<Entity, With<Controller>>().iter(world).collect();
    for fighter in fighters {
        world.despawn(fighter);
    }
}
