//! The window, and what every screen shares.

mod adventure;
mod archive;
mod coach;
mod colour_space;
mod failure;
mod job;
pub mod lab;
mod launch;
mod library;
mod memory;
mod notices;
mod opening;
pub mod palette;
mod power;
mod preferences;
mod quitting;
mod saves;
mod screen;
mod session;
mod thinking;
mod vitals;
mod window;

pub use adventure::{Adventure, order_in_fight};
pub use archive::{OnShow, is_live};
pub use coach::{Coach, Estimate};
pub use job::{Job, off_the_frame};
pub use launch::open;
pub use library::Library;
pub use notices::Notices;
pub use opening::Browse;
pub use power::Power;
pub use quitting::Quit;
pub use saves::{Save, Saves, Saving, Work};
pub use screen::{Overlay, Overlays, Screen, Transition};
pub use session::{Entrant, Mode, Session};
pub use thinking::order_and_advance;
