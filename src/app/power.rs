//! Draws no frames while nothing on screen would change, and few while the player is elsewhere.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};

use super::{Notices, OwnWindow, Saving, Transition};
use crate::platform::{self, IN_BROWSER};

/// Long enough after any input for a tooltip to appear and a button to settle.
const WAKEFUL_SECONDS: f32 = 0.6;
/// Input wakes the game at once, so this is only a backstop.
const NAP: Duration = Duration::from_secs(30);

/// Enough for a progress bar, and it leaves the cores to the work.
const GLANCE: Duration = Duration::from_millis(250);

const UNFOCUSED_FRAME: Duration = Duration::from_millis(200);

#[derive(Resource, Default)]
pub struct Power {
    /// Set by the stage while it stands still.
    pub stage_is_still: bool,
    /// The longest that anything can wait for the next frame.
    next_frame: Option<Duration>,
    occluded: bool,
    minimised: bool,
    /// Seconds since the last input, and since anything moved.
    untouched_for: f32,
    quiet_for: f32,
    working: bool,
    notice: Option<String>,
}

impl Power {
    pub fn is_out_of_sight(&self) -> bool {
        self.occluded || self.minimised
    }

    /// Asks for another frame within `wait`. It holds for this frame only.
    pub fn wake_within(&mut self, wait: Duration) {
        self.next_frame = Some(self.next_frame.map_or(wait, |other| other.min(wait)));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Power>()
        .add_systems(PreUpdate, watch_window)
        .add_systems(Last, choose_pace.after(Saving::Write));
}

fn watch_window(
    (window, own): (Single<&Window>, OwnWindow),
    mut occlusions: MessageReader<WindowOccluded>,
    mut power: ResMut<Power>,
) {
    if let Some(occlusion) = occlusions.read().last() {
        power.occluded = occlusion.occluded;
    }
    // There is no event for it, and asking is slow, so only a window without the focus is asked.
    // Wayland never says, so there such a window is taken to be minimised.
    let asked = || own.with(|window| window?.is_minimized());
    power.minimised = !window.focused && !IN_BROWSER && asked() != Some(false);
}

fn choose_pace(
    time: Res<Time>,
    (window, fingers): (Single<&Window>, Res<Touches>),
    (transition, notices): (Res<Transition>, Res<Notices>),
    mut events: MessageReader<WindowEvent>,
    mut power: ResMut<Power>,
    mut winit: ResMut<WinitSettings>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    let fading = transition.darkness() > 0.0 || transition.is_leaving();
    // Bare motion of the mouse is reported wherever its pointer is.
    let is_ours = |event: &&WindowEvent| !matches!(event, WindowEvent::MouseMotion(_));
    let touched =
        events.read().filter(is_ours).count() > 0 || fading || fingers.iter().next().is_some();
    let was_working = std::mem::replace(&mut power.working, platform::any_job_running());
    let notice = notices.newest().map(str::to_owned);
    let has_news = std::mem::replace(&mut power.notice, notice) != power.notice;
    let stirred = touched || has_news || !power.stage_is_still || power.working != was_working;
    power.untouched_for = if touched { 0.0 } else { power.untouched_for + time.delta_secs() };
    power.quiet_for = if stirred { 0.0 } else { power.quiet_for + time.delta_secs() };

    let asked = power.next_frame.take().unwrap_or(NAP);
    // A page in a frame has no focus until it is pressed.
    let is_elsewhere = !window.focused && !IN_BROWSER;
    let nap = if IN_BROWSER && power.occluded {
        Some(NAP)
    } else if power.quiet_for > WAKEFUL_SECONDS {
        Some(if power.working { GLANCE } else { NAP })
    } else {
        (is_elsewhere && power.untouched_for > WAKEFUL_SECONDS).then_some(UNFOCUSED_FRAME)
    };
    *winit = match nap {
        Some(nap) => {
            // egui asks for another frame after every frame.
            redraws.clear();
            let nap = UpdateMode::reactive_low_power(nap.min(asked));
            WinitSettings { focused_mode: nap, unfocused_mode: nap }
        }
        None => WinitSettings::game(),
    };
}
