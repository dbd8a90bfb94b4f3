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
#[cfg(test)]
mod tests;
mod turn_order;

use bevy::prelude::App;

use super::current_run::FIGHT;
use crate::widgets::add_panels;

pub fn plugin(app: &mut App) {
    add_panels(app.add_plugins(scene::plugin), FIGHT, panels::show);
}
