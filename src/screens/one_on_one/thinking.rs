//! Lets a script, or a brain that searches, think off the frame.

use bevy::prelude::{Component, Entity, World};
use serde::{Deserialize, Serialize};

use crate::{
    battle::{self, Controller, ThinksElsewhere},
    brains::Mind,
    platform::{Job, JobSlot, Progress, Request},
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
    orders.into_iter().for_each(|(who, order)| give_order::<Rules>(world, who.into(), order));
}
