//! A campaign fight on the stage: its figures, walls and traps follow what has been shown of it.

#[cfg(test)]
mod tests;
mod watched;

use std::sync::Arc;

use bevy::prelude::*;
pub use watched::{TUMBLE_SECONDS, Watched};

use super::{
    Framing, Playback, Puppet, Step,
    art::Sheet,
    backdrop,
    camera::Shot,
    clock::Clock,
    puppet::place_puppets,
    rig::Rig,
    scene::{self, OnStage, depth},
    sprites::Drawn,
};
use crate::{
    battle::{self, fight::Journal},
    campaign::Run,
    rules::{
        Position,
        fight::{Event, Fight, Perk, Seat, Side},
    },
    shell::{Adventure, Screen, Session},
};

/// The stage's width for the places between the walls.
const FLOOR: f32 = 1170.0;
/// A metre in a drawing's own units.
const DRAWN_METRE: f32 = 136.0;

/// Where the places are on the stage. The camera stays still, so a narrow floor has long metres.
#[derive(Clone, Copy)]
pub struct Ground {
    middle: f32,
    pub metre: f32,
}

impl Ground {
    fn of(fight: &Fight) -> Self {
        let [first, last] = fight.walls.map(|wall| wall.0);
        // A boss with its back to a wall reaches well past it.
        let margin = fight.kits.iter().any(|kit| kit.perks[Perk::Leader] > 0);
        let metres = (last - first + 1).max(12) as f32 + if margin { 1.2 } else { 0.0 };
        Self { middle: (first + last) as f32 / 2.0, metre: FLOOR / metres }
    }

    pub fn x(self, place: Position) -> f32 {
        (place.0 as f32 - self.middle) * self.metre
    }

    fn size(self) -> f32 {
        self.metre / DRAWN_METRE
    }
}

/// The kit that a figure was made for.
#[derive(Component)]
struct Cast(u8);

#[derive(Component)]
struct Wall(Side);

#[derive(Component)]
struct Lying {
    place: Position,
    foes: bool,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(watched::plugin)
        .add_systems(OnEnter(Screen::Fight), (scene::clear, set_fight).chain())
        .add_systems(OnExit(Screen::Fight), battle::fight::end)
        .add_systems(
            Update,
            (
                cast_figures.after(Step::Direct).before(Step::Perform),
                (fit_figures, move_walls, lay_traps).after(Step::Frame).before(place_puppets),
            )
                .run_if(in_state(Screen::Fight)),
        );
}

fn set_fight(
    mut commands: Commands,
    adventure: Res<Adventure>,
    mut session: ResMut<Session>,
    mut framing: ResMut<Framing>,
) {
    let mut playback = Playback::default();
    let watched = if let Some(replay) = session.viewing_fight.take() {
        commands.insert_resource(Journal(replay.events().cloned().collect()));
        let disagreement = replay.verify().err();
        Watched { disagreement, ..Watched::new(replay, false) }
    } else {
        let bout =
            adventure.run().and_then(Run::bout).expect("only a run in a fight leads here").clone();
        if bout.replay.events().any(|event| matches!(event, Event::Ordered { .. })) {
            playback.seek(bout.replay.rounds());
        }
        let watched = Watched::new(Arc::new(bout.replay.clone()), true);
        commands.queue(move |world: &mut World| bout.spawn(world));
        watched
    };
    framing.cut_to(Shot::Fight);
    backdrop::spawn(
        &mut commands,
        Sheet::of_backdrop(&watched.replay.setting.backdrop),
        Shot::Fight,
    );
    for side in Side::BOTH {
        let at = Transform::from_xyz(wall_x(&watched, side), 0.0, depth::WALLS);
        commands.spawn((OnStage, Wall(side), Drawn::effect("barricade"), at));
    }
    commands.insert_resource(watched);
    commands.insert_resource(playback);
}

/// A robot that falls is blown away, but the Warrior and a boss stay where they lie.
fn cast_figures(
    mut commands: Commands,
    watched: Res<Watched>,
    figures: Query<(Entity, &Puppet, &Cast)>,
) {
    for who in Seat::ALL {
        let fighter = watched.state[who];
        let is_there = watched.state.stands(who) || !who.is_foe() || watched.leader() == Some(who);
        match figures.iter().find(|(_, puppet, _)| puppet.id == who) {
            Some((entity, _, cast)) if !is_there || cast.0 != fighter.condition.kit => {
                commands.entity(entity).despawn()
            }
            None if is_there => {
                Puppet::spawn(
                    &mut commands,
                    who,
                    watched.sheet(who),
                    watched.ground.x(fighter.position),
                )
                .insert(Cast(fighter.condition.kit));
            }
            _ => {}
        }
    }
}

/// A figure's size beside a small robot's, and half its width at that size.
fn bulk(watched: &Watched, who: Seat) -> (f32, f32) {
    match watched.sheet(who) {
        Sheet::Warrior => (0.9, 108.0),
        Sheet::Mugwump => (1.08, 185.0),
        _ if watched.kit(who).perks[Perk::Leader] > 0 => (1.08, 142.0),
        _ if watched.kit(who).elite => (1.14, 94.0),
        _ => (1.0, 84.0),
    }
}

fn fit_figures(watched: Res<Watched>, mut figures: Query<(&mut Puppet, &mut Rig)>) {
    let (size, fight) = (watched.ground.size(), watched.replay.fight());
    let marks: Vec<(Seat, f32)> =
        figures.iter().map(|(puppet, _)| (puppet.id, puppet.x())).collect();
    for (mut puppet, mut rig) in &mut figures {
        let (who, x) = (puppet.id, puppet.x());
        let (fighter, (stature, half)) = (watched.state[who], bulk(&watched, who));
        let crowding = |&(other, there): &(Seat, f32)| {
            let room = bulk(&watched, other).1 + half;
            // The larger gives way more, and neither jumps as they pass.
            let overlap = (room * size - (x - there).abs()).max(0.0).min((x - there).abs());
            overlap * (half / room).powi(2) * 2.0 * (x - there).signum()
        };
        let most = (half - 62.0) * size;
        puppet.facing = fighter.condition.facing.sign() as f32;
        puppet.give_way =
            -puppet.facing * marks.iter().map(crowding).sum::<f32>().clamp(-most, most);
        puppet.size = size * stature;
        puppet.depth = if who.is_foe() { who.index() as f32 } else { 4.0 };
        (rig.look.health, rig.look.stats) = (fighter.hit_points.share(), fighter.stats);
        rig.tint = match watched.kit(who).elite {
            _ if watched.state.stands(who) && fight.is_furious(&watched.state, who) => {
                Vec3::new(1.3, 0.8, 0.7)
            }
            true => Vec3::new(1.3, 1.1, 0.55),
            false => Vec3::ONE,
        };
    }
}

fn wall_x(watched: &Watched, side: Side) -> f32 {
    let place = watched.state.field.walls[side as usize];
    watched.ground.x(place) + 0.53 * watched.ground.metre * side.sign() as f32
}

fn move_walls(watched: Res<Watched>, clock: Res<Clock>, mut walls: Query<(&Wall, &mut Transform)>) {
    for (&Wall(side), mut transform) in &mut walls {
        let glide = 1.0 - (-7.0 * clock.action).exp();
        transform.translation.x = transform.translation.x.lerp(wall_x(&watched, side), glide);
        transform.scale = Vec3::new(-0.62 * side.sign() as f32, 0.62, 1.0);
    }
}

fn lay_traps(mut commands: Commands, watched: Res<Watched>, lying: Query<(Entity, &Lying)>) {
    let field = &watched.state.field;
    let trap = |place: Position| field.trap(place).filter(|_| field.floor().has(place));
    for (entity, lying) in &lying {
        if trap(lying.place).is_none_or(|trap| trap.foes != lying.foes) {
            commands.entity(entity).despawn();
        }
    }
    for (place, trap) in Position::all().filter_map(|place| Some((place, trap(place)?))) {
        if !lying.iter().any(|(_, lying)| lying.place == place) {
            let at = Transform::from_xyz(watched.ground.x(place), 0.0, depth::WALLS)
                .with_scale(Vec3::splat(watched.ground.size()));
            let part = if trap.foes { "mine" } else { "caltrops" };
            commands.spawn((OnStage, Lying { place, foes: trap.foes }, Drawn::effect(part), at));
        }
    }
}
