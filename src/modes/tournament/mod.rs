//! The tournament: everyone against everyone, played off the frame.

mod dialog;
mod entry;
mod heat_map;
mod mix;
mod ranking;

use bevy::prelude::{App, IntoScheduleConfigs};
use bevy_egui::EguiPrimaryContextPass;
use egui_phosphor::fill as icon;

use crate::{
    screens::{Menu, MenuEntry, MenuRow, OnPress},
    widgets::Layer,
};

pub fn plugin(app: &mut App) {
    Menu::add(
        app,
        MenuRow::Extras,
        1,
        MenuEntry::new("Tournament", icon::TROPHY, OnPress::Open(dialog::TOURNAMENT)),
    );
    app.add_systems(EguiPrimaryContextPass, dialog::show.in_set(Layer::Dialog));
}
