//! What a command says on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use crate::store;

/// Why a command stopped, and its exit code.
pub enum Failure {
    ClosedPipe,
    /// A check that was not passed, as its output has said.
    Unmet,
    Told(u8, String),
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::Told(2, cause.to_string())
    }

    pub fn other(cause: impl Display) -> Self {
        Self::Told(1, cause.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::other(error)
        }
    }
}

pub fn unwritable(folder: &Path, error: &io::Error) -> Failure {
    let cause =
        if folder.is_file() { "it is a file, not a folder".into() } else { store::cause(error) };
    Failure::bad_input(format_args!("replays cannot be written in {}: {cause}.", folder.display()))
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
