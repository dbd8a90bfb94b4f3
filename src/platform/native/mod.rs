//! The platform of a desktop: a disk, threads and processes.

#[cfg(feature = "window")]
mod audio;
mod disk;
#[cfg(feature = "window")]
mod file_dialog;
#[cfg(feature = "window")]
mod fonts;
mod page;
mod process;
mod quirks;
#[cfg(test)]
mod tests;
mod threads;

pub use disk::STORAGE;
pub use page::{ask_text, download, keep_lab_keys, log_level, site, time_zone_at};
pub use process::{Idle, Process, end_programs, scratch_folder};
pub use quirks::is_stream;
pub use threads::{any_job_running, cancel, dispatch, on_own_threads, thread_pool};
#[cfg(feature = "window")]
pub use {
    audio::{Audio, keep_playing},
    file_dialog::FileDialog,
    fonts::{FindFonts, Font, FontFile},
};
