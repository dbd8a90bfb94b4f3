//! Where files live, and how they are read and replaced without loss.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use directories::ProjectDirs;
use encoding_rs::{UTF_8, WINDOWS_1252};

/// `None` for a user with no home folder.
pub fn settings_folder() -> Option<PathBuf> {
    match env::var_os("BATTLESIM_HOME") {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))
            .map(|folders| folders.config_dir().to_owned()),
    }
}

/// Text as editors save it: UTF-8 or UTF-16 with a BOM, or Windows' old code page, and any line ends.
pub fn read_text(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path)?;
    let (text, _, malformed) = UTF_8.decode(&bytes);
    let text = if malformed { WINDOWS_1252.decode(&bytes).0 } else { text };
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Leaves either the old file or the new one, whole, whenever the game or the power stops.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link is followed rather than replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Renames a file that cannot be read to a name that is not taken, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..).map(|number: u64| path.with_added_extension(format!("unreadable-{number}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(aside)
}
