//! House rules: a TOML file that changes any of the classic duel's dice, numbers and weights.

mod keys;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::{Path, PathBuf},
};

use keys::Key;
use serde::{Deserialize, Serialize};
use toml_edit::TableLike;

use super::{
    Home, files,
    loose_toml::{self, Repeats, same_name},
};
use crate::{content, odds, platform::STORAGE, rules::duel::Duel};

const VERSION: u64 = 1;
const EXAMPLE: &str = include_str!("../../../examples/house-rules.toml");

#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
#[error("{} cannot be used as house rules: {cause}.", path.display())]
pub struct Refusal {
    path: PathBuf,
    cause: String,
}

/// A duel that is fit to play.
pub fn read(path: &Path) -> Result<Duel, Refusal> {
    let text = files::read_text(path, loose_toml::LARGEST).map_err(|error| files::cause(&error));
    text.and_then(|text| parse(&text)).map_err(|cause| Refusal { path: path.to_owned(), cause })
}

/// The rules that ship as an example.
pub fn example() -> Duel {
    parse(EXAMPLE).expect("a test reads the example")
}

/// Where the window's form keeps its rules.
pub fn path(home: &Home) -> Option<PathBuf> {
    Some(home.settings()?.join("house-rules.toml"))
}

/// The form's rules, if it has saved any.
pub fn load(home: &Home) -> Option<Result<Duel, Refusal>> {
    path(home).filter(|path| STORAGE.exists(path)).map(|path| read(&path))
}

/// A file that cannot be read is set aside, and its new name returned.
pub fn save(path: &Path, duel: &Duel) -> io::Result<Option<PathBuf>> {
    let aside = (STORAGE.exists(path) && read(path).is_err())
        .then(|| files::set_aside(path))
        .transpose()?;
    let lines: String = Key::all().map(|key| line(key, duel) + "\n").collect();
    let heading = "# House rules for the duel. Play them with: battlesim --variant FILE";
    STORAGE.replace(path, &format!("{heading}\nversion = {VERSION}\n\n{lines}")).map(|()| aside)
}

/// How `duel` differs from the classic, as lines of a file.
pub fn changes(duel: &Duel) -> impl Iterator<Item = String> {
    Key::all()
        .filter(|key| key.value(duel) != key.value(&content::classic_duel()))
        .map(|key| line(key, duel))
}

fn line(key: Key, duel: &Duel) -> String {
    format!("{} = {}", key.name(), key.value(duel))
}

fn parse(text: &str) -> Result<Duel, String> {
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    let mut entries = Vec::new();
    flatten("", loose_toml::parse(text, Repeats::Refused)?.as_table(), &mut entries);
    for (_, version) in entries.extract_if(.., |(name, _)| same_name(name, "version")) {
        match version.parse() {
            Ok(1..=VERSION) => {}
            Ok(version @ 1..) => {
                return Err(format!(
                    "it is from a newer game: its version is {version}, and this game reads up to {VERSION}"
                ));
            }
            _ => return Err(format!("its version should be {VERSION}")),
        }
    }

    let (mut duel, mut seen) = (Duel::clone(&content::classic_duel()), Vec::new());
    for (name, value) in entries {
        // A whole key that was added at the end of a file falls under its last heading.
        let whole =
            name.split_once('.').map(|(_, rest)| rest).filter(|rest| rest.contains(['.', '_']));
        let find = |name: &str| Key::all().find(|key| same_name(name, &key.name()));
        let key = find(&name).or_else(|| find(whole?)).ok_or_else(|| unknown(&name))?;
        if seen.contains(&key) {
            return Err(format!("{} is given twice", key.name()));
        }
        seen.push(key);
        key.set(&mut duel, &value).map_err(|cause| format!("for {}, {cause}", key.name()))?;
    }
    odds::check(&duel).map_err(|error| error.to_string())?;
    Ok(duel)
}

/// A key under a `[heading]` and the same key after a dot are one key.
fn flatten(prefix: &str, table: &dyn TableLike, entries: &mut Vec<(String, String)>) {
    for (name, item) in table.iter() {
        match item.as_table_like() {
            Some(inner) => flatten(&format!("{prefix}{name}."), inner, entries),
            None => entries.push((
                format!("{prefix}{name}"),
                format!("{:.60}", item.as_value().map(loose_toml::text).unwrap_or_default()),
            )),
        }
    }
}

fn unknown(name: &str) -> String {
    let name = format!("{name:.60}");
    let distance = |key: &String| strsim::damerau_levenshtein(&name.to_lowercase(), key);
    let keys: Vec<String> = Key::all().map(Key::name).collect();
    match keys.iter().min_by_key(|key| distance(key)).filter(|key| distance(key) <= 3) {
        Some(nearest) => format!("there is no key {name:?}, but there is {nearest}"),
        None => format!("there is no key {name:?}. The keys are {}", keys.join(", ")),
    }
}
