//! All of the player's files as one zip, laid out as they are in the home.

mod merge;
mod parts;
#[cfg(test)]
mod tests;

use std::{
    collections::HashSet,
    io::{self, Cursor, Write},
    path::Path,
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use self::parts::{PARTS, Packed, place, recognise};
use super::{Home, files};
use crate::platform::{Kind, STORAGE};

pub const NAME: &str = "battlesim-backup.zip";
const LARGEST: u64 = 64_000_000;
/// Of all that it holds.
const MOST_UNPACKED: u64 = 400_000_000;
const MOST_FILES: usize = 50_000;
/// More than `robots/` is searched, and an end for a folder that holds itself.
const FOLDERS_DEEP: usize = 8;

pub fn pack(home: &Home) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, clash) in PARTS {
        let path = place(home, name, clash)?;
        match name.contains('.') {
            true if STORAGE.exists(&path) => pack_file(&mut zip, &path, name)?,
            true => {}
            false => pack_folder(&mut zip, &path, name)?,
        }
    }
    // One that could not be opened again would be no backup.
    files::within(zip.finish()?.into_inner(), LARGEST)
}

type Zip = ZipWriter<Cursor<Vec<u8>>>;

fn pack_file(zip: &mut Zip, path: &Path, name: &str) -> io::Result<()> {
    let bytes = STORAGE.read(path, u64::MAX);
    let bytes = bytes.map_err(|error| io::Error::other(files::cause_at(&error, path)))?;
    zip.start_file(name, SimpleFileOptions::default())?;
    zip.write_all(&bytes)
}

fn pack_folder(zip: &mut Zip, folder: &Path, name: &str) -> io::Result<()> {
    let entries = match STORAGE.list(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        entries => entries?,
    };
    for (entry, kind) in entries {
        let (path, name) = (folder.join(&entry), format!("{name}/{}", entry.display()));
        match kind {
            _ if entry.as_encoded_bytes().starts_with(b".") => {}
            Kind::File => pack_file(zip, &path, &name)?,
            Kind::Folder if name.split('/').count() < FOLDERS_DEEP => {
                pack_folder(zip, &path, &name)?
            }
            _ => {}
        }
    }
    Ok(())
}

/// Whether a zip is laid out as a class's work rather than as one home. A student may well have
/// zipped a home, so one folder that looks like a home's does not count among others.
pub fn is_another_kind(path: &Path) -> bool {
    let bytes = files::read_bytes(path, LARGEST).unwrap_or_default();
    let Ok(zip) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    let top = |name: &str| name.split(['/', '\\']).next().unwrap_or_default().to_owned();
    let tops: HashSet<String> =
        zip.file_names().map(top).filter(|top| !files::is_hidden(top)).collect();
    let is_a_homes = |name: &str| {
        recognise(name).is_some_and(|(own, _)| tops.len() == 1 || top(&own) == top(name))
    };
    !zip.file_names().any(is_a_homes)
}

/// Adds the zip's files to the home. Either way the answer is a notice.
pub fn open(home: &Home, path: &Path) -> Result<String, String> {
    let refuse = |cause: String| format!("{} can't be opened: {cause}.", path.display());
    let packed = read(path).map_err(|error| refuse(files::cause(&error)))?;
    if packed.is_empty() {
        return Err(refuse("it holds none of this game's files".into()));
    }
    merge::merge(home, &packed).map_err(|error| {
        format!("Not all of {} could be added: {}.", path.display(), files::cause(&error))
    })
}

/// All of it, so that nothing is added from one that turns out to be damaged.
fn read(path: &Path) -> io::Result<Vec<Packed>> {
    let damaged = || io::Error::other("it is not a zip, or it is damaged");
    let bytes = Cursor::new(files::read_bytes(path, LARGEST)?);
    let (mut zip, mut packed) = (ZipArchive::new(bytes).map_err(|_| damaged())?, Vec::new());
    let size = zip.decompressed_size().unwrap_or_default();
    if zip.len() > MOST_FILES || size > MOST_UNPACKED.into() {
        let most = MOST_UNPACKED / 1_000_000;
        return Err(io::Error::other(format!("it holds over {MOST_FILES} files or {most} MB")));
    }
    let mut room = MOST_UNPACKED;
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(|_| damaged())?;
        let Some((name, clash)) = recognise(file.name()).filter(|_| file.is_file()) else {
            continue;
        };
        let size = file.size().min(room);
        let text = files::decode(&files::unpack(file, size).map_err(|_| damaged())?);
        room -= size;
        packed.push(Packed { name, clash, text });
    }
    Ok(packed)
}
