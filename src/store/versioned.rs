//! A JSON file that names its format and its version, so that a newer one is not taken for damaged.

use std::{io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::files;
use crate::replay::brief;

const LARGEST: u64 = 8_000_000;

pub enum Fault {
    Missing,
    /// It may be whole, so it is left where it is.
    Unopened(String),
    Damaged(String),
}

pub struct Format {
    pub name: &'static str,
    pub version: u64,
    /// To follow "it is not".
    pub what: &'static str,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize)]
struct File<T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: T,
}

impl Format {
    pub fn write(&self, body: impl Serialize) -> String {
        let header = Header { format: self.name.into(), version: self.version };
        serde_json::to_string(&File { header, body }).expect("it is plain data") + "\n"
    }

    pub fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<T, Fault> {
        let damaged = |error: serde_json::Error| {
            Fault::Damaged(match error.is_eof() {
                true if text.trim().is_empty() => "it is empty".into(),
                true => "it is cut off".into(),
                false => brief(&error),
            })
        };
        let Header { format, version } = serde_json::from_str(text).map_err(damaged)?;
        if format != self.name || version == 0 {
            return Err(Fault::Damaged(format!("it is not {}", self.what)));
        }
        if version > self.version {
            return Err(Fault::Unopened(format!(
                "it is from a newer game, of version {version}, and this game reads up to {}",
                self.version
            )));
        }
        serde_json::from_str(text).map_err(damaged)
    }
}

pub fn read(path: &Path) -> Result<String, Fault> {
    files::read_text(path, LARGEST).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Fault::Missing,
        io::ErrorKind::FileTooLarge => Fault::Damaged(files::cause(&error)),
        _ => Fault::Unopened(files::cause(&error)),
    })
}

/// Returns a sentence on where it went.
pub fn set_aside(path: &Path) -> String {
    match files::set_aside(path) {
        Ok(aside) => format!("It has been set aside as {}.", aside.display()),
        Err(error) => format!("It could not be set aside: {}.", files::cause(&error)),
    }
}
