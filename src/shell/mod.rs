//! The window, and what every screen shares.

mod launch;
pub mod palette;
mod screen;
mod session;

pub use launch::open;
pub use screen::{Overlay, Overlays, Screen, Transition};
pub use session::{Entrant, Mode, Session};
