//! Which names a robot's file may have.

use std::path::Path;

use super::drafts::{self, Subject};
use crate::{
    platform::STORAGE,
    scripting::LONGEST_NAME,
    store::{Claim, robots},
};

/// On every platform, so that a robot can be passed on.
pub fn is_fit_for_a_file(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.chars().count())
        && !name.starts_with('.')
        && !name.contains(is_unfit)
}

fn is_unfit(letter: char) -> bool {
    letter.is_control() || "/\\:*?\"<>|".contains(letter)
}

/// Whether Windows takes a file of this name for a device, whatever follows a dot.
pub fn is_reserved(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$")
        || port.is_some_and(|port| port.chars().count() == 1 && port.starts_with(char::is_numeric))
}

pub fn is_taken(home: &Path, file: &str) -> bool {
    STORAGE.is_taken(&robots::folder(home).join(file))
        || drafts::list(home).contains(&Subject::Robot(file.to_owned()))
}

/// A file named like `name` that no robot has, in this window or another.
pub fn free_file(home: &Path, name: &str) -> (String, Claim) {
    let prefix = if is_reserved(name) { "My " } else { "" };
    let letters = name.trim_start_matches('.').chars().filter(|&letter| !is_unfit(letter));
    // Leaves room for a number.
    let name: String = prefix.chars().chain(letters).take(LONGEST_NAME - 4).collect();
    let numbered = (2_u64..).map(|number| format!("{name} {number}.rhai"));
    [format!("{name}.rhai")]
        .into_iter()
        .chain(numbered)
        .filter(|file| !is_taken(home, file))
        .find_map(|file| Some((file.clone(), drafts::claim(home, &Subject::Robot(file))?)))
        .expect("the numbers do not run out")
}
