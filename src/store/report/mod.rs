//! A contest's results as a static site, with a page for each student. It holds no one's code.

mod art;
mod index;
mod loss;
mod page;
mod site;
mod student;

use std::{
    collections::HashSet,
    io::{self, Cursor, Write},
    path::Path,
    sync::Mutex,
};

use rayon::prelude::*;
use zip::{ZipWriter, write::SimpleFileOptions};

use self::site::{FOLDER, Site};
use super::{contest::Contest, files};
use crate::platform::{Durability, STORAGE};

const INDEX: &str = "index.html";
const STYLE: &str = include_str!("../../../assets/report.css");

pub struct Report<'a> {
    pub contest: &'a Contest,
    pub has_aliases: bool,
    /// Asked before each turn of the losses that are played again.
    pub go_on: &'a (dyn Fn() -> bool + Sync),
    pub after_page: &'a (dyn Fn() + Sync),
}

/// Whether a report may be written there. It replaces an earlier one, and nothing else.
pub fn check_folder(folder: &Path) -> io::Result<()> {
    let is_ours = STORAGE
        .read(&folder.join(INDEX), 1000)
        .is_ok_and(|start| String::from_utf8_lossy(&start).contains(page::GENERATOR));
    let taken = [INDEX, FOLDER].into_iter().find(|name| STORAGE.is_taken(&folder.join(name)));
    match (STORAGE.list(folder), taken) {
        (Err(error), _) if error.kind() != io::ErrorKind::NotFound => Err(error),
        (_, Some(name)) if !is_ours => {
            Err(io::Error::other(format!("it has a file called {name} that is not from a report")))
        }
        _ => Ok(()),
    }
}

impl Report<'_> {
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        check_folder(folder)?;
        // An earlier report's pages may have names that this one hides.
        let pages = folder.join(FOLDER);
        for (name, _) in STORAGE.list(&pages).into_iter().flatten() {
            if site::is_own_file(&name.to_string_lossy()) {
                STORAGE.remove(&pages.join(name))?;
            }
        }
        self.each_file(&|name, text| {
            let path = folder.join(name);
            match name {
                INDEX => STORAGE.replace(&path, text),
                _ => STORAGE.add(&path, text, Durability::Cached).map(drop),
            }
        })
    }

    /// For a browser, which can hand over only one file.
    pub fn zip(&self) -> io::Result<Vec<u8>> {
        let zip = Mutex::new(ZipWriter::new(Cursor::new(Vec::new())));
        let failed = |_| io::Error::other("a page could not be made");
        self.each_file(&|name, text| {
            let mut zip = zip.lock().map_err(|_| failed(()))?;
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())
        })?;
        Ok(zip.into_inner().map_err(|_| failed(()))?.finish()?.into_inner())
    }

    fn each_file(&self, keep: &(dyn Fn(&str, &str) -> io::Result<()> + Sync)) -> io::Result<()> {
        let site = Site::new(self.contest, self.has_aliases);
        let keep_within = |name: &str, text: &str| keep(&format!("{FOLDER}/{name}"), text);
        keep(INDEX, &index::page(&site).into_string())?;
        keep_within(site::STYLE, &[art::PALETTE, STYLE].concat())?;
        keep_within(site::LOGO, &art::logo())?;
        let mut drawn = HashSet::new();
        for stats in self.contest.class.entrants.iter().map(|entrant| entrant.robot.stats) {
            if drawn.insert(stats.points()) {
                keep_within(&site::picture(stats), &art::robot(stats))?;
            }
        }
        (0..site.rows.len()).into_par_iter().with_max_len(1).try_for_each(|place| {
            let losses = site.losses(place, self.go_on).ok_or(io::ErrorKind::Interrupted)?;
            for (number, loss) in losses.iter().enumerate() {
                keep_within(&site::replay(place, number), &loss.replay.to_json())?;
            }
            keep_within(&site::page(place), &student::page(&site, place, &losses).into_string())?;
            (self.after_page)();
            Ok(())
        })
    }
}

/// The error as a sentence.
pub fn unwritable(folder: &Path, error: &io::Error) -> String {
    format!("The report cannot be written in {}: {}.", folder.display(), files::cause(error))
}
