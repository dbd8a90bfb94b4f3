//! The modes. Each is a plugin with its own state, choreography and panels, and none names another.

mod arena;
mod campaign;
mod duel;
mod lab;
mod robowar;
#[cfg(test)]
mod tests;
mod tournament;

use bevy::prelude::{App, AppExtStates};

use crate::{
    app::{self, ArenaNumbers, Screen, Seeds, WindowError},
    rules::Seed,
    screens::{self, Opened, Viewing, Watch},
    stage,
    store::Launch,
    widgets,
};

fn plugin(app: &mut App) {
    app.add_plugins(arena::plugin);
    app.add_plugins(campaign::plugin);
    app.add_plugins(duel::plugin);
    app.add_plugins(lab::plugin);
    app.add_plugins(robowar::plugin);
    app.add_plugins(tournament::plugin);
}

/// Opens the window.
pub fn launch(seed: Seed, launch: Launch) -> Result<(), WindowError> {
    app::open(|app| add_game(app.add_plugins(widgets::plugin), seed, launch))
}

fn add_game(app: &mut App, seed: Seed, launch: Launch) {
    let Launch { rules, replay, on_projector, class, roster } = launch;
    app.insert_resource(Seeds { last: None, next: seed, is_shared: false })
        .insert_resource(duel::DuelRules::new(rules.duel))
        .insert_resource(ArenaNumbers(rules.arena))
        .add_plugins((stage::plugin, screens::plugin, plugin));
    let opened = class.map(Opened::Class).into_iter().chain(roster.map(Opened::Roster));
    app.world_mut().write_message_batch(opened);
    let mut viewing = app.world_mut().resource_mut::<Viewing>();
    viewing.on_projector = on_projector;
    let first = replay.map_or(Screen::TITLE, |replay| viewing.ask_for(Watch::new(replay)));
    app.insert_state(first);
}
