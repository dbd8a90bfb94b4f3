//! The stage's time: it follows the chosen speed, freezes on an impact, and stops for a pause.

use bevy::prelude::*;

use super::{Step, cue::Cue};
use crate::{
    app::{Overlays, Power},
    store::Settings,
};

const FREEZE_SECONDS: f32 = 0.07;
/// After a hitch the stage carries on from where it was, rather than jumping.
const LONGEST_FRAME: f32 = 0.1;
/// How long a held battle goes on moving, for its smoke to clear and its bars to drain.
const SETTLING_SECONDS: f32 = 1.0;

#[derive(Resource, Default)]
pub struct Clock {
    /// Seconds this frame for whatever tells the battle.
    pub action: f32,
    /// Seconds this frame for what keeps its own pace at any speed: breathing, clouds, reading.
    pub ambient: f32,
    /// Set in each frame in which the stage may come to rest, so that the window can sleep.
    pub is_held: bool,
    frozen_for: f32,
    held_for: f32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_systems(Update, (notice_pauses, tick).chain().in_set(Step::Tick));
}

fn notice_pauses(overlays: Res<Overlays>, mut clock: ResMut<Clock>, mut power: ResMut<Power>) {
    let held = std::mem::take(&mut clock.is_held);
    clock.held_for = if held { clock.held_for + clock.ambient } else { 0.0 };
    power.stage_is_still =
        !overlays.is_empty() || power.is_out_of_sight() || clock.held_for > SETTLING_SECONDS;
}

fn tick(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    power: Res<Power>,
    mut cues: MessageReader<Cue>,
    mut clock: ResMut<Clock>,
) {
    if cues.read().filter(|cue| matches!(cue, Cue::Jolt { .. })).count() > 0 {
        clock.frozen_for = FREEZE_SECONDS;
    }
    clock.ambient = if power.stage_is_still { 0.0 } else { time.delta_secs().min(LONGEST_FRAME) };
    let passed = clock.ambient * settings.animation_speed.factor();
    let thawed = passed.min(clock.frozen_for);
    clock.frozen_for -= thawed;
    clock.action = passed - thawed;
}
