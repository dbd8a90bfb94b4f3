//! The Arena: its workshop, the Gauntlet, and a battle between any two of people, brains and scripts.

mod cards;
mod choreography;
mod coach;
mod floor;
mod gauntlet;
mod ladder;
mod outfit;
mod panels;
mod preview;
mod readiness;
mod review;
mod speech;
mod strip;
mod view;
mod workshop;

use bevy::prelude::{App, IntoScheduleConfigs, OnEnter, Update, World, in_state};
use bevy_egui::egui::Key;

use self::{choreography::Choreography, coach::Coach, gauntlet::Gauntlet, workshop::Contenders};
use crate::{
    content::Rung,
    screens::{self, MenuEntry, MenuRow, OnPress, one_on_one::LINE, workshop::Workshop},
    stage::{
        Shot, Step,
        art::{Mood, Sheet},
    },
    widgets::{Picture, add_dialog, add_panels},
};

/// With room for taller fighters than robots, and more of the floor around them.
const SHOT: Shot = Shot { above: 285.0, below: 84.0, ..LINE };

pub fn plugin(app: &mut App) {
    let entry = MenuEntry::featured(
        "The Arena",
        Picture::alone(Sheet::Emblems, "sword"),
        "Outguess a friend or the computer",
        OnPress::Go(Contenders::SCREEN),
    );
    entry.key(Key::A).add(app, MenuRow::Games, 2);
    let entry = MenuEntry::featured(
        Gauntlet::TITLE,
        ladder::portrait_of(Rung::last(), Mood::Calm),
        "Eight rivals, up to the champion",
        OnPress::Go(Gauntlet::SCREEN),
    );
    entry.key(Key::G).add(app, MenuRow::Games, 4);

    let keep_win = gauntlet::keep_win.after(Step::Record).run_if(in_state(Gauntlet::BATTLE));
    let follow_climber =
        gauntlet::follow_climber.before(Step::Direct).run_if(in_state(Gauntlet::SCREEN));
    app.add_plugins((add_battles::<Contenders>, add_battles::<Gauntlet>))
        .add_systems(OnEnter(Gauntlet::SCREEN), gauntlet::read_wins)
        .add_systems(Update, (keep_win, follow_climber));
}

fn add_battles<W: Workshop>(app: &mut App) {
    add_panels(app, W::BATTLE, panels::show::<W>);
    add_dialog(app, review::show::<W>.run_if(in_state(W::BATTLE)));
    let systems = (coach::consult, (floor::light_tiles, floor::move_walls).in_set(Step::Fit));
    app.add_plugins(screens::workshop::plugin::<W>)
        .add_systems(OnEnter(W::BATTLE), enter::<W>)
        .add_systems(Update, systems.run_if(in_state(W::BATTLE)));
}

fn enter<W: Workshop>(world: &mut World) {
    world.insert_resource(Coach::default());
    floor::spawn(&mut world.commands());
    W::begin_battle(world, SHOT, Choreography::default());
}
