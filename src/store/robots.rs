//! Scripts as files: one by one, and the player's own in `robots/`.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{class::names, files};
use crate::{
    platform::{Kind, STORAGE},
    scripting::{self, Fault, LARGEST_SOURCE, Script},
};

const FOLDERS_DEEP: usize = 4;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", fault.in_full(file))]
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

/// `file` is what messages call it. It needs a thread with a deep stack.
pub fn open(path: &Path, file: &Path) -> Result<Arc<Script>, Broken> {
    let file = scripting::one_line(&file.to_string_lossy(), usize::MAX);
    read_source(path)
        .map_err(|error| Fault::new(None, files::cause(&error)))
        .and_then(|source| Script::compile(&file, &source))
        .map_err(|fault| Broken { file, fault })
}

/// The player's own, each by its path within `robots/`.
pub fn open_all(home: &Path) -> Vec<(String, Result<Arc<Script>, Broken>)> {
    let folder = folder(home);
    let open = |file: PathBuf| (file.display().to_string(), open(&folder.join(&file), &file));
    let mut all: Vec<_> = list(&folder).into_iter().flatten().map(open).collect();
    let names = names::of_files(&all.iter().map(|(file, _)| file.as_str()).collect::<Vec<_>>());
    for ((_, script), name) in all.iter_mut().zip(names) {
        script.iter_mut().for_each(|script| Arc::make_mut(script).name.clone_from(&name));
    }
    all
}

/// Its path within `robots/`, if it is one of the player's own.
pub fn own_file(home: &Path, path: &Path) -> Option<String> {
    let [path, folder] = [path, &folder(home)].map(|path| STORAGE.resolve(path));
    Some(path.strip_prefix(folder).ok()?.display().to_string())
}

/// The scripts in `folder` and in the folders within it, in order of name, and without `folder`.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    list_those(folder, is_script)
}

pub(super) fn list_those(folder: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    gather(folder, Path::new(""), is_wanted, &mut found)?;
    found.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    Ok(found)
}

fn gather(
    top: &Path,
    within: &Path,
    is_wanted: fn(&Path) -> bool,
    found: &mut Vec<PathBuf>,
) -> io::Result<()> {
    for (name, kind) in STORAGE.list(&top.join(within))? {
        let path = within.join(&name);
        if files::is_hidden(&name.to_string_lossy()) {
            continue;
        }
        if kind == Kind::Folder {
            if path.components().count() <= FOLDERS_DEEP
                && gather(top, &path, is_wanted, found).is_err()
            {
                // So that it is reported by name, as one that cannot be read.
                found.push(path);
            }
        } else if kind == Kind::File && is_wanted(&path) {
            found.push(path);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_players_own_are_known_by_their_paths_within_the_folder() {
        let home = tempfile::tempdir().unwrap();
        let (home, file) = (home.path(), Path::new("class").join("a.rhai").display().to_string());
        STORAGE.replace(&folder(home).join(&file), crate::content::TEMPLATES[0].source).unwrap();
        assert!(matches!(&open_all(home)[..], [(name, Ok(_))] if *name == file));
        assert_eq!(own_file(home, &home.join("robots/class/../class/a.rhai")), Some(file));
        assert_eq!(own_file(home, &home.join("a.rhai")), None);
    }
}
