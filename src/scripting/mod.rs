//! Robots that people program in Rhai. `docs/scripting.md` is their manual.

mod bindings;
mod crashes;
mod diary;
mod fault;
mod helpers;
mod library;
mod limits;
mod messages;
mod meter;
mod names;
mod orders;
mod runner;
mod sandbox;
mod script;
mod sight;
mod spelling;
#[cfg(test)]
mod tests;
mod values;
mod warnings;

#[cfg(target_family = "wasm")]
pub use crashes::{ban, running};
pub use diary::{Diary, Entry, Values};
pub use fault::{Fault, one_line};
pub use limits::{LARGEST_SOURCE, STACK_BYTES};
pub use meter::PRINTS_KEPT;
pub use names::{BRAIN, LONGEST_NAME, digest, hash, name_of, stem};
pub use runner::Runner;
pub use script::{Script, too_large};
