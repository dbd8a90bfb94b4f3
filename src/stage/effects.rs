//! What each effect is made of. Its randomness is cosmetic and unseeded.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use rand::random_range;

use super::{
    Puppet, Step,
    art::Sheet,
    clock::Clock,
    cue::{Cue, Effect, Load},
    particle::Particle,
    puppet::METRE,
    rig::Rig,
    scene::depth,
};
use crate::app::palette;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_cues, smoulder).chain().in_set(Step::Perform));
}

fn follow_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    puppets: Query<(&Puppet, &Rig)>,
) {
    for cue in cues.read() {
        if let Cue::Effect { on, effect } = *cue
            && let Some((puppet, rig)) = puppets.iter().find(|(puppet, _)| puppet.id == on)
        {
            Emitter { commands: &mut commands, puppet }.show(effect, rig.sheet);
        }
    }
}

/// A robot sparks below two thirds of its energy, and smokes as well below one third.
fn smoulder(mut commands: Commands, clock: Res<Clock>, puppets: Query<(&Puppet, &Rig)>) {
    for (puppet, rig) in puppets.iter().filter(|(_, rig)| rig.sheet.is_robot()) {
        let happens = |times_a_second: f32| rand::random::<f32>() < times_a_second * clock.ambient;
        let height = if rig.look.health > 0.0 { 160.0 } else { 60.0 };
        let (at, size) = (puppet.point(random_range(-90.0..0.0), height), puppet.size);
        if rig.look.health < 0.66 && happens(1.5) {
            let spark = Particle::new(at, 0.35, [0.6, 0.1]).tinted(palette::GOLD_LIGHT);
            Emitter { commands: &mut commands, puppet }.scatter("spark", 3, 220.0, spark);
        }
        if rig.look.health < 0.33 && happens(5.0) {
            let velocity = Vec2::new(random_range(-25.0..25.0), 110.0) * size;
            let smoke = Particle::new(at, 1.4, [0.3 * size, 1.1 * size]).moving(velocity);
            let layer = depth::FIGHTERS - depth::EFFECTS - 1.0;
            let smoke = Particle { opacity: 0.8, ambient: true, layer, ..smoke };
            smoke.tinted(palette::STEEL_DARK).spawn(&mut commands, "puff");
        }
    }
}

fn guard_colour(sheet: Sheet) -> Color32 {
    if sheet == Sheet::Warrior { palette::GOLD_LIGHT } else { palette::BLUE.light }
}

/// Spawns particles to the scale of one fighter.
struct Emitter<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    puppet: &'a Puppet,
}

impl Emitter<'_, '_, '_> {
    fn show(&mut self, effect: Effect, sheet: Sheet) {
        let (puppet, toward, size) = (self.puppet, -self.puppet.facing, self.puppet.size);
        let (chest, middle) = (puppet.point(55.0, 150.0), puppet.point(0.0, 140.0));
        let mark = |life: f32, sizes: [f32; 2]| Particle::new(chest, life, sizes);
        let sparks = mark(0.4, [1.0, 0.2]).tinted(palette::GOLD_LIGHT);
        match effect {
            Effect::Slash => self.blow("slash", mark(0.28, [0.9, 1.25]).facing(toward), sheet),
            Effect::Scratch => self.blow("scratch", mark(0.36, [0.9, 1.2]).facing(toward), sheet),
            Effect::Thump => self.blow("ring", mark(0.3, [0.4, 1.5]).tinted(palette::CREAM), sheet),
            Effect::Bite => {
                let sizes = [Vec2::new(1.2, 1.6), Vec2::new(1.1, 0.7)];
                self.blow("bite", Particle { sizes, ..mark(0.38, [1.0; 2]) }, sheet);
            }
            Effect::Radiance => {
                self.blow("rays", Particle { spin: 1.5, ..mark(0.5, [0.6, 1.7]) }, sheet);
                self.one("ring", mark(0.4, [0.3, 1.7]).tinted(palette::GOLD_LIGHT));
            }
            Effect::Clang => {
                let guard = puppet.point(105.0, 165.0);
                self.one("burst", Particle::new(guard, 0.15, [0.3, 0.55]));
                self.scatter("spark", 7, 420.0, Particle { at: guard, ..sparks });
            }
            Effect::Dust => {
                for _ in 0..5 {
                    let at = puppet.point(random_range(-80.0..40.0), 8.0);
                    let dust = Particle::new(at, 0.45, [0.3, 0.8]).tinted(palette::BONE);
                    let velocity = Vec2::new(random_range(-90.0..90.0), 35.0);
                    self.one("puff", Particle { velocity, opacity: 0.7, ..dust });
                }
            }
            Effect::Mend => {
                for _ in 0..8 {
                    let at = puppet.point(random_range(-120.0..140.0), random_range(60.0..220.0));
                    let rise = Vec2::Y * random_range(70.0..150.0);
                    self.one("heal", Particle::new(at, 0.9, [0.3, 1.1]).moving(rise));
                }
                let drops = Particle::new(puppet.point(140.0, 170.0), 0.55, [1.0; 2]);
                self.scatter("drop", 5, 260.0, drops);
            }
            Effect::Blast { severity } => {
                let blast = mark(0.34, [0.6, 1.0].map(|share| share * (0.55 + 0.75 * severity)));
                self.one("blast", Particle { layer: 0.5, ..blast.turned_at_random() });
                self.scatter("spark", 6, 480.0, sparks);
                self.scatter("bolt", (8.0 * severity) as usize, 420.0, mark(0.6, [1.0; 2]));
            }
            Effect::Ripple => {
                self.one("bubble", Particle::new(middle, 0.5, [0.95, 1.15]));
                for (life, size) in [(0.3, 0.7), (0.45, 1.2), (0.6, 1.8)] {
                    let at = middle.lerp(puppet.point(150.0, 170.0), 1.1 - size / 1.8);
                    let ring = Particle::new(at, life, [0.15, size]);
                    self.one("ring", ring.tinted(palette::BLUE.light));
                }
            }
            Effect::Wreck => {
                let blast = Particle::new(middle, 0.55, [0.7, 1.7]);
                self.one("blast", Particle { layer: 0.5, ..blast });
                self.one("ring", Particle::new(middle, 0.45, [0.4, 3.0]).tinted(palette::FLAME));
                self.scatter("bolt", 12, 650.0, Particle::new(middle, 0.8, [1.2; 2]));
            }
            Effect::Stars => {
                let stars = Particle::new(puppet.point(-110.0, 90.0), 0.8, [1.0, 0.6]);
                self.scatter("star", 7, 480.0, stars);
            }
            Effect::Heft => {
                let boulder = Particle::new(puppet.point(-130.0, 420.0), 0.4, [0.6, 1.25]);
                self.one("boulder", Particle { opacity: 8.0, ..boulder });
            }
            Effect::Guard => {
                let guard = Particle::new(puppet.point(165.0, 140.0), 0.9, [0.75, 1.1]);
                self.one("guard", guard.facing(-toward).tinted(guard_colour(sheet)));
            }
            Effect::Shatter => {
                let shards = Particle::new(puppet.point(150.0, 160.0), 0.7, [2.0, 1.2]);
                self.scatter("shard", 16, 620.0, shards.tinted(guard_colour(sheet)));
            }
            Effect::Crater { x, radius, load } => {
                let (at, is_rock) = (Vec2::new(x, 30.0 * size), load == Load::Boulder);
                // As wide as the places that it strikes.
                for metres in (-i16::from(radius)..=radius.into()).map(f32::from) {
                    let cloud = Particle::new(at + Vec2::X * metres * METRE, 0.5, [0.5, 1.1]);
                    self.cloud(cloud, is_rock.then_some(3.2));
                }
                let ring = Particle::new(at.with_y(0.0), 0.45, [1.0; 2]).tinted(palette::FLAME);
                let sizes = [Vec2::new(0.5, 0.1), Vec2::new(1.0 / size, 0.5)];
                self.one("ring", Particle { sizes, ..ring });
                let (debris, scale) = if is_rock { ("boulder", 0.3) } else { ("bolt", 1.0) };
                self.scatter(debris, 9, 620.0, Particle::new(at, 0.7, [scale; 2]));
            }
            Effect::Flames => {
                for _ in 0..7 {
                    let at = puppet.point(random_range(-60.0..60.0), random_range(30.0..150.0));
                    let rise = Vec2::Y * random_range(120.0..260.0);
                    self.one("flame", Particle::new(at, 0.6, [1.8, 0.5]).moving(rise));
                }
            }
            Effect::Scuff { x, fiery } => {
                let cloud = Particle::new(Vec2::new(x, 30.0 * size), 0.45, [0.4, 1.0]);
                self.cloud(cloud.moving(Vec2::Y * 60.0), (!fiery).then_some(2.0));
            }
            Effect::Confetti => {
                let confetti = Particle::new(puppet.point(0.0, 240.0), 1.5, [1.2; 2]);
                let confetti = Particle { ambient: true, ..confetti };
                for tint in [palette::GOLD, palette::RED.main, palette::TEAL.main, palette::CREAM] {
                    self.scatter("confetti", 14, 800.0, confetti.tinted(tint));
                }
            }
        }
    }

    /// Of fire, or of `dust` that swells to that size.
    fn cloud(&mut self, cloud: Particle, dust: Option<f32>) {
        let cloud = cloud.turned_at_random();
        let Some(size) = dust else { return self.one("blast", cloud) };
        let sizes = [Vec2::ONE, Vec2::splat(size)];
        self.one("puff", Particle { sizes, ..cloud.tinted(palette::BONE) });
    }

    /// A weapon's mark over a flash, and whatever flies off the one who is struck.
    fn blow(&mut self, id: &str, mark: Particle, struck: Sheet) {
        self.one("burst", Particle::new(mark.at, 0.14, [0.5, 0.9]).turned_at_random());
        self.one(id, Particle { layer: 0.5, ..mark });
        let debris = match struck {
            Sheet::Mugwump => "tuft",
            Sheet::Warrior | Sheet::Archer => "star",
            _ => "bolt",
        };
        self.scatter(debris, 6, 460.0, Particle::new(mark.at, 0.6, [1.0, 0.6]));
    }

    fn scatter(&mut self, id: &str, count: usize, speed: f32, particle: Particle) {
        for _ in 0..count {
            let velocity =
                Vec2::from_angle(random_range(0.05..0.95) * PI) * speed * random_range(0.5..1.0);
            let spin = random_range(-9.0..9.0);
            self.one(id, Particle { velocity, gravity: 1100.0, spin, layer: 0.7, ..particle });
        }
    }

    fn one(&mut self, id: &str, particle: Particle) {
        let (size, sizes) = (self.puppet.size, particle.sizes.map(|own| own * self.puppet.size));
        let (velocity, gravity) = (particle.velocity * size, particle.gravity * size);
        Particle { sizes, velocity, gravity, ..particle }.spawn(self.commands, id);
    }
}
