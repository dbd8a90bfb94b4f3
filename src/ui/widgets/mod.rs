//! The pieces that screens are made of. Each is given the rectangle that it fills.

mod button;
mod card;
mod control;
mod layout;
mod lettering;
mod picture;
mod stepper;

pub use button::{Button, Finish};
pub use card::{Card, Emblem};
pub use control::{Control, log_controls, pressed, scroll_by_keys, take_activation, tooltip};
pub use layout::{columns, cut_left, cut_top, rows};
pub use lettering::{Lettering, outlined};
pub use picture::Picture;
pub use stepper::{Stepper, cycle};
