//! A script that is being edited: its text, its file in `robots/`, and its draft. No text that
//! was typed here, or saved by another editor, is ever dropped unasked.

mod drafts;
#[cfg(test)]
mod tests;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub use drafts::list as list_drafts;
use serde::{Deserialize, Serialize};

use super::{
    files::{self, Durability},
    robots,
};
use crate::brains::script::{self, LARGEST_SOURCE, LONGEST_NAME, digest};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// By its id.
    Lesson(String),
    /// By its path within `robots/`.
    Robot(String),
}

pub struct Document {
    home: PathBuf,
    pub subject: Subject,
    pub text: String,
    /// The file as it was last read or written, or else the text that this started from.
    original: String,
    on_disk: bool,
    /// What the draft holds, if there is one.
    drafted: Option<String>,
    /// What the player should be told.
    pub notices: Vec<String>,
}

impl Document {
    fn new(home: &Path, subject: Subject, text: &str) -> Self {
        let (text, original) = (text.to_owned(), text.to_owned());
        Self {
            home: home.to_owned(),
            subject,
            text,
            original,
            on_disk: false,
            drafted: None,
            notices: Vec::new(),
        }
    }

    pub fn of_lesson(home: &Path, id: &str, start: &str) -> Self {
        let mut document = Self::new(home, Subject::Lesson(id.to_owned()), start);
        document.take_up_draft();
        document
    }

    /// One that has no file yet. It takes a name like `name` that is free.
    pub fn of_new_robot(home: &Path, name: &str, text: &str) -> Self {
        Self::new(home, Subject::Robot(free_file(home, name)), text)
    }

    /// The error is a notice.
    pub fn of_robot(home: &Path, file: &str) -> Result<Self, String> {
        let mut document = Self::new(home, Subject::Robot(file.to_owned()), "");
        let saved = robots::read_source(&robots::folder(home).join(file));
        if let Ok(saved) = &saved {
            (document.text, document.original, document.on_disk) =
                (saved.clone(), saved.clone(), true);
        }
        match (document.take_up_draft(), saved) {
            (None, Err(error)) => Err(format!("{file} can't be opened: {}.", files::cause(&error))),
            (Some(based_on), Ok(saved)) if based_on != Some(digest(&saved)) => {
                document.original.clear();
                document.reload(saved);
                Ok(document)
            }
            _ => Ok(document),
        }
    }

    /// Returns what the draft was based on, if there is a draft.
    fn take_up_draft(&mut self) -> Option<Option<String>> {
        let draft = drafts::read(&self.home, &self.subject)
            .map_err(|notice| self.notices.push(notice))
            .ok()??;
        (self.text, self.drafted) = (draft.text.clone(), Some(draft.text));
        Some(draft.based_on)
    }

    pub fn file(&self) -> Option<&str> {
        match &self.subject {
            Subject::Lesson(_) => None,
            Subject::Robot(file) => Some(file),
        }
    }

    /// A robot's, without folders or extension.
    pub fn name(&self) -> String {
        script::name_of(self.file().unwrap_or_default())
    }

    /// The last saved version, if there is one.
    pub fn saved(&self) -> Option<&str> {
        self.on_disk.then_some(&self.original)
    }

    pub fn is_edited(&self) -> bool {
        self.text != self.original
    }

    /// Whether there is a saved version or a starting text to go back to.
    pub fn can_revert(&self) -> bool {
        self.is_edited() && !self.original.is_empty()
    }

    pub fn revert(&mut self) {
        self.text.clone_from(&self.original);
    }

    pub fn is_drafted(&self) -> bool {
        self.drafted.as_ref() == self.is_edited().then_some(&self.text)
    }

    /// Brings the draft up to date, which may mean removing it.
    pub fn keep_draft(&mut self) {
        if self.is_drafted() {
            return;
        }
        let kept = match self.is_edited() {
            true => drafts::write(&self.home, &self.subject, self.saved(), &self.text),
            false => drafts::remove(&self.home, &self.subject),
        };
        match kept {
            Ok(()) => self.drafted = self.is_edited().then(|| self.text.clone()),
            Err(error) => self.notices.push(format!(
                "Unsaved changes can't be kept in {}: {}. Copy your code somewhere before you leave it.",
                self.home.display(),
                files::cause(&error)
            )),
        }
    }

    /// Takes in what another editor has done to the file. Returns whether it had changed.
    pub fn follow_file(&mut self) -> bool {
        let Some(file) = self.file() else { return false };
        match robots::read_source(&robots::folder(&self.home).join(file)) {
            Ok(saved) if self.on_disk && saved == self.original => return false,
            Ok(saved) if saved == self.original => self.on_disk = true,
            Ok(saved) => self.reload(saved),
            Err(_) => return std::mem::take(&mut self.on_disk),
        }
        true
    }

    /// Changes that were made here become a robot of their own.
    fn reload(&mut self, saved: String) {
        if self.is_edited() && self.text != saved {
            let mut copy = Self::of_new_robot(&self.home, &format!("{} edits", self.name()), "");
            copy.text.clone_from(&self.text);
            copy.keep_draft();
            if !copy.is_drafted() {
                return self.notices.append(&mut copy.notices);
            }
            self.notices.push(format!(
                "{} was changed by another program, and has been reloaded. Your own changes are under My robots, as \"{}\".",
                self.name(),
                copy.name()
            ));
        }
        (self.text, self.original, self.on_disk) = (saved.clone(), saved, true);
        self.keep_draft();
    }

    /// Under a new `name` it is a copy, and the old file stays as it was. The error is a notice.
    pub fn save(&mut self, name: &str) -> Result<(), String> {
        let name = script::stem(name.trim()).unwrap_or(name).trim();
        let refuse = |cause: &str| format!("It can't be saved as \"{name}\": {cause}.");
        let file = match self.file() {
            Some(file) if name == self.name() => file.to_owned(),
            _ if !is_fit_for_a_file(name) => {
                return Err(refuse(&format!(
                    "a name has 1 to {LONGEST_NAME} characters, no dot at the start, and none of / \\ : * ? \" < > |"
                )));
            }
            _ if is_taken(&self.home, &format!("{name}.rhai")) => {
                return Err(refuse("there is already a robot of that name"));
            }
            _ => format!("{name}.rhai"),
        };
        if self.text.len() as u64 > LARGEST_SOURCE {
            return Err(refuse(&script::too_large().cause));
        }
        let path = robots::folder(&self.home).join(&file);
        let is_ours = |there: io::Result<String>| there.is_ok_and(|there| there == self.original);
        if path.exists() && !is_ours(robots::read_source(&path)) {
            return Err(refuse("another program has just changed that file. Try another name"));
        }
        files::replace(&path, &self.text).map_err(|error| refuse(&files::cause(&error)))?;
        (self.original, self.on_disk) = (self.text.clone(), true);
        self.keep_draft();
        self.subject = Subject::Robot(file);
        Ok(())
    }
}

/// Takes a robot off the list. Its file, and its unsaved changes, are kept in `robots/.deleted`.
pub fn delete(home: &Path, file: &str) -> io::Result<()> {
    let (subject, folder) = (Subject::Robot(file.to_owned()), robots::folder(home));
    let (bin, name) = (folder.join(".deleted"), script::name_of(file));
    if let Some(draft) = drafts::read(home, &subject).map_err(io::Error::other)? {
        files::add(&bin, &name, "rhai", &draft.text, Durability::Synced)?;
    }
    if folder.join(file).symlink_metadata().is_ok() {
        // A name that is free, which the file then takes.
        fs::rename(
            folder.join(file),
            files::add(&bin, &name, "rhai", "deleted", Durability::Cached)?,
        )?;
    }
    drafts::remove(home, &subject)
}

/// On every platform, so that a robot can be passed on.
fn is_fit_for_a_file(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.chars().count())
        && !name.starts_with('.')
        && !name.contains(is_unfit)
}

fn is_unfit(letter: char) -> bool {
    letter.is_control() || "/\\:*?\"<>|".contains(letter)
}

fn is_taken(home: &Path, file: &str) -> bool {
    robots::folder(home).join(file).symlink_metadata().is_ok()
        || list_drafts(home).contains(&Subject::Robot(file.to_owned()))
}

fn free_file(home: &Path, name: &str) -> String {
    // Leaves room for a number.
    let name: String = name
        .trim_start_matches('.')
        .chars()
        .filter(|&letter| !is_unfit(letter))
        .take(LONGEST_NAME - 4)
        .collect();
    let numbered = (2_u64..).map(|number| format!("{name} {number}.rhai"));
    [format!("{name}.rhai")]
        .into_iter()
        .chain(numbered)
        .find(|file| !is_taken(home, file))
        .unwrap_or_default()
}
