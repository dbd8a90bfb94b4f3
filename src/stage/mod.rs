//! Sprites, animation, effects and the camera. The stage only consumes a battle's events, so no
//! animation can change a result.

pub mod art;
mod camera;
mod clock;
mod cue;
mod effects;
mod icon;
mod particle;
mod playback;
mod puppet;
mod rig;
mod scene;
mod script;
mod shown;
mod sound;
mod sprites;

use bevy::prelude::*;

pub use camera::{Framing, Viewport};

pub use cue::{Throw, Tone};
pub use playback::{Pace, Playback};
pub use puppet::Puppet;
pub use shown::{Float, Shown, Verdict};
pub use sound::Sound;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Tick,
    /// Turns the battle's events into cues.
    Direct,
    /// Acts on cues.
    Perform,
    Frame,
    Pose,
    Draw,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Step::Tick, Step::Direct, Step::Perform, Step::Frame, Step::Pose, Step::Draw).chain(),
    )
    .add_message::<cue::Cue>()
    .add_plugins((
        camera::plugin,
        clock::plugin,
        effects::plugin,
        icon::plugin,
        sound::plugin,
        particle::plugin,
        playback::plugin,
        puppet::plugin,
        rig::plugin,
        scene::plugin,
        shown::plugin,
        sprites::plugin,
    ));
}
