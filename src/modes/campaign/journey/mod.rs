//! The campaign between its fights.

mod map;
mod panels;
mod scene;
mod stops;
mod summary;
mod tales;

use bevy::prelude::App;

use super::current_run::JOURNEY;
use crate::widgets::add_panels;

pub fn plugin(app: &mut App) {
    add_panels(app.add_plugins(scene::plugin), JOURNEY, panels::show);
}
