//! Where files live, and how they are read and written without loss.

mod quirks;
#[cfg(test)]
mod tests;

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use directories::ProjectDirs;
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
pub use quirks::{is_reserved, is_stream};
use quirks::{patiently, sync};
use tempfile::TempPath;

const TEMPORARY_PREFIX: &str = ".tmp";
const TEMPORARY_LETTERS: usize = 6;
/// A younger temporary file may be one that another window is writing.
const STRAY_AGE: Duration = Duration::from_secs(60);

/// `None` for a user with no home folder.
pub fn settings_folder() -> Option<PathBuf> {
    folder(ProjectDirs::config_dir)
}

pub fn data_folder() -> Option<PathBuf> {
    folder(ProjectDirs::data_dir)
}

fn folder(usual: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    match env::var_os("BATTLESIM_HOME") {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))
            .map(|folders| usual(&folders).to_owned()),
    }
}

pub fn no_home() -> io::Error {
    io::Error::other("there is no home folder, and BATTLESIM_HOME names no other")
}

/// An error in plain words, to follow a colon.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        io::ErrorKind::IsADirectory => "it is a folder".into(),
        io::ErrorKind::StorageFull => "the disk is full".into(),
        _ if let Some(code) = error.raw_os_error() => {
            let sentence = error.to_string().replace(&format!("(os error {code})"), "");
            let mut letters = sentence.trim().trim_end_matches('.').chars();
            letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
        }
        _ => error.to_string(),
    }
}

pub fn cause_at(error: &io::Error, place: &Path) -> String {
    format!("{} ({})", cause(error), place.display())
}

/// Windows would only say that access is denied.
fn refuse_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(()) }
}

/// Text as editors save it: UTF-8 or UTF-16 with a BOM, or Windows' old code page, and any line ends.
pub fn read_text(path: &Path, most_bytes: u64) -> io::Result<String> {
    refuse_folder(path)?;
    let mut bytes = Vec::new();
    patiently(path, || File::open(path))?
        .take(most_bytes.saturating_add(1))
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        let size = if most_bytes < 1_000_000 {
            format!("{} kB", most_bytes / 1000)
        } else {
            format!("{} MB", most_bytes / 1_000_000)
        };
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is too large, at over {size}"),
        ));
    }
    let (text, encoding, malformed) = UTF_8.decode(&bytes);
    let text = if malformed && encoding == UTF_8 { WINDOWS_1252.decode(&bytes).0 } else { text };
    Ok(with_plain_line_ends(&text))
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// Whole after a power cut too.
    Synced,
    Cached,
}

/// A hidden file that is deleted unless it is given a name.
fn write_temporary(folder: &Path, text: &str, durability: Durability) -> io::Result<TempPath> {
    fs::create_dir_all(folder)?;
    // Made here, since tempfile's own are private to their owner.
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .rand_bytes(TEMPORARY_LETTERS)
        .make_in(folder, |path| File::create_new(path))?;
    temporary.as_file_mut().write_all(text.as_bytes())?;
    if durability == Durability::Synced {
        sync(temporary.as_file())?;
    }
    Ok(temporary.into_temp_path())
}

/// Removes the temporary files that a game which was killed in mid-save left in `folder`.
pub fn clear_strays(folder: &Path) {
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

/// Leaves either the old file or the new one, whole, whenever the game or the power stops.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    if is_stream(path) {
        return File::options().append(true).open(path)?.write_all(text.as_bytes());
    }
    refuse_folder(path)?;
    // A link is followed rather than replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    let temporary = write_temporary(folder, text, Durability::Synced)?;
    if let Some(permissions) = permissions {
        // Shared drives and memory sticks may keep none.
        let _ = fs::set_permissions(&temporary, permissions);
    }
    rename(&temporary, &path)
}

/// Writes a new file, whole or not at all. If its name has been taken for other text, it gets a number.
pub fn add(
    folder: &Path,
    stem: &str,
    extension: &str,
    text: &str,
    durability: Durability,
) -> io::Result<PathBuf> {
    let temporary = write_temporary(folder, text, durability)?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2_u64.. {
        match name_once(&temporary, &path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if !fs::read(&path).is_ok_and(|there| there == text.as_bytes()) => {
                path = folder.join(format!("{stem}_{number}.{extension}"))
            }
            _ => break,
        }
    }
    Ok(path)
}

/// Gives a file a name, unless another file has it.
fn name_once(temporary: &Path, path: &Path) -> io::Result<()> {
    match fs::hard_link(temporary, path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
            // Where there are no links, an empty file holds the name for a moment.
            drop(File::create_new(path)?);
            rename(temporary, path).inspect_err(|_| drop(remove(path)))
        }
        linked => linked,
    }
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(to, || fs::rename(from, to))
}

/// A file that is not there counts as removed.
pub fn remove(path: &Path) -> io::Result<()> {
    patiently(path, || fs::remove_file(path))
        .or_else(|error| if path.exists() { Err(error) } else { Ok(()) })
}

/// One write at the file's end, so that lines from two programs never mix.
pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
    let mut file =
        patiently(path, || File::options().read(true).append(true).create(true).open(path))?;
    let (mut first, mut last) = ([0; 2], *b"\n");
    // Too short a file leaves these as they are.
    let _ = file.read_exact(&mut first);
    let _ = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
    if Encoding::for_bom(&first).is_some() {
        // An editor has saved it as UTF-16, to which UTF-8 cannot be added.
        drop(file);
        return replace(path, &format!("{}\n{line}\n", read_text(path, u64::MAX)?));
    }
    // An earlier write may have been cut short.
    let fresh_line = if last == *b"\n" { "" } else { "\n" };
    file.write_all(format!("{fresh_line}{line}\n").as_bytes())?;
    sync(&file)
}

/// All that `append_line` has added, which may be nothing yet.
pub fn read_lines(path: &Path) -> io::Result<String> {
    match read_text(path, u64::MAX) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        text => text,
    }
}

/// Renames a file that cannot be read to a name that is not taken, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..).map(|number: u64| path.with_added_extension(format!("unreadable-{number}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    rename(path, &aside)?;
    Ok(aside)
}
