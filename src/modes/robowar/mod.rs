//! ROBOWAR: its workshop, and a battle to watch or to pilot.

mod cards;
mod chart;
mod choreography;
mod damage;
mod panels;
mod range_strip;
mod workshop;

use self::{choreography::Choreography, workshop::Entrants};
use bevy::prelude::{App, IntoScheduleConfigs, OnEnter, World, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Key};
use egui_phosphor::fill as icon;

use crate::{
    replay::Recording,
    rules::Rules,
    screens::{
        self, Menu, MenuEntry, MenuRow, OnPress, RulebookPage, Viewing,
        one_on_one::{LINE, begin_battle},
        workshop::Workshop,
    },
    stage::{Scene, Sound, art::Sheet},
    widgets::Layer,
};

pub fn plugin(app: &mut App) {
    Menu::add(
        app,
        MenuRow::Games,
        1,
        MenuEntry::new("ROBOWAR", icon::ROBOT, OnPress::Go(Entrants::SCREEN)).key(Key::R),
    );
    Viewing::add_viewer(
        app,
        Entrants::BATTLE,
        |recording| matches!(recording, Recording::Battle(replay) if replay.rules == Rules::Robowar),
    );
    app.add_plugins(screens::workshop::plugin::<Entrants>)
        .add_systems(OnEnter(Entrants::BATTLE), enter)
        .add_systems(
            EguiPrimaryContextPass,
            panels::show.in_set(Layer::Screen).run_if(in_state(Entrants::BATTLE)),
        );
}

fn enter(world: &mut World) {
    world.commands().queue(Scene { backdrop: Sheet::Arena, shot: LINE, music: Sound::RobotMusic });
    world.insert_resource(RulebookPage(Entrants::RULEBOOK_PAGE));
    begin_battle(world, Choreography, |world| {
        let entrants = world.resource::<Entrants>();
        entrants.battle([entrants.is_piloted, false])
    });
}
