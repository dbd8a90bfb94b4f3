//! The Arena's walls, and the lights in its floor.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    Framing, Shown, Step,
    clock::Clock,
    puppet::size_on_the_line,
    scene::{OnStage, depth},
    script::{METRE, stage_x},
    sprites::Drawn,
};
use crate::{
    rules::{FighterId, Position},
    shell::{Screen, palette},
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
struct Tile(Position);

/// And how many metres in it is shown.
#[derive(Component)]
struct Wall(FighterId, f32);

pub fn plugin(app: &mut App) {
    app.init_resource::<Lit>().add_systems(
        Update,
        (light_tiles, move_walls).in_set(Step::Pose).run_if(in_state(Screen::Battle)),
    );
}

pub fn spawn(commands: &mut Commands) {
    for place in Position::all() {
        commands.spawn((
            OnStage,
            Tile(place),
            Sprite::sized(Vec2::new(METRE, 1.0)),
            Visibility::Hidden,
        ));
    }
    for side in FighterId::BOTH {
        commands.spawn((
            OnStage,
            Wall(side, 0.0),
            Drawn::effect("wall"),
            Transform::from_scale(Vec3::ZERO),
        ));
    }
}

fn light_tiles(
    shown: Res<Shown>,
    lit: Res<Lit>,
    framing: Res<Framing>,
    mut tiles: Query<(&Tile, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let (floor, squash) = (&shown.field.floor, framing.floor_depth());
    for (&Tile(place), mut sprite, mut transform, mut visibility) in &mut tiles {
        let light = match lit.0[place.0 as usize] {
            _ if !floor.has(place) => Some((palette::INK, 0.75, PLATE + NUMBER)),
            _ if floor.is_shelled(place) => Some((palette::RED.main, 0.8, PLATE)),
            light => light.map(|(colour, strength)| (colour, 0.2 + 0.7 * strength, PLATE)),
        };
        visibility.set_if_neq(if light.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some((colour, opacity, height)) = light {
            sprite.color = palette::on_stage(colour).with_alpha(opacity);
            transform.translation =
                Vec3::new(stage_x(place), squash * (PLATE - height) / 2.0, depth::LIGHTS);
            transform.scale =
                Vec3::new(if height > PLATE { 1.0 } else { 0.95 }, squash * height, 1.0);
        }
    }
}

fn move_walls(
    shown: Res<Shown>,
    clock: Res<Clock>,
    framing: Res<Framing>,
    mut walls: Query<(&mut Wall, &mut Transform)>,
) {
    let size = size_on_the_line(&framing);
    for (mut wall, mut transform) in &mut walls {
        wall.1 = wall.1.lerp(shown.field.floor.closed.into(), 1.0 - (-7.0 * clock.action).exp());
        let forward = wall.0.forward() as f32;
        let x =
            stage_x(Position::from_end(wall.0, 0)) + forward * (wall.1 * METRE - CLEARANCE * size);
        transform.translation = Vec3::new(x, 0.0, depth::WALLS);
        transform.scale = Vec3::new(0.85 * size * forward, 0.85 * size, 1.0);
    }
}
