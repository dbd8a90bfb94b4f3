//! Stops drawing frames while nothing on screen would change.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{RequestRedraw, WindowEvent, WindowOccluded},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use super::{Transition, job, lab};

/// Long enough after any input for a tooltip to appear and a button to settle.
const WAKEFUL_SECONDS: f32 = 0.6;
/// Input wakes the game at once, so this is only a backstop.
const NAP: Duration = Duration::from_secs(30);

/// Enough for a progress bar, and it leaves the cores to the work.
const GLANCE: Duration = Duration::from_millis(250);

#[derive(Resource, Default)]
pub struct Power {
    /// Set by the stage while it stands still.
    pub stage_is_still: bool,
    /// Set while a file is being watched for changes.
    pub watches_a_file: bool,
    occluded: bool,
    minimised: bool,
    quiet_for: f32,
    working: bool,
}

impl Power {
    pub fn is_out_of_sight(&self) -> bool {
        self.occluded || self.minimised
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Power>()
        .add_systems(PreUpdate, watch_window)
        .add_systems(Last, choose_pace);
}

fn watch_window(
    window: Single<(Entity, &Window)>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut power: ResMut<Power>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    if let Some(occlusion) = occlusions.read().last() {
        power.occluded = occlusion.occluded;
    }
    // There is no event for it, and asking is slow, so only a window without the focus is asked.
    let asked = || WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    power.minimised = !window.focused && asked() == Some(true);
}

fn choose_pace(
    time: Res<Time>,
    transition: Res<Transition>,
    mut events: MessageReader<WindowEvent>,
    mut power: ResMut<Power>,
    mut winit: ResMut<WinitSettings>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    let fading = transition.darkness() > 0.0 || transition.is_leaving();
    let was_working = std::mem::replace(&mut power.working, job::any_running());
    let stirred = events.read().count() > 0
        || fading
        || !power.stage_is_still
        || power.working != was_working;
    power.quiet_for = if stirred { 0.0 } else { power.quiet_for + time.delta_secs() };
    if power.quiet_for > WAKEFUL_SECONDS {
        let nap = UpdateMode::reactive_low_power(match (power.working, power.watches_a_file) {
            (true, _) => GLANCE,
            (_, true) => lab::LOOK_AT_FILE,
            _ => NAP,
        });
        *winit = WinitSettings { focused_mode: nap, unfocused_mode: nap };
        // egui asks for another frame after every frame.
        redraws.clear();
    } else {
        *winit = WinitSettings::game();
    }
}
