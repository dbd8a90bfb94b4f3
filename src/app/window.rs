//! The window's size: fitted to the monitor at first, then as the player left it.

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    window::{WindowMode, WindowResizeConstraints},
};

use super::OwnWindow;
use crate::{content, platform::IN_BROWSER, store::Settings};

const USUAL: Vec2 = vec2(1280.0, 720.0);
const SMALLEST: Vec2 = vec2(800.0, 600.0);
/// For the window's frame and the desktop's bars, whose sizes no system tells in advance.
const MARGIN: Vec2 = vec2(16.0, 80.0);

/// Hidden until it has been fitted, since monitors are known only once there is a window.
pub fn hidden() -> Window {
    if IN_BROWSER {
        // It fills the page, whose script decides which keys are the game's.
        let canvas = Some("#game".into());
        let (fit_canvas_to_parent, prevent_default_event_handling) = (true, false);
        return Window {
            canvas,
            fit_canvas_to_parent,
            prevent_default_event_handling,
            ..default()
        };
    }
    Window {
        title: content::TITLE.into(),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: USUAL.as_uvec2().into(),
        visible: false,
        ..default()
    }
}

/// The size that the window last had by the game's choice or the player's, in points.
#[derive(Resource, Default)]
struct Known(UVec2);

pub fn plugin(app: &mut App) {
    if IN_BROWSER {
        return;
    }
    app.init_resource::<Known>().add_systems(Startup, fit_to_monitor).add_systems(
        Update,
        (toggle_full_screen, follow_full_screen, remember_size)
            .chain()
            // In the same frame as the fitting, Windows would give a full screen the fitted size.
            .run_if(|frames: Res<FrameCount>| frames.0 > 0),
    );
}

/// The window's size and its least size, on a `monitor` of that many points.
fn fitted(wanted: Vec2, monitor: Vec2) -> (Vec2, Vec2) {
    let room = (monitor - MARGIN).floor().max(SMALLEST / 4.0);
    (wanted.max(SMALLEST).min(room), SMALLEST.min(room))
}

fn fit_to_monitor(
    (mut window, own): (Single<&mut Window>, OwnWindow),
    settings: Res<Settings>,
    mut known: ResMut<Known>,
) {
    let (monitor, corner) = own.with(|window| {
        let Some(window) = window else { return (None, None) };
        // On Wayland a window is on no monitor until it has been drawn.
        let monitor = window.current_monitor().or_else(|| window.available_monitors().next());
        (monitor.filter(|monitor| monitor.size().width > 1), window.outer_position().ok())
    });
    let wanted = settings.window_size.map_or(USUAL, |size| UVec2::from(size).as_vec2());
    let (size, least) = monitor.map_or((wanted, SMALLEST), |monitor| {
        // Wayland, where windows have no corner, rounds a monitor's scale up. A size that the player
        // chose gets the benefit of the doubt.
        let doubt = if corner.is_none() && settings.window_size.is_some() { 1.0 } else { 0.0 };
        let scale = (monitor.scale_factor() as f32 - doubt).max(1.0);
        let pixels = uvec2(monitor.size().width, monitor.size().height).as_vec2();
        let (size, least) = fitted(wanted, pixels / scale);
        // Windows staggers new windows, whether they then fit or not.
        let origin = ivec2(monitor.position().x, monitor.position().y);
        let slack = (pixels - (size + MARGIN) * scale).as_ivec2().max(IVec2::ZERO);
        if corner.is_some_and(|corner| (ivec2(corner.x, corner.y) - origin).cmpgt(slack).any()) {
            window.position.set(origin + slack / 2);
        }
        (size, least)
    });
    window.resolution.set(size.x, size.y);
    window.resize_constraints =
        WindowResizeConstraints { min_width: least.x, min_height: least.y, ..default() };
    (window.visible, known.0) = (true, size.as_uvec2());
}

fn toggle_full_screen(keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<Settings>) {
    if keys.just_pressed(KeyCode::F11) {
        settings.full_screen ^= true;
    }
}

fn follow_full_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_size(
    window: Single<&Window>,
    mut known: ResMut<Known>,
    mut settings: ResMut<Settings>,
) {
    let size = window.size().round().as_uvec2();
    // On Windows a minimised window has no size. A scale factor can cost a point in rounding.
    let is_real = size.to_array().iter().all(|side| Settings::WINDOW_SIDES.contains(side));
    if is_real && size.chebyshev_distance(known.0) > 1 {
        known.0 = size;
        if !settings.full_screen {
            settings.window_size = Some(size.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_and_its_least_size_fit_any_monitor() {
        assert_eq!(fitted(USUAL, vec2(1920.0, 1080.0)), (USUAL, SMALLEST));
        assert_eq!(fitted(USUAL, vec2(1024.0, 600.0)), (vec2(1008.0, 520.0), vec2(800.0, 520.0)));
        assert_eq!(fitted(vec2(3000.0, 300.0), vec2(1366.0, 768.0)).0, vec2(1350.0, 600.0));
    }
}
