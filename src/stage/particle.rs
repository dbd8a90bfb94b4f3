//! Short-lived sprites that fly, swell and fade.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    Framing, Step,
    clock::Clock,
    scene::{OnStage, depth},
    sprites::Drawn,
};
use crate::{app::palette, store::Settings};

#[derive(Component, Clone, Copy)]
#[require(OnStage)]
pub struct Particle {
    pub at: Vec2,
    pub velocity: Vec2,
    /// Downward; below 0 it rises.
    pub gravity: f32,
    pub angle: f32,
    pub spin: f32,
    /// Its size at birth and at death. A negative width mirrors it.
    pub sizes: [Vec2; 2],
    pub tint: Color32,
    /// Above 1, it holds off its fading.
    pub opacity: f32,
    pub life: f32,
    pub age: f32,
    /// Whether it ignores the battle's speed.
    pub ambient: bool,
    /// Whether it is a flash, which reduced motion hides.
    pub glaring: bool,
    /// Added to the depth of all effects.
    pub layer: f32,
}

impl Particle {
    pub fn new(at: Vec2, life: f32, sizes: [f32; 2]) -> Self {
        Self {
            at,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            angle: 0.0,
            spin: 0.0,
            sizes: sizes.map(Vec2::splat),
            tint: palette::WHITE,
            opacity: 1.0,
            life,
            age: 0.0,
            ambient: false,
            glaring: false,
            layer: 0.0,
        }
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    pub fn turned_at_random(self) -> Self {
        Self { angle: rand::random_range(0.0..TAU), ..self }
    }

    pub fn facing(self, facing: f32) -> Self {
        Self { sizes: self.sizes.map(|size| size * Vec2::new(facing, 1.0)), ..self }
    }

    /// `id` is a part of `effects.svg`.
    pub fn spawn(self, commands: &mut Commands, id: &str) {
        commands
            .spawn((Self { glaring: matches!(id, "burst" | "rays"), ..self }, Drawn::effect(id)));
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fly.in_set(Step::Pose));
}

fn fly(
    mut commands: Commands,
    clock: Res<Clock>,
    framing: Res<Framing>,
    settings: Res<Settings>,
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Sprite)>,
) {
    for (entity, mut particle, mut transform, mut sprite) in &mut particles {
        let (age, share) = (particle.age, particle.age / particle.life);

        particle.age += if particle.ambient { clock.ambient } else { clock.action };
        let place =
            particle.at + particle.velocity * age - Vec2::Y * particle.gravity * age * age / 2.0;
        // The bottom panel has no fill of its own to hide it behind.
        let out_of_sight = place.y < framing.uncovered().min.y;
        if share >= 1.0 || out_of_sight || (particle.glaring && settings.reduced_motion) {
            commands.entity(entity).despawn();
        }
        let size =
            particle.sizes[0].lerp(particle.sizes[1], EaseFunction::CubicOut.sample_clamped(share));
        *transform = Transform {
            translation: place.extend(depth::EFFECTS + particle.layer),
            rotation: Quat::from_rotation_z(particle.angle + particle.spin * age),
            scale: size.extend(1.0),
        };
        let opacity = (particle.opacity * (2.0 - 2.0 * share).clamp(0.0, 1.0)).min(1.0);
        sprite.color = palette::on_stage(particle.tint, opacity);
    }
}
