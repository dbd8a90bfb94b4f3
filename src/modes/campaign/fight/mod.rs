//! A campaign fight, live or replayed: its stage and its panels.

mod attention;
mod badges;
mod cards;
mod choreography;
mod explanation;
mod floor;
mod hand;
mod panels;
mod preview;
mod scene;
mod style;
#[cfg(test)]
mod tests;
mod turn_order;

use bevy::prelude::{App, IntoScheduleConfigs, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::current_run::FIGHT;
use crate::widgets::Layer;

pub fn plugin(app: &mut App) {
    app.add_plugins(scene::plugin).add_systems(
        EguiPrimaryContextPass,
        panels::show.in_set(Layer::Screen).run_if(in_state(FIGHT)),
    );
}
