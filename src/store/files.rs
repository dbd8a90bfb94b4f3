//! Where files live, and how they are read and written without loss.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use directories::ProjectDirs;
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use tempfile::NamedTempFile;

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

/// An error in plain words, to follow a colon.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        io::ErrorKind::IsADirectory => "it is a folder".into(),
        io::ErrorKind::StorageFull => "the disk is full".into(),
        _ if error.raw_os_error().is_some() => error.kind().to_string(),
        _ => error.to_string(),
    }
}

/// Text as editors save it: UTF-8 or UTF-16 with a BOM, or Windows' old code page, and any line ends.
pub fn read_text(path: &Path, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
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
fn draft(folder: &Path, text: &str, durability: Durability) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    // Made here, since tempfile's own are private to their owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    if durability == Durability::Synced {
        draft.as_file().sync_all()?;
    }
    Ok(draft)
}

/// Leaves either the old file or the new one, whole, whenever the game or the power stops.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link is followed rather than replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let draft = draft(path.parent().unwrap_or(Path::new(".")), text, Durability::Synced)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.persist(&path)?;
    Ok(())
}

/// Writes a new file, whole or not at all. If its name has been taken for other text, it gets a number.
pub fn add(
    folder: &Path,
    stem: &str,
    extension: &str,
    text: &str,
    durability: Durability,
) -> io::Result<PathBuf> {
    let (mut draft, mut path) =
        (draft(folder, text, durability)?, folder.join(format!("{stem}.{extension}")));
    for number in 2_u64.. {
        match draft.persist_noclobber(&path) {
            Ok(_) => break,
            Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => {
                return Err(failure.error);
            }
            Err(_) if fs::read(&path).is_ok_and(|there| there == text.as_bytes()) => break,
            Err(failure) => {
                (draft, path) = (failure.file, folder.join(format!("{stem}_{number}.{extension}")))
            }
        }
    }
    Ok(path)
}

/// One write at the file's end, so that lines from two programs never mix.
pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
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
    file.sync_data()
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
    fs::rename(path, &aside)?;
    Ok(aside)
}
