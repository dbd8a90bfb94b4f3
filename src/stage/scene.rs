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
    rules::{FighterId, Stats, arena::Body},
    shell::{Library, Mode, OnShow, Screen, Session, lab::Lab},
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

/// The two that stand in the workshop or the lab.
#[derive(Resource, Default, PartialEq)]
pub struct Exhibits([(Body, Stats); 2]);

pub fn plugin(app: &mut App) {
    app.init_resource::<Exhibits>()
        .add_systems(OnEnter(Screen::Title), (clear, set_title).chain())
        .add_systems(OnEnter(Screen::Workshop), (clear, set_workshop).chain())
        .add_systems(OnEnter(Screen::Lab), (clear, set_workshop).chain())
        .add_systems(OnEnter(Screen::Battle), (clear, set_battle).chain())
        .add_systems(OnExit(Screen::Battle), battle::end)
        .add_systems(
            Update,
            (
                exhibit_workshop.run_if(in_state(Screen::Workshop)),
                exhibit_lab.run_if(in_state(Screen::Lab)),
                rebuild_robots.run_if(in_state(Screen::Workshop).or_else(in_state(Screen::Lab))),
            )
                .chain()
                .in_set(Step::Direct),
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

fn exhibit_workshop(session: Res<Session>, mut exhibits: ResMut<Exhibits>) {
    exhibits.set_if_neq(Exhibits(session.robots().map(|robot| (robot.body, robot.stats))));
}

fn exhibit_lab(lab: Res<Lab>, library: Res<Library>, mut exhibits: ResMut<Exhibits>) {
    let own = lab.robot().map_or(exhibits.0[0].1, |robot| robot.stats);
    exhibits.set_if_neq(Exhibits(
        [own, lab.chosen_foe(&library).stats].map(|stats| (Body::Robot, stats)),
    ));
}

fn rebuild_robots(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    exhibits: Res<Exhibits>,
    framing: Res<Framing>,
    mut figures: Query<(Entity, &mut Puppet, &mut Rig)>,
) {
    let sheets = FighterId::BOTH.map(|id| Sheet::of(exhibits.0[id].0, id));
    // Over its bench, clear of the forecast, however small a low stage makes it.
    let apart =
        if **screen == Screen::Lab { 330.0 } else { (0.33 * framing.view().width()).min(620.0) };
    let x = |id: FighterId| -id.forward() as f32 * apart;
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
        let stats = exhibits.0[id].1;
        if rig.look.stats != stats {
            rig.look.stats = stats;
            rig.strike("cheer-low", 0.0);
            rig.strike("rest", 0.35);
        }
    }
}
