//! A campaign fight on the stage: its figures and walls follow what has been shown of it.

use bevy::prelude::{
    App, Commands, Component, Entity, FloatExt, IntoScheduleConfigs, OnEnter, Query, Res,
    Transform, Update, Vec3, World, in_state,
};

use super::choreography::Choreography;
use crate::{
    campaign::Run,
    content::campaign::campaign,
    modes::campaign::{
        current_run::{CurrentRun, FIGHT, RULEBOOK_PAGE, THEMES, in_play},
        view::FightView,
    },
    replay::{FightReplay, Record, Recording},
    rules::{
        Seat,
        fight::{Board, Event, Kit, Perk, Side},
    },
    screens::Viewing,
    stage::{
        Clock, Drawn, Follow, OnStage, Playback, Puppet, Rig, Scene, Shot, Sound, Step, art::Sheet,
        depth, play_battles, present,
    },
};

/// All of the floor.
const SHOT: Shot =
    Shot { width: 1280.0, above: 200.0, below: 80.0, distance: 0.76, follow: Follow::Nothing };

/// In a drawing's units. Any more, and a figure would seem to stand on the next place.
const MOST_GIVEN_WAY: f32 = 24.0;

/// The kit that a figure was made for.
#[derive(Component)]
struct Cast(u8);

#[derive(Component)]
struct Wall(Side);

pub fn plugin(app: &mut App) {
    Viewing::add_viewer(app, FightReplay::GAME, FIGHT);
    let systems = (
        cast_figures.in_set(Step::Cast),
        (clear_fallen, fit_figures, move_walls).in_set(Step::Fit),
    );
    app.add_plugins(play_battles::<FightReplay>)
        .add_systems(OnEnter(FIGHT), enter)
        .add_systems(Update, systems.run_if(in_state(FIGHT)));
}

fn enter(world: &mut World) {
    let view = if let Some((Recording::Fight(replay), _)) = Viewing::take(world) {
        FightView::new(replay, false)
    } else {
        let run = world.resource::<CurrentRun>().run();
        let bout = run.and_then(Run::bout).expect("only a run in a fight leads here").clone();
        bout.spawn(world);
        world.insert_resource(in_play(bout.replay.seed));
        FightView::new(bout.replay.into(), true)
    };
    let act = campaign().acts.iter().position(|act| act.backdrop == view.replay.setting.backdrop);
    let music = if view.leader().is_some() { Sound::BossMusic } else { THEMES[act.unwrap_or(0)] };
    let backdrop = Sheet::of_backdrop(&view.replay.setting.backdrop);
    world.commands().queue(Scene { backdrop, shot: SHOT, music });
    world.insert_resource(RULEBOOK_PAGE);
    for side in Side::BOTH {
        let at = Transform::from_xyz(wall_x(&view, side), 0.0, depth::WALLS);
        world.spawn((OnStage, Wall(side), Drawn::effect("barricade"), at));
    }
    let is_resumed =
        view.is_live && view.replay.events().any(|event| matches!(event, Event::Ordered { .. }));
    present(world, view, Choreography);
    Viewing::cue::<FightReplay>(world);
    if is_resumed {
        world.resource_mut::<Playback<FightReplay>>().seek(u32::MAX);
    }
}

/// A robot that falls is blown away, but the hero and a boss stay where they lie.
fn is_on_stage(view: &FightView, who: Seat) -> bool {
    view.stands(who) || !who.is_foe() || view.leader() == Some(who)
}

fn cast_figures(
    mut commands: Commands,
    view: Res<FightView>,
    figures: Query<(Entity, &Puppet, &Cast)>,
) {
    for who in Seat::ALL.into_iter().filter(|&who| is_on_stage(&view, who)) {
        let (kit, figure) =
            (view[who].condition.kit, figures.iter().find(|(_, puppet, _)| puppet.id == who));
        if figure.is_none_or(|(.., cast)| cast.0 != kit) {
            figure.into_iter().for_each(|(replaced, ..)| commands.entity(replaced).despawn());
            Puppet::spawn(&mut commands, who, view.sheet(who), view.ground().x(view[who].position))
                .insert(Cast(kit));
        }
    }
}

/// After the frame's cues, of which its wreck may be one.
fn clear_fallen(mut commands: Commands, view: Res<FightView>, figures: Query<(Entity, &Puppet)>) {
    for (figure, _) in figures.iter().filter(|(_, puppet)| !is_on_stage(&view, puppet.id)) {
        commands.entity(figure).despawn();
    }
}

/// A figure's size beside a small robot's, and half its width at that size.
fn bulk(view: &FightView, who: Seat) -> (f32, f32) {
    match view.sheet(who) {
        Sheet::Mugwump if !who.is_foe() => (0.72, 122.0),
        _ if !who.is_foe() => (0.9, 108.0),
        Sheet::Mugwump => (0.98, 168.0),
        _ if view.kit(who).perks[Perk::Leader] > 0 => (1.1, 142.0),
        _ if view.kit(who).elite => (1.14, 94.0),
        _ => (1.0, 84.0),
    }
}

/// Its share of all the phases that have its look, so that each phase looks more battered.
fn health(view: &FightView, who: Seat) -> f32 {
    let (fight, kit) = (view.fight(), view.kit(who));
    let later = fight.later_kits(kit).filter(|next| next.look == kit.look).count() as f32;
    let precedes = |other: &&Kit| {
        other.look == kit.look && fight.later_kits(other).any(|next| std::ptr::eq(next, kit))
    };
    let phases = fight.kits.iter().filter(precedes).count() as f32 + 1.0 + later;
    (later + view[who].hit_points.share().max(0.05 * later)) / phases
}

fn fit_figures(view: Res<FightView>, mut figures: Query<(&mut Puppet, &mut Rig)>) {
    let (size, fight) = (view.ground().size(), view.replay.rules());
    let marks: Vec<(Seat, f32)> =
        figures.iter().map(|(puppet, _)| (puppet.id, puppet.x())).collect();
    for (mut puppet, mut rig) in &mut figures {
        let (who, x) = (puppet.id, puppet.x());
        let (fighter, (stature, half)) = (view.state[who], bulk(&view, who));
        let crowding = |&(other, there): &(Seat, f32)| {
            let room = bulk(&view, other).1 + half;
            // The larger gives way more, and neither jumps as they pass.
            let overlap = (room * size - (x - there).abs()).max(0.0).min((x - there).abs());
            overlap * (half / room).powi(2) * 2.0 * (x - there).signum()
        };
        let most = MOST_GIVEN_WAY * size;
        puppet.facing = fighter.condition.facing.sign() as f32;
        puppet.give_way =
            -puppet.facing * marks.iter().map(crowding).sum::<f32>().clamp(-most, most);
        puppet.size = size * stature;
        puppet.depth = if who.is_foe() { who.index() as f32 } else { 4.0 };
        (rig.look.health, rig.look.stats) = (health(&view, who), fighter.stats);
        rig.tint = match view.kit(who).elite {
            _ if view.state.stands(who) && fight.is_furious(&view.state, who) => {
                Vec3::new(1.3, 0.8, 0.7)
            }
            true => Vec3::new(1.3, 1.1, 0.55),
            false => Vec3::ONE,
        };
    }
}

fn wall_x(view: &FightView, side: Side) -> f32 {
    let place = view.state.field.walls[side as usize];
    view.ground().x(place) + 0.53 * view.ground().metre * side.sign() as f32
}

fn move_walls(view: Res<FightView>, clock: Res<Clock>, mut walls: Query<(&Wall, &mut Transform)>) {
    for (&Wall(side), mut transform) in &mut walls {
        let glide = 1.0 - (-7.0 * clock.action).exp();
        transform.translation.x = transform.translation.x.lerp(wall_x(&view, side), glide);
        transform.scale = Vec3::new(-0.62 * side.sign() as f32, 0.62, 1.0);
    }
}
