//! The Arena's walls, and the lights in its floor.

use bevy::prelude::{
    Commands, Component, DetectChangesMut, FloatExt, Query, Res, Resource, Sprite, Transform, Vec3,
    Visibility,
};
use bevy_egui::egui::Color32;

use crate::{
    app::palette,
    rules::{FighterId, Position},
    screens::{
        one_on_one::{View, stage_x},
        size_on_the_line,
    },
    stage::{Clock, Drawn, Framing, METRE, OnStage, depth, visible_if},
};

/// A plate of the floor, which lies on the ground line, and the number under it.
const PLATE: f32 = 38.0;
const NUMBER: f32 = 34.0;
/// From a fighter's mark to the wall at its back, in its drawing's units.
const CLEARANCE: f32 = 125.0;

/// What a previewed order covers: a colour for each place, and its strength from 0 to 1.
#[derive(Resource, Default, PartialEq)]
pub struct Lit(pub [Option<(Color32, f32)>; Position::COUNT]);

#[derive(Component)]
pub struct Tile(Position);

/// And how many metres it is seen to have moved in.
#[derive(Component)]
pub struct Wall(FighterId, f32);

pub fn spawn(commands: &mut Commands) {
    commands.insert_resource(Lit::default());
    for place in Position::all() {
        let sprite = Sprite::sized(bevy::math::vec2(METRE, 1.0));
        commands.spawn((OnStage, Tile(place), sprite, Visibility::Hidden));
    }
    for side in FighterId::BOTH {
        let unseen = Transform::from_scale(Vec3::ZERO);
        commands.spawn((OnStage, Wall(side, 0.0), Drawn::effect("wall"), unseen));
    }
}

pub fn light_tiles(
    view: Res<View>,
    lit: Res<Lit>,
    framing: Res<Framing>,
    mut tiles: Query<(&Tile, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let (floor, squash) = (&view.field.floor, framing.floor_depth());
    for (&Tile(place), mut sprite, mut transform, mut visibility) in &mut tiles {
        let light = match lit.0[place.0 as usize] {
            _ if !floor.has(place) => Some((palette::INK, 0.75, PLATE + NUMBER)),
            _ if floor.is_shelled(place) => Some((palette::RED.main, 0.8, PLATE)),
            light => light.map(|(colour, strength)| (colour, 0.2 + 0.7 * strength, PLATE)),
        };
        visibility.set_if_neq(visible_if(light.is_some()));
        if let Some((colour, opacity, height)) = light {
            sprite.color = palette::on_stage(colour, opacity);
            transform.translation =
                Vec3::new(stage_x(place), squash * (PLATE - height) / 2.0, depth::LIGHTS);
            transform.scale =
                Vec3::new(if height > PLATE { 1.0 } else { 0.95 }, squash * height, 1.0);
        }
    }
}

pub fn move_walls(
    view: Res<View>,
    clock: Res<Clock>,
    framing: Res<Framing>,
    mut walls: Query<(&mut Wall, &mut Transform)>,
) {
    let size = size_on_the_line(&framing);
    for (mut wall, mut transform) in &mut walls {
        wall.1 = wall.1.lerp(view.field.floor.closed.into(), 1.0 - (-7.0 * clock.action).exp());
        let forward = wall.0.forward() as f32;
        let x =
            stage_x(Position::from_end(wall.0, 0)) + forward * (wall.1 * METRE - CLEARANCE * size);
        transform.translation = Vec3::new(x, 0.0, depth::WALLS);
        transform.scale = Vec3::new(0.85 * size * forward, 0.85 * size, 1.0);
    }
}
