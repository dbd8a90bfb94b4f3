//! The window, and what every screen shares.

mod archive;
mod coach;
mod colour_space;
mod dropping;
mod job;
mod launch;
mod memory;
mod notices;
pub mod palette;
mod power;
mod preferences;
mod screen;
mod session;
mod vitals;

pub use archive::{OnShow, is_live};
pub use coach::Coach;
pub use job::Job;
pub use launch::open;
pub use notices::Notices;
pub use power::Power;
pub use screen::{Overlay, Overlays, Screen, Transition};
pub use session::{Entrant, Mode, Session};
