//! `progress.json`: how each run of the campaign ended, and what has been met.

use std::{io, path::Path};

use super::{
    records,
    versioned::{self, Fault, Format},
};
use crate::{
    campaign::{Ending, Progress},
    platform::STORAGE,
};

pub const FILE: &str = "progress.json";
const FORMAT: Format =
    Format { name: "battlesim progress", version: 1, what: "the campaign's progress" };

/// With a notice if it cannot be read. A damaged one is set aside.
pub fn load(folder: &Path) -> (Progress, Option<String>) {
    let path = folder.join(FILE);
    let notice = match read(&path) {
        Ok(progress) => return (progress, None),
        Err(Fault::Missing) => None,
        Err(Fault::Unopened(cause)) => Some(format!(
            "Your progress in {} cannot be opened: {cause}. It has been left as it is.",
            path.display()
        )),
        Err(Fault::Damaged(cause)) => Some(set_aside(&path, &cause)),
    };
    (Progress::default(), notice)
}

/// The runs that the records know of, which may be older than any progress.
pub fn in_the_records(folder: &Path) -> Progress {
    let mut progress = Progress::default();
    let runs = records::runs(&folder.join(records::FILE)).unwrap_or_default().into_iter();
    progress.runs.extend(runs.map(|(begun, won)| (begun.unwrap_or_default(), Ending::bare(won))));
    progress
}

/// Joins it to what is stored, so that nothing of another window's is lost. May return a notice.
pub fn add(folder: &Path, more: &Progress) -> io::Result<Option<String>> {
    let path = folder.join(FILE);
    let (mut progress, notice) = match read(&path) {
        Ok(progress) => (progress, None),
        Err(Fault::Missing) => (Progress::default(), None),
        Err(Fault::Unopened(cause)) => return Err(io::Error::other(cause)),
        Err(Fault::Damaged(cause)) => (Progress::default(), Some(set_aside(&path, &cause))),
    };
    progress.join(more.clone());
    STORAGE.replace(&path, &FORMAT.write(progress)).map(|()| notice)
}

/// From a backup.
pub fn parse(text: &str) -> Option<Progress> {
    FORMAT.parse(text).ok()
}

fn read(path: &Path) -> Result<Progress, Fault> {
    FORMAT.parse(&versioned::read(path)?)
}

fn set_aside(path: &Path, cause: &str) -> String {
    let kept = versioned::set_aside(path);
    format!(
        "Your progress in the campaign is damaged: {cause}. {kept} The wins in your records still count."
    )
}

#[cfg(test)]
mod tests;
