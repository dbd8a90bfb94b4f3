//! What the modes share: the title, the dialogs of any screen, the battle's frame and the workshop.
//! Nothing here names a mode. Each mode adds its own entries to the menu and to the viewers.

mod arena_rules;
pub mod battle;
mod exhibits;
mod figures;
mod history;
mod menu;
mod notices;
pub mod one_on_one;
mod opening;
#[cfg(target_family = "wasm")]
mod page;
mod pause;
mod plugin;
mod programs;
mod rulebook;
mod seed;
mod settings;
mod sharing;
mod title;
mod unsaved;
mod viewing;
pub mod workshop;

pub use arena_rules::show_arena_rules;
pub use exhibits::Exhibits;
pub use figures::{figure_of, liveries, size_on_the_line};
pub use menu::{Menu, MenuEntry, MenuRow, OnPress};
pub use opening::{Browse, ClassWanted, Open, Opened, open_button};
pub use pause::{InPlay, PAUSE};
pub use plugin::plugin;
pub use programs::{PROGRAMS, ProgramChosen, show_log};
pub use rulebook::{RULEBOOK, RulebookPage};
pub use seed::{SEEDS, copy_button, copy_seed_button};
pub use sharing::Share;
pub use viewing::{Billing, Viewing, Watch};
