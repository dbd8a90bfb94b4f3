//! Programs as robots: from a command or a file to one that runs, and the files to start from.

use std::{
    io,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    files,
    robots::{self, Broken},
};
use crate::{
    platform::{CommandLine, Durability, IN_BROWSER, STORAGE},
    scripting::{Fault, Program, Script, one_line},
};

/// Before a command, as a ROBOT.
pub const PREFIX: &str = "run:";
pub const TURN_MILLISECONDS: u64 = 1000;
/// Of a source file that the game reads, to show it or to find its copies.
pub const LARGEST_PROGRAM: u64 = 250_000;
const SOURCES: &str = "py java js mjs cjs ts rb lua pl php sh ps1 go kts cs r jl hs dart swift jar";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Language {
    Python,
    Java,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Python, Self::Java];

    pub fn of(file: impl AsRef<Path>) -> Option<Self> {
        Self::ALL.into_iter().find(|language| files::has_extension(&file, language.extension()))
    }

    pub fn name(self) -> &'static str {
        ["Python", "Java"][self as usize]
    }

    fn extension(self) -> &'static str {
        ["py", "java"][self as usize]
    }

    pub fn starter_name(self) -> &'static str {
        ["robot.py", "Robot.java"][self as usize]
    }

    pub fn starter(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../assets/starters/robot.py"),
            Self::Java => include_str!("../../assets/starters/Robot.java"),
        }
    }

    /// What comes before the file in its command.
    fn interpreter(self) -> &'static str {
        match self {
            Self::Python if cfg!(windows) => "python",
            Self::Python => "python3",
            Self::Java => "java",
        }
    }

    /// For one of a class. Java would let each grow toward a quarter of the machine's memory.
    fn options(self) -> &'static [&'static str] {
        if self == Self::Java { &["-Xmx256m", "-Dfile.encoding=UTF-8"] } else { &[] }
    }

    /// Whether its interpreter takes a file with these `bytes`.
    pub fn can_read(self, bytes: &[u8]) -> bool {
        str::from_utf8(bytes)
            .is_ok_and(|text| self == Self::Python || !text.starts_with('\u{feff}'))
    }

    /// As a person would type it.
    pub fn command(self, file: &Path) -> String {
        let file = file.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        format!("{} {}", self.interpreter(), shlex::try_quote(&file).unwrap_or_default())
    }

    /// Under a name that is free.
    pub fn write_starter(self, folder: &Path) -> io::Result<PathBuf> {
        STORAGE.add(&folder.join(self.starter_name()), self.starter(), Durability::Synced)
    }
}

/// How programs are run, once a person has asked for that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// Put before each command, such as a sandbox's.
    pub wrapper: Vec<String>,
    pub turn_time: Duration,
}

impl Default for Terms {
    fn default() -> Self {
        Self { wrapper: Vec::new(), turn_time: Duration::from_millis(TURN_MILLISECONDS) }
    }
}

/// The player's own Python and Java files, by their paths within `robots/`.
pub fn list(home: &Path) -> Vec<PathBuf> {
    let is_program = |path: &Path| !IN_BROWSER && Language::of(path).is_some();
    let found = robots::list_those(&robots::folder(home), is_program).unwrap_or_default();
    found.into_iter().filter(|path| is_program(path)).collect()
}

/// As a shell would. The error is a cause.
pub fn split(command: &str) -> Result<Vec<String>, &'static str> {
    // On Windows a backslash is part of a path.
    let command = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
    match shlex::split(&command) {
        None => Err("a quote in its command is not closed"),
        Some(words) if words.is_empty() => Err("it needs a command, such as `python3 robot.py`"),
        Some(words) => Ok(words),
    }
}

/// The first of a command's words that names a source file.
pub fn source_of(command: &str) -> Option<PathBuf> {
    let is_source =
        |file: &PathBuf| SOURCES.split(' ').any(|extension| files::has_extension(file, extension));
    split(command).ok()?.into_iter().map(PathBuf::from).find(is_source)
}

/// Empty for one that is too large to show, or is not text.
pub fn read_source(file: &Path) -> String {
    files::read_text(file, LARGEST_PROGRAM)
        .ok()
        .filter(|text| !text.contains('\0'))
        .unwrap_or_default()
}

/// Starts `command` where the game runs.
pub fn run(command: &str, terms: &Terms) -> Result<Arc<Script>, Broken> {
    let file = format!("{PREFIX}{command}");
    let words = split(command).map_err(|cause| broken(&file, Fault::new(None, cause)))?;
    start(&file, CommandLine { words, folder: None }, source_of(command).as_deref(), terms)
}

/// Starts a Python or Java file in its own folder. `file` is what messages call it.
pub fn open(path: &Path, file: &str, terms: &Terms) -> Result<Arc<Script>, Broken> {
    STORAGE.read(path, 0).map_err(|error| broken(file, Fault::new(None, files::cause(&error))))?;
    let interpreter = Language::of(path)
        .into_iter()
        .flat_map(|language| [&[language.interpreter()], language.options()].concat());
    // With a dot, so that no name can pass for an option.
    let name = Path::new(".").join(path.file_name().unwrap_or_default());
    let words = interpreter.map(str::to_owned).chain([name.display().to_string()]).collect();
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).map(Path::to_owned);
    start(file, CommandLine { words, folder }, Some(path), terms)
}

fn start(
    file: &str,
    mut command: CommandLine,
    source: Option<&Path>,
    terms: &Terms,
) -> Result<Arc<Script>, Broken> {
    let named = source.unwrap_or(Path::new(&command.words[0])).to_owned();
    let [name, stem] = [named.file_name(), named.file_stem()]
        .map(|part| part.unwrap_or_default().to_string_lossy());
    let text = source.map(read_source).unwrap_or_default();
    command.words.splice(..0, terms.wrapper.iter().cloned());
    let program = Program::start(command, name.into_owned(), terms.turn_time)
        .map_err(|fault| broken(file, fault))?;
    Ok(Script::of_program(file, &stem, text, program))
}

fn broken(file: &str, fault: Fault) -> Broken {
    Broken { file: one_line(file, usize::MAX), fault }
}
