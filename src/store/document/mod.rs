//! A script that is being edited: its text, its file in `robots/`, and its draft. No text that
//! was typed here, or saved by another editor, is ever dropped unasked.

mod drafts;
mod names;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::{Path, PathBuf},
};

pub use drafts::{Subject, folder as drafts_folder, list as list_drafts, text_in as draft_in};
use names::{free_file, is_fit_for_a_file, is_reserved, is_taken};

use super::{Claim, files, robots};
use crate::{
    platform::{Durability, STORAGE},
    scripting::{self, LARGEST_SOURCE, LONGEST_NAME, digest},
};

const OPEN_ELSEWHERE: &str = "it is open in another window";

pub struct Document {
    home: PathBuf,
    pub subject: Subject,
    pub text: String,
    /// The file as it was last read or written, or else the text that this started from.
    original: String,
    on_disk: bool,
    /// What the draft holds, if there is one.
    drafted: Option<String>,
    /// Why the draft is not up to date, after a failure to write it.
    pub draft_fault: Option<String>,
    /// Keeps other windows from the draft. `None` while the document is put down.
    claim: Option<Claim>,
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
            draft_fault: None,
            claim: None,
            notices: Vec::new(),
        }
    }

    /// The error is a notice.
    pub fn of_lesson(home: &Path, id: &str, start: &str) -> Result<Self, String> {
        let mut document = Self::new(home, Subject::Lesson(id.to_owned()), start);
        document.pick_up().map(|()| document)
    }

    /// One that has no file yet. It takes a name like `name` that is free.
    pub fn of_new_robot(home: &Path, name: &str, text: &str) -> Self {
        let (file, claim) = free_file(home, name);
        Self { claim: Some(claim), ..Self::new(home, Subject::Robot(file), text) }
    }

    /// The error is a notice.
    pub fn of_robot(home: &Path, file: &str) -> Result<Self, String> {
        let mut document = Self::new(home, Subject::Robot(file.to_owned()), "");
        document.pick_up()?;
        match document.read_file() {
            Some(Err(error)) if document.drafted.is_none() => {
                Err(format!("{file} can't be opened: {}.", files::cause(&error)))
            }
            _ => Ok(document),
        }
    }

    /// Lets other windows have it, unless that would lose its changes.
    pub fn put_down(&mut self) {
        self.keep_draft();
        if self.is_drafted() {
            self.claim = None;
        }
    }

    /// Makes it this window's, as its file and its draft now have it. The error is a notice.
    pub fn pick_up(&mut self) -> Result<(), String> {
        if self.claim.is_some() {
            return Ok(());
        }
        let refusal = format!(
            "{} can't be opened: {OPEN_ELSEWHERE}. Leave the lab there first.",
            self.file().unwrap_or("That lesson")
        );
        self.claim = Some(drafts::claim(&self.home, &self.subject).ok_or(refusal)?);
        let saved = self.read_file().and_then(Result::ok);
        self.on_disk = saved.is_some();
        self.original = saved.clone().unwrap_or_else(|| self.original.clone());
        (self.text, self.drafted) = (self.original.clone(), None);
        if let (Some(based_on), Some(saved)) = (self.take_up_draft(), saved)
            && based_on != Some(digest(&saved))
        {
            self.original.clear();
            self.reload(saved);
        }
        Ok(())
    }

    /// `None` for a lesson, which has no file.
    fn read_file(&self) -> Option<io::Result<String>> {
        Some(robots::read_source(&robots::folder(&self.home).join(self.file()?)))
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
        scripting::name_of(self.file().unwrap_or_default())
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
        let kept = match self.is_edited() {
            _ if self.is_drafted() => Ok(()),
            true => drafts::write(&self.home, &self.subject, self.saved(), &self.text),
            false => drafts::remove(&self.home, &self.subject),
        };
        if kept.is_ok() {
            self.drafted = self.is_edited().then(|| self.text.clone());
        }
        self.draft_fault = kept.err().map(|error| files::cause_at(&error, &self.home));
    }

    /// Takes in what another editor has done to the file. Returns whether it had changed.
    pub fn follow_file(&mut self) -> bool {
        let Some(saved) = self.read_file() else { return false };
        match saved {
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
                return self.draft_fault = copy.draft_fault;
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
        let name = scripting::stem(name.trim()).unwrap_or(name).trim();
        let refuse = |cause: &str| format!("It can't be saved as \"{name}\": {cause}.");
        let (file, claim) = match self.file() {
            Some(file) if name == self.name() => (file.to_owned(), None),
            _ if is_reserved(name) => {
                return Err(refuse("Windows keeps that name for a device, so no file can have it"));
            }
            _ if !is_fit_for_a_file(name) => {
                return Err(refuse(&format!(
                    "a name has 1 to {LONGEST_NAME} characters, no dot at the start, and none of / \\ : * ? \" < > |"
                )));
            }
            _ => {
                let file = format!("{name}.rhai");
                let claim = drafts::claim(&self.home, &Subject::Robot(file.clone()));
                if claim.is_none() || is_taken(&self.home, &file) {
                    return Err(refuse("there is already a robot of that name"));
                }
                (file, claim)
            }
        };
        if self.text.len() as u64 > LARGEST_SOURCE {
            return Err(refuse(&scripting::too_large().cause));
        }
        let path = robots::folder(&self.home).join(&file);
        let is_ours = |there: io::Result<String>| there.is_ok_and(|there| there == self.original);
        if STORAGE.exists(&path) && !is_ours(robots::read_source(&path)) {
            return Err(refuse("another program has just changed that file. Try another name"));
        }
        STORAGE.replace(&path, &self.text).map_err(|error| refuse(&files::cause(&error)))?;
        (self.original, self.on_disk) = (self.text.clone(), true);
        self.keep_draft();
        (self.subject, self.claim) = (Subject::Robot(file), claim.or(self.claim.take()));
        Ok(())
    }
}

/// Takes a robot off the list. Its file, and its unsaved changes, are kept in `robots/.deleted`.
pub fn delete(home: &Path, file: &str) -> io::Result<()> {
    let (subject, folder) = (Subject::Robot(file.to_owned()), robots::folder(home));
    let _claim = drafts::claim(home, &subject).ok_or_else(|| io::Error::other(OPEN_ELSEWHERE))?;
    let bin = folder.join(".deleted").join(scripting::name_of(file) + ".rhai");
    if let Some(draft) = drafts::read(home, &subject).map_err(io::Error::other)? {
        STORAGE.add(&bin, &draft.text, Durability::Synced)?;
    }
    if STORAGE.is_taken(&folder.join(file)) {
        // A name that is free, which the file then takes.
        STORAGE.rename(&folder.join(file), &STORAGE.add(&bin, "deleted", Durability::Cached)?)?;
    }
    drafts::remove(home, &subject)
}
