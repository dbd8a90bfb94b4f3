//! The pieces that screens are made of. Each is given the rectangle that it fills.

mod arrow;
mod button;
mod card;
mod control;
mod die;
mod health;
pub mod histogram;
mod layout;
mod lettering;
mod picture;
mod slider;
mod stepper;
mod well;

pub use arrow::paint_arrow;
pub use button::{Button, Finish, key_cap};
pub use card::{Advice, Card, Emblem};
pub use control::{
    Control, DIGITS, log_controls, note_control, pressed, scroll_by_keys, take_activation, tooltip,
    tooltip_with,
};
pub use die::DieFace;
pub use health::{HealthBar, paint_portrait};
pub use layout::{centred_row, columns, cut_bottom, cut_left, cut_right, cut_top, rows};
pub use lettering::{Lettering, outlined, plate, write};
pub use picture::{Picture, paint_icon, paint_token};
pub use slider::Slider;
pub use stepper::{Stepper, cycle};
pub use well::show_well;
