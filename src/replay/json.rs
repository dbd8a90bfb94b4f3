//! A replay as text.

use std::io::{self, Write};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{error::Category, ser::Formatter};

pub const FORMAT: &str = "battlesim replay";
pub const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is empty")]
    Empty,
    #[error("it is cut off at line {0}")]
    CutOff(usize),
    #[error("it is not JSON ({0})")]
    NotJson(String),
    #[error("it is not a replay: it lacks \"format\": \"{FORMAT}\"")]
    Foreign,
    #[error("it is from a newer game: its {what} is {version}, and this game reads up to {known}")]
    Newer { what: &'static str, version: u64, known: u64 },
    #[error("it is damaged: {0}")]
    Damaged(String),
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|error| Unreadable::Damaged(brief(&error)))
}

pub fn to_json(replay: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    replay
        .serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, Lines::default()))
        .expect("a replay is plain data");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// Looks only at what every version will have, so that a newer file is not called damaged.
pub fn identify(text: &str, rules_version: u64) -> Result<(), Unreadable> {
    #[derive(Deserialize)]
    struct Kind {
        format: String,
    }
    #[derive(Deserialize)]
    struct Versions {
        version: u64,
        rules_version: Option<u64>,
    }
    let Kind { format } = serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof if text.trim().is_empty() => Unreadable::Empty,
        Category::Eof => Unreadable::CutOff(error.line()),
        _ if error.is_data() || text.trim_start().starts_with('[') => Unreadable::Foreign,
        _ => Unreadable::NotJson(brief(&error)),
    })?;
    if format != FORMAT {
        return Err(Unreadable::Foreign);
    }
    let file: Versions = parse(text)?;
    let versions = [
        ("version", file.version, VERSION),
        ("rules_version", file.rules_version.unwrap_or(0), rules_version),
    ];
    match versions.into_iter().find(|(_, version, known)| version > known) {
        Some((what, version, known)) => Err(Unreadable::Newer { what, version, known }),
        None => Ok(()),
    }
}

/// serde quotes what it could not read, which may be megabytes of anything.
pub fn brief(error: &serde_json::Error) -> String {
    let text = error.to_string().replace(char::is_control, " ");
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{}… at line {}", &text[..end], error.line()),
        None => text,
    }
}

/// A line for each top-level field, and for each fighter, action, round and event.
#[derive(Default)]
struct Lines {
    /// For each open bracket, whether it is a list of things that take a line.
    open: Vec<bool>,
    last_key_was_orders: bool,
}

impl Lines {
    fn break_line<W: ?Sized + Write>(&self, out: &mut W) -> io::Result<()> {
        write!(out, "\n{:1$}", "", 2 + 2 * self.open.iter().filter(|&&list| list).count())
    }
}

impl Formatter for Lines {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        self.last_key_was_orders = text == "orders";
        out.write_all(text.as_bytes())
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open.push(!self.last_key_was_orders);
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open.pop();
        out.write_all(b"]")
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        if self.open.last() == Some(&true) {
            self.break_line(out)?;
        }
        self.open.push(false);
        out.write_all(b"{")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        if self.open.len() == 1 { self.break_line(out) } else { Ok(()) }
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open.pop();
        out.write_all(if self.open.is_empty() { b"\n}\n" } else { b"}" })
    }
}
