//! Why a script or a program was refused, or forfeited.

use std::fmt;

use rhai::Position;
use serde::{Deserialize, Serialize};

const LONGEST_CAUSE: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// Counted from 1.
    pub line: Option<u32>,
    pub cause: String,
    /// The end of what a program had printed, such as its traceback.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<String>,
}

impl Fault {
    pub fn new(line: Option<u32>, cause: impl AsRef<str>) -> Self {
        Self { line, cause: one_line(cause.as_ref(), LONGEST_CAUSE), log: Vec::new() }
    }

    /// `scout.rhai, line 7: the cause`.
    pub fn in_file(&self, file: &str) -> String {
        format!("{file}{} {self}", if self.line.is_some() { "," } else { ":" })
    }

    /// The same, with a program's log on the lines below.
    pub fn in_full(&self, file: &str) -> String {
        self.log.iter().fold(self.in_file(file), |text, line| format!("{text}\n  | {line}"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// A stranger's words, made short and harmless to a terminal.
pub fn one_line(text: &str, most: usize) -> String {
    let plain = |letter: char| if letter.is_control() { ' ' } else { letter };
    text.chars().take(most).map(plain).chain(text.chars().nth(most).map(|_| '…')).collect()
}

pub fn line_of(position: Position) -> Option<u32> {
    position.line().map(|line| line as u32)
}
