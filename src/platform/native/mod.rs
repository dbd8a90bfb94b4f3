//! The platform of a desktop: a disk and threads.

#[cfg(feature = "window")]
mod audio;
mod disk;
#[cfg(feature = "window")]
mod file_dialog;
#[cfg(feature = "window")]
mod fonts;
mod quirks;
#[cfg(test)]
mod tests;
mod threads;

pub use disk::STORAGE;
pub use quirks::is_stream;
pub use threads::{any_job_running, on_deep_stack, on_own_threads, spawn};
#[cfg(feature = "window")]
pub use {
    audio::{Audio, keep_playing},
    file_dialog::FileDialog,
    fonts::{FindFonts, Font, FontFile},
};
