//! The stage's work in a frame, in order.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Tick,
    /// Gives orders and runs the turn systems.
    Decide,
    /// Notes what they decided, before any of it is shown.
    Record,
    /// Turns the battle's events into cues.
    Direct,
    /// Spawns the figures that those call for.
    Cast,
    /// Acts on cues.
    Perform,
    Frame,
    /// Sizes each figure, and whatever else a mode has on the stage.
    Fit,
    Place,
    Pose,
    Draw,
}

pub fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(
        Update,
        (Tick, Decide, Record, Direct, Cast, Perform, Frame, Fit, Place, Pose, Draw).chain(),
    );
}
