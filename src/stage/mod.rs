//! Sprites, animation, effects, the camera and sound. The stage knows no game: a mode sets a
//! `Scene`, and gives it a `Director` that turns events into cues. No animation can change a result.

mod animation;
pub mod art;
mod backdrop;
mod camera;
mod captions;
mod clock;
mod cue;
mod effects;
mod framing;
mod icon;
mod particle;
mod pictures;
mod playback;
mod plugin;
mod projectile;
mod puppet;
mod rig;
mod scene;
mod sound;
mod sprites;
mod step;
mod style;
mod view;

pub use animation::Animation;
pub use backdrop::Scene;
pub use captions::{Captions, Float};
pub use clock::Clock;
pub use cue::{Cue, Effect, Load, Path, Throw, Tone};
pub use framing::{Follow, Framing, Shot, Viewport};
pub use playback::{Director, Pace, Playback, give_order, is_live, play_battles, present};
pub use plugin::plugin;
pub use puppet::{METRE, Puppet};
pub use rig::Rig;
pub use scene::{OnStage, depth, visible_if};
pub use sound::Sound;
pub use sprites::Drawn;
pub use step::Step;
pub use style::Style;
pub use view::{BattleView, LogLine, Verdict};
