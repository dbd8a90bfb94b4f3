//! Scripts as files: one by one, a class's folder of them, and the player's own in `robots/`.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::files;
use crate::scripting::{self, Fault, LARGEST_SOURCE, Script};

/// A download of a class's work often has a folder for each student.
const FOLDERS_DEEP: usize = 4;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", fault.in_file(file))]
pub struct Broken {
    pub file: String,
    pub fault: Fault,
}

pub fn folder(home: &Path) -> PathBuf {
    home.join("robots")
}

pub fn is_script(path: &Path) -> bool {
    path.file_name().is_some_and(|name| scripting::stem(&name.to_string_lossy()).is_some())
}

pub fn read_source(path: &Path) -> io::Result<String> {
    files::read_text(path, LARGEST_SOURCE)
}

/// `file` is what messages call it.
pub fn open(path: &Path, file: &Path) -> Result<Arc<Script>, Broken> {
    let file = scripting::one_line(&file.to_string_lossy(), usize::MAX);
    let source = read_source(path).map_err(|error| Fault::new(None, files::cause(&error)));
    source
        .and_then(|source| Script::compile(&file, &source))
        .map_err(|fault| Broken { file, fault })
}

/// The scripts in `folder` and in the folders within it, in order of name, and without `folder`.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    gather(folder, Path::new(""), &mut found)?;
    found.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    Ok(found)
}

fn gather(top: &Path, within: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(top.join(within))? {
        let entry = entry?;
        let (name, kind) = (entry.file_name(), entry.file_type()?);
        let path = within.join(&name);
        // Editors' drafts, and the shadows that macOS packs into an archive.
        if name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" {
            continue;
        }
        if kind.is_dir() {
            if path.components().count() <= FOLDERS_DEEP && gather(top, &path, found).is_err() {
                // So that it is reported by name, as one that cannot be read.
                found.push(path);
            }
        } else if is_script(&path)
            && fs::metadata(entry.path()).ok().is_none_or(|file| file.is_file())
        {
            found.push(path);
        }
    }
    Ok(())
}
