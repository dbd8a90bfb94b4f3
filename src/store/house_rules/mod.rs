//! House rules: a TOML file that changes any of the numbers of the duel or of the Arena.

mod arena_keys;
mod keys;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

pub use arena_keys::changes as arena_changes;
use keys::Key;
use serde::{Deserialize, Serialize};
use toml_edit::TableLike;

use super::{
    Home, files,
    loose_toml::{self, Repeats, same_name},
};
use crate::{
    content, odds,
    platform::STORAGE,
    rules::{arena::Numbers, duel::Duel},
};

const VERSION: u64 = 1;
const EXAMPLE: &str = include_str!("../../../examples/house-rules.toml");

#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
#[error("{} cannot be used as house rules: {cause}.", path.display())]
pub struct Refusal {
    path: PathBuf,
    cause: String,
}

/// Both are fit to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    pub duel: Arc<Duel>,
    /// `None` if the file has no key of the Arena's.
    pub arena: Option<Arc<Numbers>>,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self { duel: content::classic_duel(), arena: None }
    }
}

impl HouseRules {
    pub fn is_only_for_the_arena(&self) -> bool {
        self.arena.is_some() && self.duel == content::classic_duel()
    }
}

pub fn read(path: &Path) -> Result<HouseRules, Refusal> {
    let text = files::read_text(path, loose_toml::LARGEST).map_err(|error| files::cause(&error));
    text.and_then(|text| parse(&text)).map_err(|cause| Refusal { path: path.to_owned(), cause })
}

/// The rules that ship as an example.
pub fn example() -> Duel {
    Arc::unwrap_or_clone(parse(EXAMPLE).expect("a test reads the example").duel)
}

/// Where the window's form keeps its rules.
pub fn path(home: &Home) -> Option<PathBuf> {
    Some(home.settings()?.join("house-rules.toml"))
}

/// The form's rules, if it has saved any.
pub fn load(home: &Home) -> Option<Result<Duel, Refusal>> {
    path(home)
        .filter(|path| STORAGE.exists(path))
        .map(|path| read(&path).map(|rules| Arc::unwrap_or_clone(rules.duel)))
}

/// The file keeps what it says of the Arena. One that cannot be read is set aside, and its new name
/// returned.
pub fn save(path: &Path, duel: &Duel) -> io::Result<Option<PathBuf>> {
    let old = read(path);
    let aside =
        (STORAGE.exists(path) && old.is_err()).then(|| files::set_aside(path)).transpose()?;
    let arena = old.into_iter().filter_map(|old| old.arena).flat_map(|arena| arena_changes(&arena));
    let lines = Key::all().map(|key| line(key, duel)).chain(arena);
    let lines: String = lines.map(|line| line + "\n").collect();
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

fn parse(text: &str) -> Result<HouseRules, String> {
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

    let mut duel = Duel::clone(&content::classic_duel());
    let mut numbers = content::arena_numbers().clone();
    let arena_keys = arena_keys::all(&mut numbers).into_iter().map(|(key, _)| key);
    let (keys, mut seen): (Vec<String>, _) =
        (Key::all().map(Key::name).chain(arena_keys).collect(), Vec::new());
    for (name, value) in entries {
        // A whole key that was added at the end of a file falls under its last heading.
        let mut ends = name.match_indices('.').map(|(dot, _)| &name[dot + 1..]);
        let find = |name: &str| keys.iter().position(|key| same_name(name, key));
        let is_arenas = |name: &str| name.to_lowercase().starts_with("arena");
        let is_whole =
            |end: &str| end.contains(['.', '_']) && (is_arenas(end) || !is_arenas(&name));
        let key = find(&name).or_else(|| ends.find_map(|end| find(end).filter(|_| is_whole(end))));
        let key = key.ok_or_else(|| unknown(&name, &keys))?;
        if seen.contains(&key) {
            return Err(format!("{} is given twice", keys[key]));
        }
        seen.push(key);
        let set = match key.checked_sub(Key::all().count()) {
            Some(index) => arena_keys::all(&mut numbers).swap_remove(index).1.set(&value),
            None => Key::all().nth(key).map_or(Ok(()), |key| key.set(&mut duel, &value)),
        };
        set.map_err(|cause| format!("for {}, {cause}", keys[key]))?;
    }
    odds::check(&duel).map_err(|error| error.to_string())?;
    let has_arena = seen.iter().any(|&key| key >= Key::all().count());
    Ok(HouseRules { duel: duel.into(), arena: has_arena.then(|| numbers.into()) })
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

fn unknown(name: &str, keys: &[String]) -> String {
    let name = format!("{name:.60}");
    let spellings = [name.to_lowercase(), format!("arena.{}", name.to_lowercase())];
    let distance = |key: &&String| {
        spellings.iter().map(|name| strsim::damerau_levenshtein(name, key)).min().unwrap_or(0)
    };
    if let Some(nearest) = keys.iter().min_by_key(distance).filter(|key| distance(key) <= 3) {
        return format!("there is no key {name:?}, but there is {nearest}");
    }
    // Those under the same heading. The Arena has too many to list them all.
    let under = |heading: &str| -> Vec<&str> {
        let is_under = |key: &&str| match heading {
            "" => !key.starts_with("arena."),
            _ => key.strip_prefix(heading).is_some_and(|rest| !rest.contains('.')),
        };
        keys.iter().map(String::as_str).filter(is_under).collect()
    };
    let headings = spellings[0].rmatch_indices('.').map(|(dot, _)| &spellings[0][..=dot]);
    let near = headings.map(under).find(|near| !near.is_empty()).unwrap_or_else(|| under(""));
    format!("there is no key {name:?}. The keys are {}", near.join(", "))
}
