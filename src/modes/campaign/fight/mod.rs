//! A campaign fight, live or replayed: its stage and its panels.

mod arrows;
mod attention;
mod badges;
mod cards;
mod choreography;
mod explanation;
mod fates;
mod floor;
mod hand;
mod last_chance;
mod marks;
mod panels;
mod preview;
mod props;
mod review;
mod scene;
#[cfg(test)]
mod tests;
mod turn_order;
mod verdict;

use bevy::prelude::App;

use super::current_run::FIGHT;
use crate::widgets::add_panels;

pub fn plugin(app: &mut App) {
    add_panels(app, FIGHT, panels::show);
    app.add_plugins((scene::plugin, props::plugin, last_chance::plugin, review::plugin));
}
