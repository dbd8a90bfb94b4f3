//! The system's dialogs for opening and saving a file.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};
use winit::window::Window;

use super::{disk, threads::spawn};

/// No one cancels a dialog this soon, so there was none. rfd does not tell the two apart.
const TOO_SOON_TO_CANCEL: Duration = Duration::from_millis(300);
const NO_DIALOG: &str =
    "No file dialog could be shown. On Linux, install xdg-desktop-portal or zenity.";

/// The file, none if the player cancelled, or a notice.
type Choice = Result<Option<PathBuf>, String>;

/// macOS starts one only from the main thread.
pub struct FileDialog(Arc<OnceLock<Choice>>);

fn over(parent: Option<&Window>) -> AsyncFileDialog {
    parent.into_iter().fold(AsyncFileDialog::new(), AsyncFileDialog::set_parent)
}

impl FileDialog {
    pub fn open(kind: &str, extensions: &[&str], parent: Option<&Window>) -> Self {
        let dialog = over(parent).set_title("Open").add_filter(kind, extensions);
        Self::follow(dialog.pick_file(), |_| Ok(()))
    }

    /// Writes `bytes` wherever the player chooses.
    pub fn save(name: &str, bytes: Vec<u8>, parent: Option<&Window>) -> Self {
        let dialog = over(parent).set_title("Save").set_file_name(name);
        Self::follow(dialog.save_file(), move |file| {
            disk::replace(file.path(), &bytes)
                .map_err(|error| format!("{} can't be saved: {error}.", file.path().display()))
        })
    }

    fn follow(
        picking: impl Future<Output = Option<FileHandle>> + Send + 'static,
        finish: impl FnOnce(&FileHandle) -> Result<(), String> + Send + 'static,
    ) -> Self {
        let (choice, shown) = (Arc::new(OnceLock::new()), Instant::now());
        let answer = Arc::clone(&choice);
        spawn(move || {
            answer.get_or_init(|| match block_on(picking) {
                None if shown.elapsed() < TOO_SOON_TO_CANCEL => Err(NO_DIALOG.into()),
                None => Ok(None),
                Some(file) => finish(&file).map(|()| Some(file.into())),
            });
        });
        Self(choice)
    }

    /// Once it has closed.
    pub fn choice(&self) -> Option<Choice> {
        self.0.get().cloned()
    }
}
