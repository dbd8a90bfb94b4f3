//! Reads and updates `settings.toml`. Whatever goes wrong becomes a notice, and play goes on.

use std::{
    io,
    path::{Path, PathBuf},
};

use toml_edit::{DocumentMut, Item, Value};

use super::{Settings, keys::KEYS};
use crate::{
    platform::STORAGE,
    store::{
        Home, files,
        loose_toml::{self, Repeats, same_name},
    },
};

const NAME: &str = "settings.toml";
const VERSION: i64 = 1;

pub struct SettingsFile {
    path: Option<PathBuf>,
}

impl SettingsFile {
    pub fn of(home: &Home) -> Self {
        Self { path: home.settings().map(|folder| folder.join(NAME)) }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The settings in the file, with defaults for the rest. Changes nothing on disk.
    pub fn read(&self, notices: &mut Vec<String>) -> Result<Settings, String> {
        let mut settings = Settings::default();
        let Some(document) = self.document()? else { return Ok(settings) };
        let version = document
            .iter()
            .find(|(name, _)| same_name(name, "version"))
            .and_then(|(_, item)| item.as_integer());
        let newer = version.is_some_and(|version| version > VERSION);
        if newer {
            notices.push(format!("{NAME} has the version of a newer game. What this one doesn't know is kept as it is."));
        }
        for (name, item) in document.iter().filter(|(name, _)| !same_name(name, "version")) {
            match KEYS.iter().find(|key| same_name(name, key.name)) {
                Some(key)
                    if item
                        .as_value()
                        .and_then(|value| (key.read)(&mut settings, value))
                        .is_none() =>
                {
                    let fallback = loose_toml::text(&(key.write)(&settings));
                    notices.push(format!(
                        "{NAME}: {} should be {}. Using {fallback}.",
                        key.name, key.accepts
                    ));
                }
                None if !newer => notices.push(format!(
                    "{NAME}: there is no setting called \"{name:.40}\", so it is ignored."
                )),
                _ => {}
            }
        }
        Ok(settings)
    }

    /// As `read`, for a game that is starting: a missing file is written, so that there is one to
    /// edit, and an unreadable one is set aside.
    pub fn load(&self, notices: &mut Vec<String>) -> Settings {
        let settings = self.read(notices).unwrap_or_default();
        let saved = match self.save(&settings, &settings) {
            Ok(notice) => notice,
            Err(error) => Some(format!("Settings can't be saved: {}.", files::cause(&error))),
        };
        notices.extend(saved);
        settings
    }

    /// Writes only what differs from `before`. The file is read afresh, so comments, unknown keys
    /// and edits made while the game runs all survive. Returns a notice if it had to be set aside.
    pub fn save(&self, before: &Settings, after: &Settings) -> io::Result<Option<String>> {
        let path = self.path().ok_or_else(files::no_home)?;
        let (document, notice) = match self.document() {
            Ok(Some(_)) if before == after => return Ok(None),
            Ok(Some(document)) => (with_changes(document, before, after), None),
            Ok(None) => (fresh_document(after), None),
            Err(cause) => {
                let aside = files::set_aside(path)?;
                let notice = format!(
                    "{NAME} could not be read: {cause}. It is kept as {}.",
                    aside.display()
                );
                (fresh_document(after), Some(notice))
            }
        };
        STORAGE.replace(path, &document.to_string()).map(|()| notice)
    }

    /// `None` if there is no file.
    fn document(&self) -> Result<Option<DocumentMut>, String> {
        let Some(path) = self.path().filter(|path| STORAGE.exists(path)) else { return Ok(None) };
        let text =
            files::read_text(path, loose_toml::LARGEST).map_err(|error| files::cause(&error))?;
        loose_toml::parse(&text, Repeats::LastCounts).map(Some)
    }
}

impl Settings {
    /// Each key with its value, as the file would have them.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, Value)> {
        KEYS.iter().map(|key| (key.name, (key.write)(self)))
    }
}

fn fresh_document(settings: &Settings) -> DocumentMut {
    let mut document = DocumentMut::new();
    document["version"] = VERSION.into();
    for key in &KEYS {
        document[key.name] =
            (key.write)(settings).decorated(" ", format!("  # {}", key.accepts)).into();
    }
    document
}

fn with_changes(mut document: DocumentMut, before: &Settings, after: &Settings) -> DocumentMut {
    if !document.iter().any(|(name, _)| same_name(name, "version")) {
        document["version"] = VERSION.into();
    }
    for ((name, old), (_, mut new)) in before.entries().zip(after.entries()) {
        if old.to_string() != new.to_string() {
            // The last spelling is the one that counts when the file is read.
            let spelling = document
                .iter()
                .map(|(written, _)| written)
                .filter(|written| same_name(written, name))
                .last()
                .unwrap_or(name)
                .to_owned();
            if let Some(written) = document.get(&spelling).and_then(Item::as_value) {
                *new.decor_mut() = written.decor().clone();
            }
            document[&spelling] = new.into();
        }
    }
    document
}
