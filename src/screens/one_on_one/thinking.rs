//! Lets a script, or a brain that searches, think off the frame.

use bevy::prelude::{Component, Entity, With, World};
use serde::{Deserialize, Serialize};

use crate::{
    battle::{self, Controller, ThinksElsewhere},
    brains::{Commander, Mind},
    platform::{IN_BROWSER, Job, JobSlot, Progress, Request},
    rules::{Field, FighterId, Order, Rules, Snapshot},
    stage::give_order,
};

#[derive(Serialize, Deserialize)]
struct Think {
    mind: Mind,
    who: FighterId,
    rules: Rules,
    battle: Snapshot,
}

impl Request for Think {
    type Answer = (Mind, Order);

    fn run(mut self, _: &Progress) -> (Mind, Order) {
        let order = self.mind.choose(self.who, &self.rules, &self.battle);
        (self.mind, order)
    }
}

/// Tells a program how its battle ended.
#[derive(Serialize, Deserialize)]
struct Finish(Mind, FighterId, Field);

impl Request for Finish {
    type Answer = ();

    fn run(mut self, _: &Progress) {
        self.0.finish(self.1, &self.2);
    }
}

#[derive(Component)]
#[require(ThinksElsewhere)]
struct Thought(Option<Job<Think>>);

/// Takes those brains from the turn systems, when a battle has begun.
pub fn take_over(world: &mut World) {
    let mut slow = Vec::new();
    for (entity, mut controller) in world.query::<(Entity, &mut Controller)>().iter_mut(world) {
        if let Controller::Brain(mind) = &mut *controller
            && mind.ponders()
        {
            *mind = mind.clone().keeping_a_diary();
            slow.push((entity, Thought(None)));
        }
    }
    world.insert_batch(slow);
}

pub fn think(world: &mut World) {
    let Some(battle) = battle::sight(world) else { return };
    let (rules, field, mut orders) =
        (world.resource::<Rules>().clone(), *world.resource::<Field>(), Vec::new());
    for (&who, mut controller, mut thought) in
        world.query::<(&FighterId, &mut Controller, &mut Thought)>().iter_mut(world)
    {
        if let Some((mind, order)) = thought.0.take_answer() {
            *controller = Controller::Brain(mind);
            orders.push((who, order));
        } else if let Some(mind) =
            controller.brain().filter(|_| thought.0.is_none() && rules.awaits(&field, who))
        {
            thought.0 =
                Some(Job::start(Think { mind: mind.clone(), who, rules: rules.clone(), battle }));
        }
    }
    if field.outcome().is_some() {
        finish(world, field);
    }
    orders.into_iter().for_each(|(who, order)| give_order::<Rules>(world, who.into(), order));
}

fn finish(world: &mut World, field: Field) {
    let mut thinkers = world.query_filtered::<(Entity, &FighterId, &Controller), With<Thought>>();
    let minds: Vec<_> = thinkers
        .iter(world)
        .map(|(entity, &who, own)| (entity, who, own.brain().cloned()))
        .collect();
    for (entity, who, mind) in minds {
        world.entity_mut(entity).remove::<Thought>();
        // It runs to its end, though no one waits for it.
        drop(mind.filter(|_| !IN_BROWSER).map(|mind| Job::start(Finish(mind, who, field))));
    }
}
