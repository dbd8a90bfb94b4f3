//! The tournament: everyone against everyone, played off the frame.

mod dialog;
mod entry;
mod heat_map;
mod mix;
mod ranking;

use bevy::prelude::App;

use crate::{
    screens::{MenuEntry, MenuRow, OnPress},
    widgets::{add_dialog, icon},
};

pub fn plugin(app: &mut App) {
    let entry = MenuEntry::new("Tournament", icon::TROPHY, OnPress::Open(dialog::TOURNAMENT));
    entry.add(app, MenuRow::More, 1);
    add_dialog(app, dialog::show);
}
