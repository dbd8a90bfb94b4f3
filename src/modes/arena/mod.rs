//! The Arena: its workshop, and a battle between any two of people, brains and scripts.

mod cards;
mod choreography;
mod coach;
mod floor;
mod panels;
mod performance;
mod preview;
mod readiness;
mod strip;
mod view;
mod workshop;

use self::{choreography::Choreography, coach::Coach, workshop::Contenders};
use bevy::prelude::{App, IntoScheduleConfigs, OnEnter, Update, World, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Key};
use egui_phosphor::fill as icon;

use crate::{
    replay::Recording,
    screens::{
        self, Menu, MenuEntry, MenuRow, OnPress, RulebookPage, Viewing,
        one_on_one::{LINE, begin_battle},
        workshop::Workshop,
    },
    stage::{Scene, Shot, Sound, Step, art::Sheet},
    widgets::Layer,
};

/// With room for taller fighters than robots, and more of the floor around them.
const SHOT: Shot = Shot { above: 285.0, below: 84.0, ..LINE };

pub fn plugin(app: &mut App) {
    Menu::add(
        app,
        MenuRow::Games,
        0,
        MenuEntry::new("The Arena", icon::SWORD, OnPress::Go(Contenders::SCREEN)).key(Key::A),
    );
    Viewing::add_viewer(
        app,
        Contenders::BATTLE,
        |recording| matches!(recording, Recording::Battle(replay) if replay.rules.arena().is_some()),
    );
    let systems = (coach::consult, (floor::light_tiles, floor::move_walls).in_set(Step::Fit));
    app.add_plugins(screens::workshop::plugin::<Contenders>)
        .add_systems(OnEnter(Contenders::BATTLE), enter)
        .add_systems(Update, systems.run_if(in_state(Contenders::BATTLE)))
        .add_systems(
            EguiPrimaryContextPass,
            panels::show.in_set(Layer::Screen).run_if(in_state(Contenders::BATTLE)),
        );
}

fn enter(world: &mut World) {
    world.commands().queue(Scene { backdrop: Sheet::Arena, shot: SHOT, music: Sound::RobotMusic });
    world.insert_resource(RulebookPage(Contenders::RULEBOOK_PAGE));
    world.insert_resource(Coach::default());
    floor::spawn(&mut world.commands());
    begin_battle(world, Choreography, |world| {
        let contenders = world.resource::<Contenders>();
        contenders.battle(contenders.people)
    });
}
