//! The window, and what every screen shares.

mod adventure;
mod archive;
mod coach;
mod colour_space;
mod dropping;
mod job;
pub mod lab;
mod launch;
mod library;
mod memory;
mod notices;
pub mod palette;
mod power;
mod preferences;
mod screen;
mod session;
mod thinking;
mod vitals;

pub use adventure::{Adventure, order_in_fight};
pub use archive::{OnShow, is_live};
pub use coach::{Coach, Estimate};
pub use job::{Job, off_the_frame};
pub use launch::open;
pub use library::Library;
pub use notices::Notices;
pub use power::Power;
pub use screen::{Overlay, Overlays, Screen, Transition};
pub use session::{Entrant, Mode, Session};
pub use thinking::order_and_advance;
