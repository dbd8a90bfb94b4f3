//! Opens the window, or says in plain words why it cannot.

use bevy::{
    app::PanicHandlerPlugin,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
};

use super::{
    failure::{self, WindowError},
    library, memory, palette, power, preferences, quitting, saves, screen, vitals, window,
};
use crate::{platform, store::Home};

/// Runs `game` until the player leaves. In a browser it returns at once, and the page runs it.
pub fn open(game: impl FnOnce(&mut App)) -> Result<(), WindowError> {
    memory::tune_allocator();
    failure::explain(|| {
        let app = &mut App::new();
        add_engine(app);
        app.insert_resource(Home::usual()).add_plugins((failure::plugin, plugin));
        game(app);
        run_systems_in_turn(app);
        app.run()
    })
}

/// It needs the `Home` resource.
pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::on_stage(palette::NIGHT, 1.0)))
        .add_plugins((memory::plugin, power::plugin, quitting::plugin, screen::plugin))
        .add_plugins((window::plugin, preferences::plugin, saves::plugin, library::plugin))
        .add_plugins(vitals::plugin);
}

/// No system here is long enough to repay waking another thread for it.
fn run_systems_in_turn(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().get_resource_or_init::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

fn add_engine(app: &mut App) {
    // `quitting` answers the window's close button.
    let windows = WindowPlugin {
        primary_window: Some(window::hidden()),
        close_when_requested: false,
        ..default()
    };
    // The engine's chatter means nothing to a player. RUST_LOG brings it back.
    let log = LogPlugin {
        level: Level::ERROR,
        filter: format!("wgpu=off,sctk_adwaita=off,battlesim={}", platform::log_level()),
        ..default()
    };
    // `failure` has its own words for a panic.
    app.add_plugins(DefaultPlugins.set(windows).set(log).disable::<PanicHandlerPlugin>());
}
