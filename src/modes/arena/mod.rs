//! The Arena: its workshop, and a battle between any two of people, brains and scripts.

mod cards;
mod choreography;
mod coach;
mod floor;
mod panels;
mod preview;
mod readiness;
mod strip;
mod view;
mod workshop;

use bevy::prelude::{App, IntoScheduleConfigs, OnEnter, Update, World, in_state};
use bevy_egui::egui::Key;

use self::{choreography::Choreography, coach::Coach, workshop::Contenders};
use crate::{
    screens::{self, MenuEntry, MenuRow, OnPress, one_on_one::LINE, workshop::Workshop},
    stage::{Shot, Step, art::Sheet},
    widgets::{Picture, add_panels},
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
    add_panels(app, Contenders::BATTLE, panels::show);
    let systems = (coach::consult, (floor::light_tiles, floor::move_walls).in_set(Step::Fit));
    app.add_plugins(screens::workshop::plugin::<Contenders>)
        .add_systems(OnEnter(Contenders::BATTLE), enter)
        .add_systems(Update, systems.run_if(in_state(Contenders::BATTLE)));
}

fn enter(world: &mut World) {
    world.insert_resource(Coach::default());
    floor::spawn(&mut world.commands());
    Contenders::begin_battle(world, SHOT, Choreography);
}
