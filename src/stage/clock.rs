//! The stage's time: it follows the chosen speed, freezes on an impact and stops under a dialog.

use bevy::prelude::*;

use super::{Step, cue::Cue};
use crate::shell::Overlays;

const FREEZE_SECONDS: f32 = 0.07;
/// After a hitch the stage carries on from where it was, rather than jumping.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Half,
    #[default]
    Normal,
    Double,
    Quadruple,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 5] =
        [Self::Half, Self::Normal, Self::Double, Self::Quadruple, Self::Instant];

    pub fn name(self) -> &'static str {
        ["0.5x", "1x", "2x", "4x", "instant"][self as usize]
    }

    fn factor(self) -> f32 {
        [0.5, 1.0, 2.0, 4.0, 4.0][self as usize]
    }
}

#[derive(Resource, Default)]
pub struct Clock {
    /// Seconds this frame for whatever tells the battle.
    pub action: f32,
    /// Seconds this frame for what keeps its own pace at any speed: breathing, clouds, reading.
    pub ambient: f32,
    frozen_for: f32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Speed>()
        .init_resource::<Clock>()
        .add_systems(Update, tick.in_set(Step::Tick));
}

fn tick(
    time: Res<Time<Real>>,
    speed: Res<Speed>,
    overlays: Res<Overlays>,
    mut cues: MessageReader<Cue>,
    mut clock: ResMut<Clock>,
) {
    if cues.read().filter(|cue| matches!(cue, Cue::Jolt { .. })).count() > 0 {
        clock.frozen_for = FREEZE_SECONDS;
    }
    clock.ambient = if overlays.is_empty() { time.delta_secs().min(LONGEST_FRAME) } else { 0.0 };
    let passed = clock.ambient * speed.factor();
    let thawed = passed.min(clock.frozen_for);
    clock.frozen_for -= thawed;
    clock.action = passed - thawed;
}
