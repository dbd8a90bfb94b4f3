//! Files in the browser's storage, which has only paths and no folders. A write cannot fail here:
//! the page keeps it in memory, and sends `News` if it cannot keep it for good.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use winit::window::Window;

use super::host;
use crate::platform::storage::{Durability, Kind, Lock, Storage, numbered};

/// Every stored path begins with it, so it can never change.
const HOME: &str = "browser";

pub static STORAGE: &dyn Storage = &BrowserStorage;

struct BrowserStorage;

pub fn key(path: &Path) -> String {
    path.display().to_string()
}

struct HeldLock(String);

impl Drop for HeldLock {
    fn drop(&mut self) {
        host::release_lock(&self.0);
    }
}

impl Storage for BrowserStorage {
    fn usual_folders(&self) -> Option<[PathBuf; 2]> {
        Some([HOME; 2].map(PathBuf::from))
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        host::read_file(&key(path), most_bytes as f64).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, Kind)>> {
        // Joining nothing ends it with one slash.
        let start = key(&folder.join(""));
        let describe = |path: String| match path[start.len()..].split_once('/') {
            Some((folder, _)) => (folder.into(), Kind::Folder),
            None => (path[start.len()..].into(), Kind::File),
        };
        let entries: BTreeMap<OsString, Kind> =
            host::paths_from(&start).into_iter().map(describe).collect();
        Ok(entries.into_iter().collect())
    }

    fn modified(&self, path: &Path) -> Option<SystemTime> {
        Some(SystemTime::UNIX_EPOCH + Duration::from_millis(host::modified_at(&key(path))? as u64))
    }

    fn exists(&self, path: &Path) -> bool {
        self.modified(path).is_some()
    }

    fn is_taken(&self, path: &Path) -> bool {
        self.exists(path)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        host::set_file(&key(path), Some(text.as_bytes()));
        Ok(())
    }

    fn add(&self, wanted: &Path, text: &str, _: Durability) -> io::Result<PathBuf> {
        let is_free = |path: &PathBuf| {
            self.read(path, u64::MAX).ok().is_none_or(|old| old == text.as_bytes())
        };
        let path = numbered(wanted).find(is_free).expect("the numbers do not run out");
        self.replace(&path, text).map(|()| path)
    }

    fn append_line(&self, path: &Path, line: &str) -> io::Result<()> {
        host::append_line(&key(path), line);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        host::set_file(&key(to), Some(&self.read(from, u64::MAX)?));
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        host::set_file(&key(path), None);
        Ok(())
    }

    fn lock(&self, path: &Path) -> Option<Lock> {
        host::take_lock(&key(path)).then(|| Box::new(HeldLock(key(path))) as Lock)
    }

    fn clear_strays(&self, _: &Path) {}
}

/// Hands the player a copy of a file that has just been stored, and says where that is.
pub fn download(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    host::download_file(&name, &STORAGE.read(path, u64::MAX).unwrap_or_default());
    format!("{name}, among your downloads")
}

/// The browser's own. A file that is picked arrives as `News`, like one that is dropped.
pub struct FileDialog;

impl FileDialog {
    pub fn open(_kind: &str, extensions: &[&str], _: Option<&Window>) -> Self {
        host::pick_file(&format!(".{}", extensions.join(",.")));
        Self
    }

    pub fn save(name: &str, bytes: Vec<u8>, _: Option<&Window>) -> Self {
        host::download_file(name, &bytes);
        Self
    }

    pub fn choice(&self) -> Option<Result<Option<PathBuf>, String>> {
        Some(Ok(None))
    }
}
