//! Whatever flies: missiles, shells, boulders and beams.

use bevy::prelude::*;
use rand::random_range;

use super::{
    Puppet, Step,
    clock::Clock,
    cue::{Cue, Load, Path},
    particle::Particle,
    scene::{OnStage, depth},
    sprites::Drawn,
};
use crate::{app::palette, rules::Seat};

/// In a fighter's own units: above any window.
const SKY: f32 = 900.0;
const BEAM_LENGTH: f32 = 200.0;

#[derive(Component)]
#[require(OnStage)]
struct Projectile {
    load: Load,
    from: Vec2,
    to: Vec2,
    /// The height of its arc.
    rise: f32,
    size: f32,
    over: f32,
    progress: f32,
}

impl Load {
    fn smokes(self) -> bool {
        matches!(self, Self::Missile | Self::Shell | Self::Flame)
    }
}

impl Projectile {
    fn at(&self, progress: f32) -> Vec2 {
        self.from.lerp(self.to, progress) + Vec2::Y * 4.0 * self.rise * progress * (1.0 - progress)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (fly, follow_cues).chain().in_set(Step::Perform));
}

fn follow_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    puppets: Query<&Puppet>,
    flying: Query<Entity, With<Projectile>>,
) {
    let mut flying: Vec<Entity> = flying.iter().collect();
    for cue in cues.read() {
        match *cue {
            Cue::Launch { from, load, path, over } => {
                flying.extend(launch(&mut commands, &puppets, from, load, path, over));
            }
            // It lasts until its result is shown, however soon that is.
            Cue::Reveal => flying.drain(..).for_each(|entity| commands.entity(entity).despawn()),
            _ => {}
        }
    }
}

fn launch(
    commands: &mut Commands,
    puppets: &Query<&Puppet>,
    from: Seat,
    load: Load,
    path: Path,
    over: f32,
) -> Option<Entity> {
    let find = |who: Seat| puppets.iter().find(|puppet| puppet.id == who);
    let (firer, size) = (find(from)?, find(from)?.size);
    let chest = match path {
        Path::At(target) | Path::Up(target) => find(target)?.point(60.0, 150.0),
        Path::Level(x) => Vec2::new(x, 130.0 * size),
        Path::Over(x) | Path::Down(x) => Vec2::new(x, 30.0 * size),
    };
    let (part, muzzle) = match load {
        Load::Missile => ("missile", firer.point(70.0, 200.0)),
        Load::Shell => ("shell", firer.point(55.0, 255.0)),
        Load::Boulder => ("boulder", firer.point(-60.0, 400.0)),
        Load::Arrow => ("arrow", firer.point(130.0, 125.0)),
        Load::Hook => ("hook", firer.point(130.0, 125.0)),
        Load::Pot => ("pot", firer.point(100.0, 160.0)),
        Load::Mine => ("mine", firer.point(80.0, 90.0)),
        Load::Flame => ("blast", firer.point(90.0, 130.0)),
        Load::Dart => ("dart", firer.point(80.0, 70.0)),
        Load::Note => ("note", firer.point(40.0, 190.0)),
        Load::Gust => ("gust", firer.point(100.0, 150.0)),
        Load::Beam => {
            shine(commands, firer.point(150.0, 125.0), chest, size, over);
            return None;
        }
    };
    let (from, to, rise) = match path {
        // The two sides' arcs differ, so that their missiles pass rather than meet.
        Path::At(target) => {
            let steepness = if firer.id < target { 0.13 } else { 0.07 };
            (muzzle, chest, 70.0 * size + muzzle.distance(chest) * steepness)
        }
        Path::Level(_) => (muzzle, chest, 15.0 * size),
        Path::Over(_) => (muzzle, chest, 190.0 * size),
        Path::Up(_) => (muzzle, Vec2::new(muzzle.x.lerp(chest.x, 0.4), SKY * size), 90.0 * size),
        Path::Down(x) => (Vec2::new(x - 110.0 * firer.facing, SKY * size), chest, 90.0 * size),
    };
    if from == muzzle && load.smokes() {
        Particle::new(from, 0.16, [0.25 * size, 0.55 * size])
            .tinted(palette::GOLD_LIGHT)
            .spawn(commands, "burst");
    }
    let projectile = Projectile { load, from, to, rise, size, over, progress: 0.0 };
    Some(commands.spawn((projectile, Drawn::effect(part), Transform::from_scale(Vec3::ZERO))).id())
}

fn shine(commands: &mut Commands, from: Vec2, to: Vec2, size: f32, over: f32) {
    let length = from.distance(to) / BEAM_LENGTH;
    let sizes = [0.3, 1.3].map(|thickness| Vec2::new(length, thickness * size));
    let beam = Particle::new(from.midpoint(to), over + 0.3, [1.0; 2]);
    Particle { sizes, angle: (to - from).to_angle(), ..beam }.spawn(commands, "beam");
    let rays = Particle::new(from, over + 0.2, [0.3 * size, 0.7 * size]);
    Particle { spin: 2.0, ..rays }.spawn(commands, "rays");
}

fn fly(
    mut commands: Commands,
    clock: Res<Clock>,
    mut flying: Query<(&mut Projectile, &mut Transform)>,
) {
    for (mut projectile, mut transform) in &mut flying {
        let before = projectile.progress;
        projectile.progress = (before + clock.action / projectile.over).min(1.0);
        let Projectile { load, size, progress, .. } = *projectile;
        let place = projectile.at(progress);
        let angle = if matches!(load, Load::Boulder | Load::Pot | Load::Mine | Load::Note) {
            -5.0 * progress
        } else {
            (projectile.at(progress + 0.01) - place).to_angle()
        };
        *transform = Transform {
            translation: place.extend(depth::EFFECTS + 1.0),
            rotation: Quat::from_rotation_z(angle),
            scale: Vec2::splat(1.25 * size).extend(1.0),
        };
        if !load.smokes() {
            continue;
        }
        // Puffs are evenly spaced along the arc, whatever the frame rate.
        let puffs =
            (projectile.from.distance(projectile.to) + 2.0 * projectile.rise) / (38.0 * size);
        for puff in (before * puffs).ceil() as u32..(progress * puffs).ceil() as u32 {
            let sizes = [0.2 * size, random_range(0.45..0.7) * size];
            let smoke = Particle::new(projectile.at(puff as f32 / puffs), 0.4, sizes);
            let smoke = Particle { opacity: 0.6, ..smoke.turned_at_random() };
            smoke.tinted(palette::MIST).spawn(&mut commands, "puff");
        }
    }
}
