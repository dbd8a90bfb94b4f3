//! ROBOWAR: its workshop, and a battle to watch or to pilot.

mod cards;
mod chart;
mod choreography;
mod damage;
mod panels;
mod range_strip;
mod workshop;

use bevy::prelude::{App, OnEnter, World};
use bevy_egui::egui::Key;

use self::{choreography::Choreography, workshop::Entrants};
use crate::{
    screens::{self, MenuEntry, MenuRow, OnPress, one_on_one::LINE, workshop::Workshop},
    stage::art::{Mood, Sheet},
    widgets::{Picture, add_panels},
};

pub fn plugin(app: &mut App) {
    let entry = MenuEntry::featured(
        "ROBOWAR",
        Picture::head(Sheet::LeftRobot, Mood::Calm),
        "Build two robots, and watch them shoot",
        OnPress::Go(Entrants::SCREEN),
    );
    entry.key(Key::R).add(app, MenuRow::Games, 1);
    add_panels(app, Entrants::BATTLE, panels::show);
    let enter = |world: &mut World| Entrants::begin_battle(world, LINE, Choreography);
    app.add_plugins(screens::workshop::plugin::<Entrants>)
        .add_systems(OnEnter(Entrants::BATTLE), enter);
}
