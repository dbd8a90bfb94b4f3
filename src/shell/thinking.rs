//! Lets a script, or a brain that searches, think off the frame.

use bevy::prelude::*;

use super::{Job, is_live};
use crate::{
    battle,
    brains::Mind,
    rules::{Field, FighterId, Order, Rules},
};

/// In place of a fighter's `Mind`, so that the turn systems wait for it as they would for a person.
#[derive(Component)]
pub struct Thinker {
    pub mind: Mind,
    thought: Option<Job<(Mind, Order)>>,
}

pub fn plugin(app: &mut App) {
    app.add_observer(take_over).add_systems(PostUpdate, think.run_if(is_live));
}

fn take_over(added: On<Add, Mind>, mut commands: Commands, minds: Query<&Mind>) {
    if let Some(mind) = minds.get(added.entity).ok().filter(|mind| mind.ponders()) {
        commands
            .entity(added.entity)
            .remove::<Mind>()
            .insert(Thinker { mind: mind.clone().keeping_a_diary(), thought: None });
    }
}

fn think(
    mut commands: Commands,
    rules: Res<Rules>,
    field: Res<Field>,
    mut thinkers: Query<(Entity, &FighterId, &mut Thinker)>,
) {
    for (entity, &id, mut thinker) in &mut thinkers {
        if let Some((mind, order)) = thinker.thought.as_ref().and_then(Job::result).cloned() {
            *thinker = Thinker { mind, thought: None };
            commands.queue(move |world: &mut World| order_and_advance(world, id, order));
        } else if thinker.thought.is_none() && rules.awaits(&field, id) {
            let (rules, mut mind) = (rules.clone(), thinker.mind.clone());
            commands.queue(move |world: &mut World| {
                let thought = battle::sight(world).map(|battle| {
                    Job::start(move || {
                        let order = mind.choose(id, &rules, &battle);
                        (mind, order)
                    })
                });
                if let Some(mut thinker) = world.get_mut::<Thinker>(entity) {
                    thinker.thought = thought;
                }
            });
        }
    }
}

pub fn order_and_advance(world: &mut World, id: FighterId, order: Order) {
    if let Err(refusal) = battle::give_order(world, id, order) {
        warn!("{order:?}: {refusal}");
    }
    battle::advance(world);
}
