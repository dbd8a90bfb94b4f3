//! Robots that people write: scripts in Rhai, and programs in any language. `docs/scripting.md` and
//! `docs/programs.md` are their manuals.

mod bindings;
mod build;
mod diary;
mod fault;
mod habits;
mod helpers;
mod library;
mod limits;
mod messages;
mod meter;
mod names;
mod orders;
mod program;
mod runner;
mod sandbox;
mod script;
mod sight;
mod spelling;
mod syntax_messages;
#[cfg(test)]
mod tests;
mod turn;
mod values;
mod warnings;

pub use diary::{Diary, Entry, Values};
pub use fault::{Fault, one_line};
pub use limits::LARGEST_SOURCE;
pub use meter::PRINTS_KEPT;
pub use names::{BRAINS, LONGEST_NAME, digest, hash, name_of, stem};
pub use program::Program;
pub use runner::Runner;
pub use script::{Script, too_large};
