//! All that depends on where the game runs: storage, threads, sound, fonts and file dialogs.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is their one place")]

mod jobs;
mod native;
mod storage;

pub use jobs::{Job, JobSlot, Progress, Request};
#[cfg(feature = "window")]
pub use native::{Audio, FileDialog, FindFonts, Font, FontFile, keep_playing};
pub use native::{STORAGE, any_job_running, is_stream, on_deep_stack, on_own_threads};
pub use storage::{Durability, Kind, Lock};
