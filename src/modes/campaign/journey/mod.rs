//! The campaign between its fights.

mod map;
mod panels;
mod scene;
mod stops;
mod summary;

use bevy::prelude::{App, IntoScheduleConfigs, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::current_run::JOURNEY;
use crate::widgets::Layer;

pub fn plugin(app: &mut App) {
    app.add_plugins(scene::plugin).add_systems(
        EguiPrimaryContextPass,
        panels::show.in_set(Layer::Screen).run_if(in_state(JOURNEY)),
    );
}
