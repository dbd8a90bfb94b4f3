//! The battle as ECS: fighters are entities, and turn systems run the rules on their components.

pub mod fight;
mod setup;
mod systems;
#[cfg(test)]
mod tests;

use bevy_ecs::{prelude::*, system::RunSystemOnce};

pub use setup::Setup;

use crate::rules::{Event, Field, FighterId, IllegalOrder, Order, Roller, Seed, Snapshot};

/// Every event of the battle so far. Watchers keep their own place in it.
#[derive(Resource, Default)]
pub struct Journal(pub Vec<Event>);

#[derive(Resource)]
struct BattleDice(Roller);

/// Spawns the fighters, in place of any battle that was there.
pub fn begin(world: &mut World, setup: &Setup, seed: Seed) {
    end(world);
    for (id, mind) in FighterId::BOTH.into_iter().zip(setup.minds(seed)) {
        let fighter = setup.fighters[id];
        let mut entity = world.spawn((id, fighter.hit_points, fighter.stats, fighter.position));
        if let Some(mind) = mind {
            entity.insert(mind);
        }
    }
    world.insert_resource(setup.rules.clone());
    world.insert_resource(Field::default());
    world.insert_resource(Journal::default());
    world.insert_resource(BattleDice(seed.dice()));
    world.add_schedule(systems::schedule());
}

/// Despawns the fighters.
pub fn end(world: &mut World) {
    let fighters: Vec<Entity> =
        world.query_filtered::<Entity, With<FighterId>>().iter(world).collect();
    for fighter in fighters {
        world.despawn(fighter);
    }
}

/// Plays to the end of a turn, or as far as it can without a person's order.
pub fn advance(world: &mut World) {
    world.run_schedule(systems::Turn);
}

/// Gives an order from outside the turn systems: a person's, or one that was thought out elsewhere.
pub fn give_order(world: &mut World, id: FighterId, order: Order) -> Result<(), IllegalOrder> {
    world
        .run_system_once_with(systems::take_order, (id, order))
        .unwrap_or(Err(IllegalOrder::OutOfTurn))
}

/// All that a person would see of the battle, if there is one.
pub fn sight(world: &mut World) -> Option<Snapshot> {
    world.run_system_once(systems::look).ok()
}
