//! What lies on the stage's floor: traps, the ground's features and the cart.

use bevy::prelude::*;

use super::marks::things_on;
use crate::{
    modes::campaign::{current_run::FIGHT, view::FightView},
    rules::Position,
    stage::{Drawn, OnStage, Step, depth},
};

/// A part of the effects' drawing, on a place.
#[derive(Component, Clone, Copy, PartialEq)]
struct Prop {
    part: &'static str,
    place: Position,
    sense: f32,
    /// In a drawing's units.
    lift: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, lay_props.in_set(Step::Fit).run_if(in_state(FIGHT)));
}

fn props(view: &FightView) -> Vec<Prop> {
    let (fight, field) = (view.fight(), &view.field);
    let things = field.floor().iter().flat_map(|place| {
        things_on(fight, field, place).map(move |(part, sense)| Prop {
            part,
            place,
            sense,
            lift: 0.0,
        })
    });
    things
        .chain(field.lit.iter().map(|place| Prop { part: "flame", place, sense: 1.0, lift: 112.0 }))
        .collect()
}

fn lay_props(mut commands: Commands, view: Res<FightView>, laid: Query<(Entity, &Prop)>) {
    let (wanted, ground) = (props(&view), view.ground());
    for (entity, _) in laid.iter().filter(|(_, prop)| !wanted.contains(prop)) {
        commands.entity(entity).despawn();
    }
    for (layer, &prop) in wanted.iter().enumerate() {
        if !laid.iter().any(|(_, &laid)| laid == prop) {
            let at = Vec3::new(
                ground.x(prop.place),
                prop.lift * ground.size(),
                depth::WALLS + 0.01 * layer as f32,
            );
            let scale = Vec3::new(prop.sense, 1.0, 1.0) * ground.size();
            commands.spawn((
                OnStage,
                prop,
                Drawn::effect(prop.part),
                Transform::from_translation(at).with_scale(scale),
            ));
        }
    }
}
