//! The window, and what every screen shares.

mod launch;
mod memory;
pub mod palette;
mod power;
mod preferences;
mod screen;
mod session;
mod vitals;

pub use launch::open;
pub use power::Power;
pub use preferences::Notices;
pub use screen::{Overlay, Overlays, Screen, Transition};
pub use session::{Entrant, Mode, Session};
