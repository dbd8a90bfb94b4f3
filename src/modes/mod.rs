//! The modes. Each is a plugin with its own state, choreography and panels, and none names another.

mod arena;
mod campaign;
mod duel;
mod lab;
mod robowar;
#[cfg(test)]
mod tests;
mod tournament;

use std::sync::Arc;

use bevy::prelude::{App, AppExtStates};

use crate::{
    app::{self, Screen, Seeds, WindowError},
    replay::Recording,
    rules::{Seed, duel::Duel},
    screens::{self, Viewing, Watch},
    stage, widgets,
};

fn plugin(app: &mut App) {
    app.add_plugins(arena::plugin);
    app.add_plugins(campaign::plugin);
    app.add_plugins(duel::plugin);
    app.add_plugins(lab::plugin);
    app.add_plugins(robowar::plugin);
    app.add_plugins(tournament::plugin);
}

/// Opens the window, on `replay` if there is one. `rules` are those of the title screen's duel.
pub fn launch(seed: Seed, rules: Arc<Duel>, replay: Option<Recording>) -> Result<(), WindowError> {
    app::open(|app| add_game(app.add_plugins(widgets::plugin), seed, rules, replay))
}

fn add_game(app: &mut App, seed: Seed, rules: Arc<Duel>, replay: Option<Recording>) {
    app.insert_resource(Seeds { last: None, next: seed, is_shared: false })
        .insert_resource(duel::DuelRules::new(rules))
        .add_plugins((stage::plugin, screens::plugin, plugin));
    let mut viewing = app.world_mut().resource_mut::<Viewing>();
    let first = replay.map_or(Screen::TITLE, |replay| viewing.ask_for(Watch::new(replay)));
    app.insert_state(first);
}
