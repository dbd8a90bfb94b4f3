//! `run.json`, the campaign in progress, and `run.previous.json`, the save before it.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    files,
    versioned::{self, Fault, Format},
};
use crate::{
    campaign::Run,
    platform::{Durability, STORAGE},
    replay::Record,
};

/// Version 2 only adds fields, so version 1 is read as it is.
const FORMAT: Format = Format { name: "battlesim run", version: 2, what: "a saved run" };
pub const SPARES: &str = "runs";
const EARLIER: &str = "Continue takes up the save before it, one action earlier.";

#[derive(Serialize, Deserialize)]
struct File<R> {
    run: R,
}

#[derive(Debug, Default, PartialEq)]
pub struct Found {
    pub run: Option<Run>,
    pub notice: Option<String>,
}

pub struct Slot {
    latest: PathBuf,
    previous: PathBuf,
    /// The folder of other runs, which backups have brought.
    spares: PathBuf,
}

impl Slot {
    pub fn within(folder: &Path) -> Self {
        let [latest, previous, spares] =
            ["run.json", "run.previous.json", SPARES].map(|name| folder.join(name));
        Self { latest, previous, spares }
    }

    pub fn load(&self) -> Found {
        let name = self.latest.display();
        let cause = match read(&self.latest) {
            Ok(run) => return Found { run: Some(run), notice: None },
            Err(Fault::Missing) => {
                let run = read(&self.previous).ok();
                return Found {
                    notice: run.is_some().then(|| format!("{name} is missing. {EARLIER}")),
                    run,
                };
            }
            Err(Fault::Unopened(cause)) => {
                let notice = format!(
                    "The saved run in {name} cannot be opened: {cause}. It has been left as it is."
                );
                return Found { run: None, notice: Some(notice) };
            }
            Err(Fault::Damaged(cause)) => cause,
        };
        let kept = versioned::set_aside(&self.latest);
        let run = read(&self.previous).ok();
        let offer = match run {
            Some(_) => EARLIER,
            None => "There is no earlier save.",
        };
        Found { run, notice: Some(format!("The saved run is damaged: {cause}. {kept} {offer}")) }
    }

    /// Whenever the game or the power stops, one of the two files is a whole save. Returns the new
    /// name of any file that was in the way and could not be read.
    pub fn save(&self, run: &Run) -> io::Result<Option<PathBuf>> {
        let (earlier, aside) = match read(&self.latest) {
            Ok(earlier) => (Some(earlier).filter(|old| is_one_run(old, run)), None),
            Err(Fault::Missing) => (None, None),
            Err(_) => (None, Some(files::set_aside(&self.latest)?)),
        };
        STORAGE.replace(&self.previous, &to_json(earlier.as_ref().unwrap_or(run)))?;
        STORAGE.replace(&self.latest, &to_json(run))?;
        Ok(aside)
    }

    /// The one that has waited longest, of those that are not the `current` one.
    pub fn spare(&self, current: Option<&Run>) -> Option<(PathBuf, Run)> {
        let names =
            STORAGE.list(&self.spares).ok()?.into_iter().map(|(name, _)| self.spares.join(name));
        names
            .filter_map(|path| read(&path).ok().map(|run| (path, run)))
            .filter(|(_, run)| current.is_none_or(|current| !is_one_run(current, run)))
            .min_by_key(|(path, _)| STORAGE.modified(path))
    }

    pub fn add_spare(&self, text: &str) -> io::Result<()> {
        STORAGE.add(&self.spares.join("run.json"), text, Durability::Synced).map(drop)
    }

    /// The `current` run and the spare change places.
    pub fn swap(&self, current: Option<&Run>) -> io::Result<()> {
        let Some((path, spare)) = self.spare(current) else { return Ok(()) };
        current.map_or(Ok(()), |current| self.add_spare(&to_json(current)))?;
        self.save(&spare)?;
        STORAGE.remove(&path)
    }

    /// The previous save goes first, or it could be taken up again.
    pub fn clear(&self) -> io::Result<()> {
        STORAGE.remove(&self.previous)?;
        STORAGE.remove(&self.latest)
    }
}

fn is_one_run(first: &Run, second: &Run) -> bool {
    (first.seed, first.begun) == (second.seed, second.begun)
}

/// Whether the `first` save is from a later stop or a later order. `None` unless both are of one run.
pub fn has_come_further(first: &str, second: &str) -> Option<bool> {
    let (first, second) = (from_json(first).ok()?, from_json(second).ok()?);
    let way = |run: &Run| {
        let events = run.bout().map_or(usize::MAX, |bout| bout.replay.events().count());
        (run.act, run.path.len(), run.deeds.len(), events)
    };
    is_one_run(&first, &second).then(|| way(&first) > way(&second))
}

fn to_json(run: &Run) -> String {
    FORMAT.write(File { run })
}

fn read(path: &Path) -> Result<Run, Fault> {
    from_json(&versioned::read(path)?)
}

fn from_json(text: &str) -> Result<Run, Fault> {
    let File::<Run> { run } = FORMAT.parse(text)?;
    run.check().map_err(Fault::Damaged)?;
    Ok(run)
}

#[cfg(test)]
mod tests;
