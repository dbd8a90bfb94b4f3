//! The robot lab: writing a script, the lessons, and trying it against foes.

mod jobs;
mod panels;
mod state;
mod trial;
mod work;

use bevy::prelude::App;
use bevy_egui::egui::Key;

use crate::{
    screens::{MenuEntry, MenuRow, OnPress},
    stage::art::Sheet,
};

pub fn plugin(app: &mut App) {
    let (subtitle, open) = ("Write ten lines, and watch them fight", OnPress::Go(state::LAB));
    let entry = MenuEntry::featured("Program a robot", Sheet::RightRobot, subtitle, open);
    entry.key(Key::P).add(app, MenuRow::Featured(2), 0);
    app.add_plugins((panels::plugin, work::plugin));
}
