//! The robot lab: writing a script, the lessons, and trying it against foes.

mod jobs;
mod panels;
mod state;
mod trial;
mod work;

use bevy::prelude::App;
use bevy_egui::egui::Key;

use crate::{
    screens::{Menu, MenuEntry, MenuRow, OnPress},
    stage::art::Sheet,
};

pub fn plugin(app: &mut App) {
    let entry = MenuEntry::featured(
        "Program a robot",
        Sheet::RightRobot,
        "Write ten lines, and watch them fight",
        OnPress::Go(state::LAB),
    );
    Menu::add(app, MenuRow::Featured(2), 0, entry.key(Key::P));
    app.add_plugins((panels::plugin, work::plugin));
}
