//! Whose a file is, by its path or its text, and names that are all different.

use std::collections::{HashMap, HashSet};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::scripting::{self, LONGEST_NAME, one_line};

/// With its brackets and a number, a name still fits in a replay.
const LONGEST_ADDITION: usize = 11;

/// What Moodle or Canvas has put in the name of a file or a folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sender {
    pub name: String,
    pub id: String,
    /// Moodle writes it as people do. Canvas runs it together, as `lopezana`.
    pub is_full_name: bool,
}

impl Sender {
    /// Whether each word of that `name` is in its own.
    pub fn may_be(&self, name: &str) -> bool {
        name.split(' ').all(|word| fold(&self.name).contains(&fold(word)))
    }
}

/// From `NAME_ID_assignsubmission_file_REST`, or `NAME_LATE_ID_ID_REST` with or without `LATE`.
/// Returns the rest too.
pub fn sender(step: &str) -> Option<(Sender, String)> {
    let parts: Vec<&str> = step.split('_').collect();
    let is_id = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    (1..parts.len() - 1).filter(|&at| is_id(parts[at])).find_map(|at| {
        let (name, id, next) = (&parts[..at], parts[at], parts[at + 1]);
        let is_full_name = next == "assignsubmission";
        // A date, as in `robot_2026_10_05`, has shorter numbers.
        let is_long_id = |part: &str| is_id(part) && part.len() > 2 && !part.starts_with('0');
        let is_canvas = is_long_id(id)
            && (is_long_id(next) && at + 2 < parts.len()
                || ["text.html", "link.html"].contains(&next));
        let name = name.strip_suffix(&["LATE"]).unwrap_or(name).join(" ");
        let skipped = if is_full_name { 3 } else { 1 + usize::from(is_id(next)) };
        let rest = parts.get(at + skipped..).unwrap_or_default().join("_");
        (is_full_name || is_canvas)
            .then(|| (Sender { name, id: id.to_owned(), is_full_name }, rest))
    })
}

/// From a comment such as `// Name: Ana Lopez`, before any code.
pub fn declared(source: &str) -> Option<&str> {
    let lines = source.lines().map(str::trim).filter(|line| !line.is_empty());
    let comments = lines.map_while(|line| line.strip_prefix("//").or(line.strip_prefix('#')));
    comments.filter_map(|comment| comment.split_once(':')).find_map(|(key, name)| {
        let is_name = ["name", "author"].contains(&key.trim().to_lowercase().as_str());
        Some(name.trim()).filter(|name| is_name && !name.is_empty())
    })
}

/// Only its letters and digits, without case or accents.
pub fn fold(text: &str) -> String {
    let letters = text.nfkd().flat_map(char::to_lowercase);
    let plain: String =
        letters.filter(|&letter| letter.is_alphanumeric() && !is_combining_mark(letter)).collect();
    let whole = [("ß", "ss"), ("ø", "o"), ("ł", "l"), ("đ", "d"), ("æ", "ae"), ("ı", "i")];
    whole.into_iter().fold(plain, |plain, (letter, like)| plain.replace(letter, like))
}

/// A file's name without its extension.
pub fn stem(name: &str) -> &str {
    let plain = || name.rsplit_once('.').map(|(stem, _)| stem);
    scripting::stem(name).or_else(plain).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

/// One line, short enough for a replay. macOS keeps an accent apart from its letter, which not every
/// font can show.
pub fn tidy(name: &str) -> String {
    let name: String = name.trim().nfc().collect();
    one_line(if name.is_empty() { "?" } else { &name }, LONGEST_NAME)
}

/// Each is a name and the path of its file. A name that several have gets, in brackets, the part of
/// its path that the others lack, or failing that a number.
pub fn tell_apart(wanted: &[(String, &str)]) -> Vec<String> {
    let mut shared: HashMap<(String, String), usize> = HashMap::new();
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    for (name, path) in wanted {
        *namesakes.entry(name.to_lowercase()).or_default() += 1;
        for part in parts_of(path) {
            *shared.entry((name.to_lowercase(), part)).or_default() += 1;
        }
    }
    let mut given: HashMap<String, usize> = HashMap::new();
    let mut give = |(name, path): &(String, &str)| {
        let key = name.to_lowercase();
        let is_own = |part: &String| shared[&(key.clone(), part.clone())] == 1 && part != name;
        let own = parts_of(path).into_iter().find(is_own).filter(|_| namesakes[&key] > 1);
        let first = match own {
            Some(part) => format!("{name} ({})", one_line(&part, LONGEST_ADDITION)),
            None => name.clone(),
        };
        let mut name = first.clone();
        while given.contains_key(&name.to_lowercase()) {
            let count = given.entry(first.to_lowercase()).or_default();
            *count += 1;
            name = format!("{first} {count}");
        }
        given.insert(name.to_lowercase(), 1);
        name
    };
    wanted.iter().map(&mut give).collect()
}

/// What may tell a path from another, from its top down.
fn parts_of(path: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for step in path.split(['/', '\\']) {
        let own = match sender(step) {
            Some((sender, rest)) => [sender.id, stem(&rest).to_owned()],
            None => [stem(step).to_owned(), String::new()],
        };
        for part in own {
            if !part.is_empty() && !parts.contains(&part) {
                parts.push(part);
            }
        }
    }
    parts
}

/// For scripts that were not gathered as a class. One goes by its sender or its file, and if that
/// is `robot.rhai` for several, by its folder.
pub fn of_files(paths: &[&str]) -> Vec<String> {
    let file_name = |path: &str| tidy(&scripting::name_of(path));
    let mut counts: HashMap<String, usize> = HashMap::new();
    HashSet::<&&str>::from_iter(paths)
        .iter()
        .for_each(|path| *counts.entry(file_name(path)).or_default() += 1);
    let name = |path: &str| {
        let mut steps = path.rsplit(['/', '\\']);
        let sent = steps.clone().find_map(sender).map(|(sender, _)| sender.name);
        let folder = steps.nth(1).filter(|_| counts[&file_name(path)] > 1);
        sent.as_deref().or(folder).map_or_else(|| file_name(path), tidy)
    };
    tell_apart(&paths.iter().map(|&path| (name(path), path)).collect::<Vec<_>>())
}
