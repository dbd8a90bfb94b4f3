//! `battlesim settings`: where the settings are, and how the game reads them.

use std::io::Write;

use serde_json::Value;

use super::failure::{Failure, tell};
use crate::store::{Home, SettingsFile};

pub fn print(json: bool, mut out: impl Write) -> Result<(), Failure> {
    let (file, mut notices) = (SettingsFile::of(&Home::usual()), Vec::new());
    let path = file
        .path()
        .map_or("nowhere, for want of a home folder".into(), |path| path.to_string_lossy());
    let settings = file
        .read(&mut notices)
        .map_err(|cause| Failure::bad_input(format_args!("{path} cannot be read: {cause}.")))?;
    tell(format_args!("Settings are kept in {path}"));
    notices.iter().for_each(tell);
    let lines: String =
        settings.entries().map(|(name, value)| format!("{name} = {value}\n")).collect();
    if json {
        writeln!(out, "{}", toml::from_str::<Value>(&lines).map_err(Failure::other)?)?;
    } else {
        write!(out, "{lines}")?;
    }
    Ok(())
}
