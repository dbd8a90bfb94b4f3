//! Lists what a folder or a zip holds, zips within it too. Nothing is unpacked to the disk.

use std::{
    io::{self, Cursor, Read},
    path::Path,
};

use zip::{ZipArchive, result::ZipError};

use crate::{
    platform::{Kind, STORAGE},
    scripting::{self, LARGEST_SOURCE},
    store::{
        files::{self, has_extension, is_zip},
        programs::{LARGEST_PROGRAM, Language},
    },
};

/// The scores take memory by the square of this.
pub const MOST_ENTRANTS: usize = 2000;
/// Of one zip, and of the scripts and zips in it when they are unpacked.
const LARGEST_ZIP: u64 = 64_000_000;
const MOST_FILES_IN_A_ZIP: usize = 20_000;
const ZIPS_DEEP: usize = 4;
/// Of a whole class.
const MOST_FILES: usize = 100_000;
const MOST_BYTES: u64 = 500_000_000;
const FOLDERS_DEEP: usize = 40;

pub struct Found {
    /// Its path within the class's folder or zip. A zip within that counts as a folder.
    pub steps: Vec<String>,
    pub content: Content,
}

pub enum Content {
    Folder,
    /// A `.rhai` file's text, or why it has none.
    Script(Result<String, String>),
    /// A `.txt` file, or one with no extension, that seems to be a script.
    Text(String),
    /// A `.py` or a `.java` file. Only one that seems to be a robot is ever started.
    Program {
        text: String,
        is_robot: bool,
    },
    /// A folder or a zip that could not be opened, and why.
    Closed(String),
    Other,
}

impl Content {
    /// The text of what may play.
    pub fn source(&self) -> Option<&str> {
        match self {
            Self::Script(Ok(text)) | Self::Text(text) | Self::Program { text, is_robot: true } => {
                Some(text)
            }
            _ => None,
        }
    }
}

/// All that is not hidden, in order of name. The error is a cause.
pub fn list(top: &Path, is_ours: &dyn Fn(&Path) -> bool) -> Result<Vec<Found>, String> {
    let mut intake = Intake { found: Vec::new(), files: 0, bytes: 0, scripts: 0, is_ours };
    let listed = match STORAGE.list(top) {
        // A browser lists a file as an empty folder.
        Ok(entries) if !entries.is_empty() => intake.enter_folder(top, &[]),
        _ if is_zip(top) => files::read_bytes(top, LARGEST_ZIP)
            .map_err(Stop::of)
            .and_then(|bytes| intake.enter_zip(bytes, &[], 1)),
        listed => listed.map(drop).map_err(Stop::of),
    };
    listed.map_err(|(Stop::Here(cause) | Stop::Everything(cause))| cause)?;
    intake.found.sort_by_cached_key(|found| {
        let path = found.steps.join(std::path::MAIN_SEPARATOR_STR);
        (path.to_lowercase(), path)
    });
    Ok(intake.found)
}

/// Whether it is a folder or a zip, as a class's work is.
pub fn is_class(path: &Path) -> bool {
    is_zip(path) || STORAGE.list(path).is_ok()
}

enum Stop {
    /// One student's fault, which costs the others nothing.
    Here(String),
    Everything(String),
}

impl Stop {
    fn of(error: io::Error) -> Self {
        Self::Here(files::cause(&error))
    }
}

struct Intake<'a> {
    found: Vec<Found>,
    files: usize,
    bytes: u64,
    scripts: usize,
    /// For the roster, the marks and the like, which a teacher may keep beside the submissions.
    is_ours: &'a dyn Fn(&Path) -> bool,
}

/// The most that is read of a file with that name, if it is read at all.
fn bytes_wanted(name: &str) -> Option<u64> {
    let may_be_script =
        scripting::stem(name).is_some() || has_extension(name, "txt") || has_extension(name, "");
    let program = Language::of(name).map(|_| LARGEST_PROGRAM);
    may_be_script.then_some(LARGEST_SOURCE).or(program).or(is_zip(name).then_some(LARGEST_ZIP))
}

impl Intake<'_> {
    fn enter_folder(&mut self, folder: &Path, within: &[String]) -> Result<(), Stop> {
        if within.len() > FOLDERS_DEEP {
            return Err(Stop::Here(format!("its folders are over {FOLDERS_DEEP} deep")));
        }
        for (name, kind) in STORAGE.list(folder).map_err(Stop::of)? {
            let (path, name) = (folder.join(&name), name.to_string_lossy().into_owned());
            if files::is_hidden(&name) || (self.is_ours)(&path) {
                continue;
            }
            let steps = [within, &[name]].concat();
            self.count(1, 0, &steps)?;
            match kind {
                Kind::Folder => {
                    let entered = self.enter_folder(&path, &steps);
                    self.add_folder(steps, entered)?;
                }
                Kind::File => self.add_file(steps, 0, |most| files::read_bytes(&path, most))?,
                Kind::Other => {
                    let cause = "it is a link to a folder, or a device".to_owned();
                    self.add_folder(steps, Err(Stop::Here(cause)))?;
                }
            }
        }
        Ok(())
    }

    /// It is the `depth`th zip within another.
    fn enter_zip(&mut self, bytes: Vec<u8>, within: &[String], depth: usize) -> Result<(), Stop> {
        let refuse = |cause: String| Err(Stop::Here(cause));
        if depth > ZIPS_DEEP {
            return refuse(format!("its zips are over {ZIPS_DEEP} deep"));
        }
        let mut zip =
            ZipArchive::new(Cursor::new(bytes)).map_err(|error| Stop::of(plain(error)))?;
        if zip.len() > MOST_FILES_IN_A_ZIP {
            return refuse(format!("it holds over {MOST_FILES_IN_A_ZIP} files"));
        }
        self.count(zip.len(), 0, within)?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(|error| Stop::of(plain(error)))?;
            // macOS writes UTF-8 without saying so.
            let path = str::from_utf8(file.name_raw()).unwrap_or(file.name());
            let steps = path.split(['/', '\\']).filter(|step| !["", ".", ".."].contains(step));
            if steps.clone().count() + within.len() > FOLDERS_DEEP {
                return refuse(format!("its folders are over {FOLDERS_DEEP} deep"));
            }
            let seen: Vec<&str> =
                steps.clone().take_while(|step| !files::is_hidden(step)).collect();
            let is_file = file.is_file() && seen.len() == steps.count();
            let steps: Vec<String> = seen.into_iter().map(str::to_owned).collect();
            entries.extend((!steps.is_empty()).then(|| (index, is_file, file.size(), steps)));
        }
        let wanted = entries.iter().filter(|entry| entry.1).filter_map(|(_, _, size, steps)| {
            bytes_wanted(steps.last()?).filter(|most| size <= most).map(|_| size)
        });
        if wanted.sum::<u64>() > LARGEST_ZIP {
            return refuse(format!("it unpacks to over {} MB", LARGEST_ZIP / 1_000_000));
        }
        for (index, is_file, size, steps) in entries {
            let steps = [within, &steps].concat();
            let read = |most: u64| {
                files::check_size(size, most)?;
                let mut bytes = Vec::new();
                // It is read no further than the size that it claims, and so fails its checksum.
                let mut file = zip.by_index(index).map_err(plain)?.take(size + 1);
                match file.read_to_end(&mut bytes) {
                    Ok(length) if length as u64 == size => Ok(bytes),
                    _ => Err(plain(ZipError::FileNotFound)),
                }
            };
            match is_file {
                true => self.add_file(steps, depth, read)?,
                false => self.add_folder(steps, Ok(()))?,
            }
        }
        Ok(())
    }

    fn add_folder(&mut self, steps: Vec<String>, entered: Result<(), Stop>) -> Result<(), Stop> {
        let content = match entered {
            Ok(()) => Content::Folder,
            Err(Stop::Here(cause)) => Content::Closed(cause),
            Err(everything) => return Err(everything),
        };
        self.found.push(Found { steps, content });
        Ok(())
    }

    /// It is `depth` zips down. `read` is given the most bytes that are wanted.
    fn add_file(
        &mut self,
        steps: Vec<String>,
        depth: usize,
        read: impl FnOnce(u64) -> io::Result<Vec<u8>>,
    ) -> Result<(), Stop> {
        let name = steps.last().map_or("", String::as_str);
        let Some(bytes) = bytes_wanted(name).map(read) else {
            self.found.push(Found { steps, content: Content::Other });
            return Ok(());
        };
        self.count(0, bytes.as_ref().map_or(0, Vec::len) as u64, &steps)?;
        if is_zip(name) {
            let entered =
                bytes.map_err(Stop::of).and_then(|bytes| self.enter_zip(bytes, &steps, depth + 1));
            return self.add_folder(steps, entered);
        }
        let content = match bytes.map(|bytes| files::decode(&bytes)) {
            text if scripting::stem(name).is_some() => {
                Content::Script(text.map_err(|error| files::cause(&error)))
            }
            Ok(text) if Language::of(name).is_some() => {
                let words =
                    || text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                let is_robot = words().any(|word| word == "build")
                    && words().any(|word| ["turn", "order"].contains(&word));
                Content::Program { text, is_robot }
            }
            Ok(text) if ["fn turn", "fn build"].iter().any(|sign| text.contains(sign)) => {
                Content::Text(text)
            }
            _ => Content::Other,
        };
        self.scripts += usize::from(!matches!(
            content,
            Content::Other | Content::Program { is_robot: false, .. }
        ));
        self.count(0, 0, &steps)?;
        self.found.push(Found { steps, content });
        Ok(())
    }

    fn count(&mut self, files: usize, bytes: u64, steps: &[String]) -> Result<(), Stop> {
        (self.files, self.bytes) = (self.files + files, self.bytes + bytes);
        let limit = match () {
            _ if self.files > MOST_FILES => format!("{MOST_FILES} files"),
            _ if self.bytes > MOST_BYTES => {
                format!("{} MB of scripts and zips", MOST_BYTES / 1_000_000)
            }
            _ if self.scripts > MOST_ENTRANTS => format!("{MOST_ENTRANTS} scripts"),
            _ => return Ok(()),
        };
        let place = scripting::one_line(&steps.join("/"), 200);
        Err(Stop::Everything(format!("with {place}, it holds over {limit}")))
    }
}

fn plain(error: ZipError) -> io::Error {
    io::Error::other(match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "it is locked with a password",
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            "it is packed in an unusual way: zip it again with the usual settings"
        }
        _ => "it is not a zip, or it is damaged",
    })
}
