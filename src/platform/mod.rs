//! All that depends on where the game runs: storage, threads, processes, sound, fonts and file dialogs.
//! `native` and `web` give the same names, for a desktop and for a browser.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is their one place")]

mod command;
pub mod crashes;
mod jobs;
#[cfg(not(target_family = "wasm"))]
mod native;
mod request;
mod stopwatch;
mod storage;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(any(test, target_family = "wasm"))]
mod wire;

pub use command::{CommandLine, LONGEST_ANSWER, Log, MOST_LOG_BYTES, Trouble};
pub use jobs::{Job, JobSlot};
#[cfg(not(target_family = "wasm"))]
pub use native::*;
pub use request::{Progress, Request};
pub use stopwatch::Stopwatch;
pub use storage::{Durability, Kind, Lock};
#[cfg(target_family = "wasm")]
pub use web::*;

pub const IN_BROWSER: bool = cfg!(target_family = "wasm");
