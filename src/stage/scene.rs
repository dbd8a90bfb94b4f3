//! What stands on the stage for each screen.

use bevy::prelude::*;

use super::{
    Playback, Puppet, Shown, Step,
    art::Sheet,
    backdrop,
    camera::{Framing, Shot},
    floor, puppet,
    rig::Rig,
    script,
};
use crate::{
    battle::{self, Journal},
    rules::FighterId,
    shell::{Mode, OnShow, Screen, Session},
};

/// Where each kind of thing is drawn, from back to front.
pub mod depth {
    pub const FAR: f32 = 0.0;
    pub const GROUND: f32 = 1.0;
    pub const LINE: f32 = 2.0;
    pub const LIGHTS: f32 = 3.5;
    pub const WALLS: f32 = 4.0;
    pub const FIGHTERS: f32 = 10.0;
    pub const EFFECTS: f32 = 20.0;
}

/// Cleared away when the screen changes.
#[derive(Component, Default)]
pub struct OnStage;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), (clear, set_title).chain())
        .add_systems(OnEnter(Screen::Workshop), (clear, set_workshop).chain())
        .add_systems(OnEnter(Screen::Battle), (clear, set_battle).chain())
        .add_systems(OnExit(Screen::Battle), battle::end)
        .add_systems(
            Update,
            rebuild_robots.in_set(Step::Direct).run_if(in_state(Screen::Workshop)),
        );
}

pub fn clear(mut commands: Commands, things: Query<Entity, With<OnStage>>) {
    for thing in &things {
        commands.entity(thing).despawn();
    }
}

fn set_title(mut commands: Commands, mut framing: ResMut<Framing>) {
    framing.cut_to(Shot::Title);
    backdrop::spawn(&mut commands, Sheet::Glade, Shot::Title);
    for id in FighterId::BOTH {
        Puppet::spawn(&mut commands, id, Sheet::DUELISTS[id], [-440.0, 470.0][id]);
    }
}

fn set_workshop(mut commands: Commands, mut framing: ResMut<Framing>) {
    framing.cut_to(Shot::Workshop);
    backdrop::spawn(&mut commands, Sheet::Arena, Shot::Workshop);
}

fn set_battle(mut commands: Commands, mut session: ResMut<Session>, mut framing: ResMut<Framing>) {
    let mut playback = Playback::default();
    let on_show = if let Some((replay, after_round)) = session.viewing.take() {
        if after_round > 0 {
            playback.seek(after_round);
        }
        commands.insert_resource(Journal::default());
        OnShow { replay, live: false }
    } else {
        let (setup, replay) = session.next_battle();
        let seed = replay.seed;
        commands.queue(move |world: &mut World| battle::begin(world, &setup, seed));
        OnShow { replay: replay.into(), live: true }
    };
    let shown = Shown::new(&on_show);
    framing.cut_to(match shown.mode {
        Mode::Duel => Shot::Duel,
        Mode::Pilot | Mode::Watch => Shot::Line,
        Mode::Arena => Shot::Arena,
    });
    let scenery = if shown.is_duel() { Sheet::Glade } else { Sheet::Arena };
    backdrop::spawn(&mut commands, scenery, framing.shot());
    if shown.mode == Mode::Arena {
        floor::spawn(&mut commands);
    }
    for id in FighterId::BOTH {
        Puppet::spawn(
            &mut commands,
            id,
            shown.sheet(id),
            script::home(&shown.narrator.rules, id, &shown.fighters),
        );
    }
    commands.insert_resource(shown);
    commands.insert_resource(playback);
    commands.insert_resource(on_show);
}

fn rebuild_robots(
    mut commands: Commands,
    session: Res<Session>,
    framing: Res<Framing>,
    mut figures: Query<(Entity, &mut Puppet, &mut Rig)>,
) {
    let sheets = FighterId::BOTH.map(|id| Sheet::of(session.bodies()[id], id));
    // Over its bench, clear of the forecast, however small a low stage makes it.
    let x = |id: FighterId| -id.forward() as f32 * (0.33 * framing.view().width()).min(620.0);
    for id in FighterId::BOTH {
        if !figures.iter().any(|(_, puppet, rig)| puppet.id.team() == id && rig.sheet == sheets[id])
        {
            Puppet::spawn(&mut commands, id, sheets[id], x(id));
        }
    }
    for (entity, mut puppet, mut rig) in &mut figures {
        let id = puppet.id.team();
        if rig.sheet != sheets[id] {
            commands.entity(entity).despawn();
        }
        puppet.stand_at(x(id));
        puppet.size = puppet::stature(rig.sheet).0;
        let stats = session.robots()[id].stats;
        if rig.look.stats != stats {
            rig.look.stats = stats;
            rig.strike("cheer-low", 0.0);
            rig.strike("rest", 0.35);
        }
    }
}
