//! `battlesim settings`: where the settings are, and how the game reads them.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde_json::Value;

use super::tell;
use crate::store::SettingsFile;

pub fn print(json: bool, mut out: impl Write) -> io::Result<ExitCode> {
    let (file, mut notices) = (SettingsFile::locate(), Vec::new());
    let path = file
        .path()
        .map_or("nowhere, for want of a home folder".into(), |path| path.to_string_lossy());
    let settings = match file.read(&mut notices) {
        Ok(settings) => settings,
        Err(cause) => {
            tell(format_args!(
                "error: {path} cannot be read: {cause}. Each line should be `key = value`."
            ));
            return Ok(ExitCode::from(2));
        }
    };
    tell(format_args!("Settings are kept in {path}"));
    notices.iter().for_each(tell);
    let lines: String =
        settings.entries().map(|(name, value)| format!("{name} = {value}\n")).collect();
    if json {
        writeln!(out, "{}", toml::from_str::<Value>(&lines).map_err(io::Error::other)?)?;
    } else {
        write!(out, "{lines}")?;
    }
    Ok(ExitCode::SUCCESS)
}
