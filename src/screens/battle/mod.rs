//! The frame around a battle of any game: the dock of controls, the log, the dice and the verdict.

mod frame;
mod log;
mod projector;
mod stage_text;
mod toolbar;
mod transport;
mod tray;
mod verdict;

pub use frame::{Arrangement, BattleScreen, TOOLS_WIDTH, plugin};
pub use stage_text::{paint_bubble, paint_float, plate, show_round};
pub use transport::{show_pause_and_step, show_transport};
pub use tray::{face_of, show_throws};
pub use verdict::SECONDS_BEFORE_ASKING;
