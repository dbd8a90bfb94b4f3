//! Files on a disk, read and written without loss.

use std::{
    env,
    ffi::OsString,
    fs::{self, DirEntry, File, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use directories::ProjectDirs;
use tempfile::TempPath;

use super::quirks::{is_stream, patiently, sync};
use crate::platform::storage::{Durability, Kind, Lock, Storage, numbered};

const TEMPORARY_PREFIX: &str = ".tmp";
const TEMPORARY_LETTERS: usize = 6;
/// A younger temporary file may be one that another window is writing.
pub const STRAY_AGE: Duration = Duration::from_secs(60);

pub static STORAGE: &dyn Storage = &Disk;

struct Disk;

impl Storage for Disk {
    fn usual_folders(&self) -> Option<[PathBuf; 2]> {
        if let Some(home) = env::var_os("BATTLESIM_HOME").filter(|home| !home.is_empty()) {
            return Some([&home; 2].map(PathBuf::from));
        }
        let folders = ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))?;
        Some([folders.data_dir(), folders.config_dir()].map(PathBuf::from))
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        refuse_folder(path)?;
        let mut bytes = Vec::new();
        patiently(path, || File::open(path))?.take(most_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, Kind)>> {
        let describe = |entry: DirEntry| {
            let is_file = || entry.path().metadata().ok().is_none_or(|file| file.is_file());
            let kind = match entry.file_type()? {
                kind if kind.is_dir() => Kind::Folder,
                kind if kind.is_file() || is_file() => Kind::File,
                _ => Kind::Other,
            };
            Ok((entry.file_name(), kind))
        };
        fs::read_dir(folder)?.map(|entry| describe(entry?)).collect()
    }

    fn modified(&self, path: &Path) -> Option<SystemTime> {
        path.symlink_metadata().ok()?.modified().ok()
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn is_taken(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        replace(path, text.as_bytes())
    }

    fn add(&self, wanted: &Path, text: &str, durability: Durability) -> io::Result<PathBuf> {
        let temporary = write_temporary(folder_of(wanted), text, durability)?;
        let try_name = |path: PathBuf| match name_once(&temporary, &path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Some(Err(error)),
            Err(_) if !fs::read(&path).is_ok_and(|there| there == text.as_bytes()) => None,
            _ => Some(Ok(path)),
        };
        numbered(wanted).find_map(try_name).expect("the numbers do not run out")
    }

    fn append_line(&self, path: &Path, line: &str) -> io::Result<()> {
        fs::create_dir_all(folder_of(path))?;
        let mut file =
            patiently(path, || File::options().read(true).append(true).create(true).open(path))?;
        let mut last = *b"\n";
        // An empty file leaves this as it is.
        let _ = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
        // An earlier write may have been cut short.
        let fresh_line = if last == *b"\n" { "" } else { "\n" };
        file.write_all(format!("{fresh_line}{line}\n").as_bytes())?;
        sync(&file)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        patiently(to, || fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        patiently(path, || fs::remove_file(path))
            .or_else(|error| if path.exists() { Err(error) } else { Ok(()) })
    }

    fn lock(&self, path: &Path) -> Option<Lock> {
        let file = fs::create_dir_all(folder_of(path))
            .and_then(|()| File::options().write(true).create(true).truncate(false).open(path));
        match file.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Box::new(file.ok())),
        }
    }

    fn clear_strays(&self, folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let letters = name.as_encoded_bytes().strip_prefix(TEMPORARY_PREFIX.as_bytes());
            let is_ours = letters.is_some_and(|letters| {
                letters.len() == TEMPORARY_LETTERS && letters.iter().all(u8::is_ascii_alphanumeric)
            });
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if is_ours && age().is_some_and(|age| age > STRAY_AGE) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// Windows would only say that access is denied.
fn refuse_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(()) }
}

/// The file is either as it was, or whole.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return File::options().append(true).open(path)?.write_all(bytes);
    }
    refuse_folder(path)?;
    // A link is followed rather than replaced.
    let path = Disk.resolve(path);
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let temporary = write_temporary(folder_of(&path), bytes, Durability::Synced)?;
    if let Some(permissions) = permissions {
        // Shared drives and memory sticks may keep none.
        let _ = fs::set_permissions(&temporary, permissions);
    }
    Disk.rename(&temporary, &path)
}

/// A hidden file that is deleted unless it is given a name.
pub fn write_temporary(
    folder: &Path,
    content: impl AsRef<[u8]>,
    durability: Durability,
) -> io::Result<TempPath> {
    fs::create_dir_all(folder)?;
    // Made here, since tempfile's own are private to their owner.
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .rand_bytes(TEMPORARY_LETTERS)
        .make_in(folder, |path| File::create_new(path))?;
    temporary.as_file_mut().write_all(content.as_ref())?;
    if durability == Durability::Synced {
        sync(temporary.as_file())?;
    }
    Ok(temporary.into_temp_path())
}

/// Gives a file a name, unless another file has it.
fn name_once(temporary: &Path, path: &Path) -> io::Result<()> {
    match fs::hard_link(temporary, path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
            // Where there are no links, an empty file holds the name for a moment.
            drop(File::create_new(path)?);
            Disk.rename(temporary, path).inspect_err(|_| drop(Disk.remove(path)))
        }
        linked => linked,
    }
}
