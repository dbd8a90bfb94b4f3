//! The theme, and the kit that panels are made of. A widget sizes itself from its content, and has
//! a role and a label for screen readers. Nothing here knows a game.

mod arrow;
mod button;
mod canvas;
mod card;
pub mod code;
mod control;
mod dialog;
mod die;
mod fonts;
mod health;
mod hints;
pub mod histogram;
mod icons;
mod input;
mod layout;
pub mod markdown;
mod picture;
pub mod prelude;
mod scrolling;
mod sign;
mod slab;
mod slabs;
mod slider;
mod stepper;
mod text;
pub mod theme;
mod touch;

pub use arrow::paint_arrow;
pub use button::{Button, tabs};
pub use canvas::{Canvas, Layer, add_dialog, add_panels, plugin};
#[cfg(test)]
pub use canvas::{Host, headless};
pub use card::{Card, Emblem, paint_share, small_card, tapped_twice};
pub use control::{
    Control, DIGITS, explain, note_control, pressed, pressed_with, scroll_by_keys, tooltip,
    tooltip_with,
};
pub use dialog::{Dialog, dialog_heading, subheading};
pub use die::DieFace;
pub use fonts::right_to_left;
pub use health::{HealthBar, portrait};
pub use hints::Hints;
pub use icons::subset::fill as icon;
pub use layout::{Flex, cells, centred, column, dock, pinned, row, side_panel, space, square};
pub use picture::{Picture, paint_token};
pub use scrolling::{scrolling, well};
pub use sign::{nothing_here, sign, warning};
pub use slab::{Finish, Tile, key_cap, list_row, paint_key_cap, two_lines};
pub use slider::{Slider, progress_bar};
pub use stepper::{Stepper, cycle};
pub use text::Text;
pub use theme::{GAP, SMALL_GAP, Size};
pub use touch::{reworded, type_by_touch};
