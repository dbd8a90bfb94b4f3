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
    stage::art::{Mood, Sheet},
    widgets::Picture,
};

pub fn plugin(app: &mut App) {
    let (subtitle, open) = ("Write ten lines, and watch them fight", OnPress::Go(state::LAB));
    let entry = MenuEntry::featured(
        "Program a robot",
        Picture::head(Sheet::RightRobot, Mood::Calm),
        subtitle,
        open,
    );
    entry.key(Key::P).add(app, MenuRow::Games, 3);
    app.add_plugins((panels::plugin, work::plugin));
}
