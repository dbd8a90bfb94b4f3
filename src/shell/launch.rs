//! Opens the window, or says in plain words why it cannot.

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
};

use super::{
    Screen, Session, adventure, archive, coach, colour_space,
    failure::{self, WindowError},
    lab, library, memory, opening, palette, power, preferences, quitting, saves, screen, thinking,
    vitals, window,
};
use crate::replay::Recording;

/// Runs `game` until the player leaves, starting on `replay` if there is one.
pub fn open(
    mut session: Session,
    replay: Option<Recording>,
    game: impl FnOnce(&mut App),
) -> Result<(), WindowError> {
    memory::tune_allocator();
    failure::explain(|| {
        let app = &mut App::new();
        add_engine(app);
        app.insert_state(replay.map_or(Screen::Title, |replay| session.load(&replay)));
        app.insert_resource(ClearColor(palette::on_stage(palette::NIGHT)))
            .insert_resource(session)
            .add_plugins((colour_space::plugin, failure::plugin, memory::plugin, power::plugin))
            .add_plugins((quitting::plugin, screen::plugin, vitals::plugin, window::plugin))
            .add_plugins((preferences::plugin, saves::plugin, opening::plugin, archive::plugin))
            .add_plugins((adventure::plugin, coach::plugin, lab::plugin, library::plugin))
            .add_plugins(thinking::plugin);
        game(app);
        run_systems_in_turn(app);
        app.run()
    })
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
        filter: "wgpu=off,sctk_adwaita=off,battlesim=warn".into(),
        ..default()
    };
    app.add_plugins(DefaultPlugins.set(windows).set(log));
}
