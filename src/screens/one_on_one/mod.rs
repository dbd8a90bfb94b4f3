//! What the duel, ROBOWAR and the Arena share, on top of the battle's frame.

mod archive;
mod bars;
pub mod choreography;
mod debugger;
mod gauge;
mod panels;
mod plugin;
pub mod review;
#[cfg(test)]
pub mod tests;
mod thinking;
mod timeline;
mod view;

pub use debugger::Debugger;
pub use gauge::Gauge;
pub use panels::{Panels, ask_again, paint_floats, show_viewer};
pub use plugin::{begin_battle, plugin};
pub use view::{LINE, View, stage_x};
