//! Opens the window, or says in plain words why it cannot.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
    winit::EventLoopProxyWrapper,
};

use super::{
    Screen, Session, adventure, archive, coach, colour_space, dropping, job, lab, library, memory,
    palette, power, preferences, screen, thinking, vitals,
};
use crate::{content, replay::Recording};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on.")]
    NoDisplay,
    #[error("no window could be opened on this display: {0}")]
    BadDisplay(String),
    #[error(
        "no graphics adapter was found. Install your graphics card's Vulkan driver, or Mesa's software one (mesa-vulkan-drivers)."
    )]
    NoAdapter,
    #[error("the window closed after a graphics failure.")]
    Failed,
}

/// Runs `game` until the player leaves, starting on `replay` if there is one.
pub fn open(
    mut session: Session,
    replay: Option<Recording>,
    game: impl FnOnce(&mut App),
) -> Result<(), WindowError> {
    memory::tune_allocator();
    let mut app = App::new();
    start_engine(&mut app)?;
    app.insert_state(replay.map_or(Screen::Title, |replay| session.load(&replay)));
    app.insert_resource(ClearColor(palette::on_stage(palette::NIGHT)))
        .insert_resource(session)
        .add_plugins((
            archive::plugin,
            coach::plugin,
            colour_space::plugin,
            dropping::plugin,
            lab::plugin,
            library::plugin,
            memory::plugin,
            power::plugin,
            preferences::plugin,
            adventure::plugin,
            screen::plugin,
            thinking::plugin,
            vitals::plugin,
        ));
    game(&mut app);
    run_systems_in_turn(&mut app);
    let exit = app.run();
    job::let_finish();
    exit.is_success().then_some(()).ok_or(WindowError::Failed)
}

/// No system here is long enough to repay waking another thread for it.
fn run_systems_in_turn(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().get_resource_or_init::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Bevy reports a missing display or adapter only by panicking, and a display can be connected to
/// only once, so it cannot be tried beforehand. The panic is caught and kept quiet.
fn start_engine(app: &mut App) -> Result<(), WindowError> {
    let window = Window {
        title: content::TITLE.into(),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 600.0,
            ..default()
        },
        ..default()
    };
    // The engine's chatter means nothing to a player. RUST_LOG brings it back.
    let log =
        LogPlugin { level: Level::ERROR, filter: "wgpu=off,battlesim=warn".into(), ..default() };
    let plugins =
        DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(log);

    // ALSA would fill the terminal with complaints on a machine that has no sound card.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();

    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(hook);

    started.map_err(|panic| {
        let unset = |name: &str| std::env::var_os(name).is_none_or(|value| value.is_empty());
        let cause = panic.downcast_ref::<String>().map_or("", String::as_str);
        if app.world().contains_resource::<EventLoopProxyWrapper>() {
            WindowError::NoAdapter
        } else if cause.contains("xkbcommon") {
            WindowError::BadDisplay("the system library libxkbcommon-x11 is missing.".into())
        } else if cfg!(target_os = "linux") && unset("DISPLAY") && unset("WAYLAND_DISPLAY") {
            WindowError::NoDisplay
        } else {
            WindowError::BadDisplay(
                "it does not answer, or its client libraries are missing.".into(),
            )
        }
    })
}
