//! Sprites, animation, effects and the camera. The stage only consumes a battle's events, so no
//! animation can change a result.

pub mod art;
mod backdrop;
mod camera;
mod captions;
mod clock;
mod cue;
mod effects;
mod fight;
mod floor;
mod icon;
mod journey;
mod particle;
mod pictures;
mod playback;
mod projectile;
mod puppet;
mod rig;
mod scene;
mod script;
mod shown;
mod sound;
mod sprites;

use bevy::prelude::*;

use art::Sheet;
pub use camera::{Framing, Viewport};

pub use cue::{Throw, Tone};

pub use captions::{Captions, Float};
pub use fight::Watched;
pub use floor::Lit;
pub use journey::Visit;
pub use playback::{Pace, Playback};
pub use puppet::Puppet;
pub use script::stage_x;
pub use shown::{Shown, Verdict};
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
    // Read while the window opens.
    for sheet in [Sheet::Glade, Sheet::Mugwump, Sheet::Warrior, Sheet::Logo, Sheet::LeftRobot] {
        rayon::spawn(move || {
            sheet.drawing();
        });
    }
    app.add_plugins((
        order_steps,
        backdrop::plugin,
        camera::plugin,
        clock::plugin,
        effects::plugin,
        icon::plugin,
        sound::plugin,
        particle::plugin,
        pictures::plugin,
        playback::plugin,
        (fight::plugin, floor::plugin, journey::plugin, projectile::plugin, puppet::plugin),
        rig::plugin,
        scene::plugin,
        shown::plugin,
        sprites::plugin,
    ));
}

fn order_steps(app: &mut App) {
    app.add_message::<cue::Cue>().configure_sets(
        Update,
        (Step::Tick, Step::Direct, Step::Perform, Step::Frame, Step::Pose, Step::Draw).chain(),
    );
}
