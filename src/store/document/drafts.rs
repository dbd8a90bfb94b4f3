//! `drafts/`: a file for each script with changes that have not been saved.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    platform::STORAGE,
    scripting::digest,
    store::{Claim, files},
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// By its id.
    Lesson(String),
    /// By its path within `robots/`.
    Robot(String),
}

#[derive(Serialize, Deserialize)]
pub struct Draft {
    version: u64,
    pub of: Subject,
    /// The digest of the saved text that it was made from, if there was one.
    pub based_on: Option<String>,
    pub text: String,
}

/// With a digest, since a robot's name may have folders in it.
fn stem(of: &Subject) -> String {
    match of {
        Subject::Lesson(id) => format!("lesson-{}", digest(id)),
        Subject::Robot(file) => format!("robot-{}", digest(file)),
    }
}

pub fn folder(home: &Path) -> PathBuf {
    home.join("drafts")
}

fn path(home: &Path, of: &Subject) -> PathBuf {
    folder(home).join(stem(of) + ".json")
}

/// `None` while it is open in another window.
pub fn claim(home: &Path, of: &Subject) -> Option<Claim> {
    Claim::take(home, &stem(of))
}

/// The script in a draft's file.
pub fn text_in(json: &str) -> Option<String> {
    serde_json::from_str(json).ok().map(|draft: Draft| draft.text)
}

fn parse(path: &Path) -> io::Result<Draft> {
    Ok(serde_json::from_str(&files::read_text(path, u64::MAX)?)?)
}

/// One that cannot be read is set aside, so that the next does not replace it. The error says where.
pub fn read(home: &Path, of: &Subject) -> Result<Option<Draft>, String> {
    let path = path(home, of);
    match parse(&path) {
        Ok(draft) => Ok(Some(draft)),
        Err(_) if !STORAGE.exists(&path) => Ok(None),
        Err(_) => {
            let aside = files::set_aside(&path).unwrap_or(path);
            Err(format!("A draft of this script can't be read. It is kept as {}.", aside.display()))
        }
    }
}

pub fn write(home: &Path, of: &Subject, based_on: Option<&str>, text: &str) -> io::Result<()> {
    let draft = Draft {
        version: VERSION,
        of: of.clone(),
        based_on: based_on.map(digest),
        text: text.to_owned(),
    };
    STORAGE.replace(&path(home, of), &serde_json::to_string(&draft)?)
}

pub fn remove(home: &Path, of: &Subject) -> io::Result<()> {
    STORAGE.remove(&path(home, of))
}

/// What has a draft, the latest first.
pub fn list(home: &Path) -> Vec<Subject> {
    let folder = folder(home);
    let read = |file: PathBuf| {
        let draft = parse(&file).ok().filter(|draft| path(home, &draft.of) == file)?;
        Some((STORAGE.modified(&file)?, draft.of))
    };
    let entries = STORAGE.list(&folder).into_iter().flatten();
    let mut drafts: Vec<_> = entries.filter_map(|(name, _)| read(folder.join(name))).collect();
    drafts.sort_by_key(|&(modified, _)| std::cmp::Reverse(modified));
    drafts.into_iter().map(|(_, of)| of).collect()
}
