//! What the game needs of the place where it keeps files.

use std::{
    any::Any,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// Held until it is dropped, or however the game ends.
pub type Lock = Box<dyn Any + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// Whole after a power cut too.
    Synced,
    Cached,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// A pipe, a device or a link to a folder.
    Other,
}

/// `wanted`, and then the names that `Storage::add` tries in its place.
pub fn numbered(wanted: &Path) -> impl Iterator<Item = PathBuf> {
    let [stem, extension] =
        [wanted.file_stem(), wanted.extension()].map(|part| part.unwrap_or_default().display());
    let others =
        (2_u64..).map(move |number| wanted.with_file_name(format!("{stem}_{number}.{extension}")));
    [wanted.to_owned()].into_iter().chain(others)
}

pub trait Storage: Sync {
    /// For data and for settings. `None` for a user with no home folder.
    fn usual_folders(&self) -> Option<[PathBuf; 2]>;
    /// The start of a file.
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;
    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, Kind)>>;
    fn modified(&self, path: &Path) -> Option<SystemTime>;
    fn exists(&self, path: &Path) -> bool;
    /// Unlike `exists`, this counts a link that leads nowhere.
    fn is_taken(&self, path: &Path) -> bool;
    /// With links followed, as far as they can be.
    fn resolve(&self, path: &Path) -> PathBuf;
    /// Leaves either the old file or the new one, whole, whenever the game or the power stops.
    fn replace(&self, path: &Path, text: &str) -> io::Result<()>;
    /// Writes a new file, whole or not at all. If its name has been taken for other text, it gets a number.
    fn add(&self, path: &Path, text: &str, durability: Durability) -> io::Result<PathBuf>;
    /// One write at the file's end, so that lines from two programs never mix.
    fn append_line(&self, path: &Path, line: &str) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// A file that is not there counts as removed.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// `None` while another window has it. On a drive that cannot lock, every window may have it.
    fn lock(&self, path: &Path) -> Option<Lock>;
    /// Removes the temporary files that a game which was killed in mid-save left in `folder`.
    fn clear_strays(&self, folder: &Path);
}
