//! The tournament: everyone against everyone, played off the frame, and a final on a projector.

mod bracket;
mod dialog;
mod entry;
mod export;
mod finals;
mod heat_map;
mod jobs;
mod mix;
mod ranking;
mod waiting;

use bevy::prelude::{App, Update};

use crate::{
    screens::{MenuEntry, MenuRow, OnPress},
    widgets::{add_dialog, icon},
};

pub fn plugin(app: &mut App) {
    let entry = MenuEntry::new("Tournament", icon::TROPHY, OnPress::Open(dialog::TOURNAMENT));
    entry.add(app, MenuRow::More, 1);
    app.init_resource::<dialog::Tournaments>()
        .init_resource::<export::Export>()
        .init_resource::<finals::Final>()
        .add_systems(Update, (dialog::take_opened_files, finals::count_battle));
    add_dialog(app, (dialog::show, export::show, finals::show(dialog::TOURNAMENT)));
}
