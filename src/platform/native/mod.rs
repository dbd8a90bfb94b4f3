//! The platform of a desktop: a disk and threads.

#[cfg(feature = "window")]
mod audio;
mod disk;
#[cfg(feature = "window")]
mod file_dialog;
#[cfg(feature = "window")]
mod fonts;
mod page;
mod quirks;
#[cfg(test)]
mod tests;
mod threads;

pub use disk::STORAGE;
pub use page::{ask_text, download, keep_lab_keys, log_level, site};
pub use quirks::is_stream;
pub use threads::{any_job_running, cancel, dispatch, on_own_threads};
#[cfg(feature = "window")]
pub use {
    audio::{Audio, keep_playing},
    file_dialog::FileDialog,
    fonts::{FindFonts, Font, FontFile},
};
