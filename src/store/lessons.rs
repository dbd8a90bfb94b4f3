//! `lessons.jsonl`: a line for each lesson that has been passed. Lines are only ever added.

use std::{collections::BTreeSet, io, path::Path};

use serde::{Deserialize, Serialize};

use super::files;

const FILE: &str = "lessons.jsonl";

#[derive(Serialize, Deserialize)]
struct Line {
    version: u64,
    passed: String,
}

pub fn add(home: &Path, lesson: &str) -> io::Result<()> {
    files::append_json(&home.join(FILE), &Line { version: 1, passed: lesson.to_owned() })
}

/// Their ids.
pub fn read(home: &Path) -> io::Result<BTreeSet<String>> {
    let lines: Vec<Line> = files::read_json_lines(&home.join(FILE))?;
    Ok(lines.into_iter().map(|line| line.passed).collect())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn released_progress_opens_and_grows_past_a_torn_line() {
        let home = tempfile::tempdir().unwrap();
        let released = fs::read_to_string("tests/formats/lessons-1.jsonl").unwrap();
        fs::write(home.path().join(FILE), format!("\u{feff}{released}{{\"version\":1,\"pas"))
            .unwrap();
        let ids = crate::analysis::lessons::all().iter().map(|lesson| lesson.id.clone());
        assert!(read(home.path()).unwrap().is_subset(&ids.collect()));
        add(home.path(), "later").unwrap();
        assert_eq!(read(home.path()).unwrap().len(), 9);
    }
}
