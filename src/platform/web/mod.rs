//! The platform of a browser. Its other half is the JavaScript in `web/`.

mod files;
mod fonts;
pub mod host;
mod news;
mod process;
mod workers;

pub use files::{FileDialog, STORAGE, download};
pub use fonts::{FindFonts, Font, FontFile};
pub use host::{ask_text, keep_lab_keys, log_level, site, time_zone_at};
pub use news::{News, take_news, wake_with};
pub use process::{Idle, Process, scratch_folder};
pub use workers::{any_job_running, cancel, dispatch, on_own_threads};
