//! Why the window could not open or had to close, and what to try on this system.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::OnceLock,
};

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};

const DRIVER_ADVICE: &str = cfg_select! {
    windows => "Update your graphics driver: the game needs DirectX 12 or Vulkan. To choose between the two, set the variable WGPU_BACKEND to dx12 or vulkan.",
    target_os = "macos" => "The game needs a Mac with Metal, and macOS 11 or later.",
    _ => "Install your graphics card's Vulkan driver, or Mesa's software one (mesa-vulkan-drivers).",
};

const DISPLAY_ADVICE: &str = cfg_select! {
    any(windows, target_os = "macos") => "Start the game from a desktop on which you are logged in.",
    _ => "Either it does not answer, or a library for it is missing, such as libxkbcommon-x11.",
};

#[derive(Clone, Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on.")]
    NoDisplay,
    #[error("no window could be opened on this display. {DISPLAY_ADVICE}\nThe cause: {0}")]
    BadDisplay(String),
    #[error("the graphics failed. {DRIVER_ADVICE}\nThe cause: {0}")]
    Graphics(String),
    #[error("the game stopped on a fault.\nThe cause: {0}")]
    Fault(String),
}

/// The first is the cause, and any later one its consequence.
static FIRST: OnceLock<WindowError> = OnceLock::new();

impl WindowError {
    /// `file` is the source file that panicked, which tells the part of the engine.
    fn of_panic(file: &str, message: &str) -> Self {
        let is_in = |crates: &[&str]| crates.iter().any(|name| file.contains(name));
        let is_unset = |name: &str| std::env::var_os(name).is_none_or(|value| value.is_empty());
        let is_headless =
            cfg!(target_os = "linux") && is_unset("DISPLAY") && is_unset("WAYLAND_DISPLAY");
        match (is_in(&["wgpu", "naga", "bevy_render"]), is_in(&["winit", "xkbcommon"])) {
            (true, _) => Self::Graphics(message.into()),
            (_, true) if is_headless => Self::NoDisplay,
            (_, true) => Self::BadDisplay(message.into()),
            _ => Self::Fault(message.into()),
        }
    }
}

/// Runs the game. Bevy reports a missing display or adapter only by panicking, and a display can be
/// connected to only once, so it cannot be tried beforehand. Panics are therefore caught.
pub fn explain(game: impl FnOnce() -> AppExit) -> Result<(), WindowError> {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |place| place.file());
        let error = WindowError::of_panic(file, panic.payload_as_str().unwrap_or("unknown"));
        // Only a bug needs its place in the source.
        if let WindowError::Fault(_) = FIRST.get_or_init(|| error) {
            print(panic);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(game)) {
        Ok(AppExit::Success) => Ok(()),
        _ => Err(FIRST.get_or_init(|| WindowError::Fault("unknown".into())).clone()),
    }
}

/// An error of the graphics device is no panic. Bevy would only log it, and exit.
pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        let _ = FIRST.set(WindowError::Graphics(format!("{:?}. {}", error.ty, error.description)));
        #[cfg(target_family = "wasm")]
        crate::platform::host::show_fault(&error.description);
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_put_down_to_the_part_that_it_came_from() {
        let words = |file, message| WindowError::of_panic(file, message).to_string();
        let shader = words("wgpu-29/src/core.rs", "FXC failed");
        assert!(shader.starts_with("the graphics failed") && shader.ends_with("FXC failed"));
        assert_eq!(words("src/ui/title.rs", "oh"), "the game stopped on a fault.\nThe cause: oh");
    }
}
