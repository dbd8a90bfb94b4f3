//! The system's dialog for opening a file.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use bevy::tasks::block_on;
use rfd::AsyncFileDialog;
use winit::window::Window;

/// No one cancels a dialog this soon, so there was none. rfd does not tell the two apart.
const TOO_SOON_TO_CANCEL: Duration = Duration::from_millis(300);
const NO_DIALOG: &str =
    "No file dialog could be shown. On Linux, install xdg-desktop-portal or zenity.";

/// The file, none if the player cancelled, or why there was no dialog.
type Choice = Result<Option<PathBuf>, &'static str>;

pub struct FileDialog(Arc<OnceLock<Choice>>);

impl FileDialog {
    /// macOS starts a dialog only from the main thread.
    pub fn show(kind: &str, extensions: &[&str], parent: Option<&Window>) -> Self {
        let dialog = AsyncFileDialog::new().set_title("Open").add_filter(kind, extensions);
        let picking = parent.into_iter().fold(dialog, AsyncFileDialog::set_parent).pick_file();
        let (choice, shown) = (Arc::new(OnceLock::new()), Instant::now());
        let answer = Arc::clone(&choice);
        super::spawn(move || {
            answer.get_or_init(|| match block_on(picking) {
                None if shown.elapsed() < TOO_SOON_TO_CANCEL => Err(NO_DIALOG),
                picked => Ok(picked.map(PathBuf::from)),
            });
        });
        Self(choice)
    }

    /// Once it has closed.
    pub fn choice(&self) -> Option<Choice> {
        self.0.get().cloned()
    }
}
