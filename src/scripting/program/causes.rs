//! Why a program was refused, or forfeited, in words that a student can act on.

use std::{io, time::Duration};

use crate::{
    platform::{CommandLine, LONGEST_ANSWER, Log, MOST_LOG_BYTES, Trouble},
    scripting::{Fault, meter::LONGEST_PRINT, one_line},
};

const TRACEBACK_LINES: usize = 8;

pub enum Cause {
    /// With the time that it had.
    Trouble(Trouble, Duration),
    /// An answer that makes no sense.
    Wrong(String),
    Twice,
    /// It caught an error of its own, in that line, and can play on.
    Reported(String, Option<u32>),
}

pub fn of_starting(command: &CommandLine, error: &io::Error) -> Fault {
    let program = &command.words[0];
    let cause = match error.kind() {
        _ if program.ends_with(".py") || program.ends_with(".java") => {
            format!(
                "`{program}` cannot run by itself: put its interpreter first, such as `python3` or `java`"
            )
        }
        io::ErrorKind::NotFound => {
            format!("`{program}` was not found: install it, or give its whole path")
        }
        io::ErrorKind::PermissionDenied => format!(
            "`{program}` may not be run: put its interpreter first, as in `python3 scout.py`"
        ),
        _ => format!("`{program}` cannot be started: {error}"),
    };
    Fault::new(None, cause)
}

impl Cause {
    /// `file` is what a traceback would call its source.
    pub fn into_fault(self, log: &Log, file: &str) -> Fault {
        let lines: Vec<&str> =
            log.lines.iter().map(String::as_str).filter(|line| !line.is_empty()).collect();
        let (line, cause) = match self {
            Self::Reported(error, line) => (line, error),
            Self::Wrong(cause) => (None, cause),
            Self::Twice => (None, "it wrote more than one line for one turn".to_owned()),
            Self::Trouble(trouble @ Trouble::Exited(_), time) => {
                let is_marked =
                    lines.iter().any(|line| line.ends_with(r"illegal character: '\ufeff'"));
                if is_marked {
                    return Fault::new(
                        None,
                        "Java cannot read a byte order mark: save it as UTF-8, without a BOM",
                    );
                }
                let last_words = gist(&lines).map(|gist| format!(": {gist}")).unwrap_or_default();
                (line_in(&lines, file), format!("{}{last_words}", of_trouble(trouble, time)))
            }
            Self::Trouble(Trouble::Flood, time) => {
                return Fault::new(None, of_trouble(Trouble::Flood, time));
            }
            Self::Trouble(trouble, time) => (None, of_trouble(trouble, time)),
        };
        let end = lines[lines.len().saturating_sub(TRACEBACK_LINES)..].iter();
        Fault {
            log: end.map(|line| one_line(line, LONGEST_PRINT)).collect(),
            ..Fault::new(line, cause)
        }
    }
}

fn of_trouble(trouble: Trouble, time: Duration) -> String {
    let time = match time.as_millis() {
        milliseconds @ ..10_000 => format!("{milliseconds} ms"),
        _ => format!("{} seconds", time.as_secs()),
    };
    match trouble {
        Trouble::Exited(Some(0)) => "it ended before its input did: it must go on answering, as the lower part of a starter does".to_owned(),
        Trouble::Exited(Some(code)) => format!("it stopped with exit code {code}"),
        Trouble::Exited(None) => "it crashed, or the system ended it for want of memory".to_owned(),
        Trouble::Closed => {
            "it closed its standard input or output, and must keep both open".to_owned()
        }
        Trouble::Late => format!(
            "it gave no answer within {time}: does a loop never end, does it wait for input, or is its output not flushed?"
        ),
        Trouble::Unfinished => format!(
            "its answer was not finished within {time}: end it with a newline, and flush it"
        ),
        Trouble::Deaf => {
            "it stopped reading its input: read every line, and answer only when asked".to_owned()
        }
        Trouble::LongLine => format!(
            "it wrote a line of over {} kB: an answer is one short line",
            LONGEST_ANSWER / 1000
        ),
        Trouble::Flood => format!(
            "it printed over {} MB at once: does a loop never end?",
            MOST_LOG_BYTES / 1_000_000
        ),
    }
}

/// A compiler's first error, or else the last exception that is named, or else the last words.
fn gist<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let compiled = lines.iter().find_map(|line| Some(line.split_once(": error: ")?.1));
    let unindented = || lines.iter().copied().filter(|line| !line.starts_with(char::is_whitespace));
    let named =
        unindented().rfind(|line| ["Error", "Exception"].iter().any(|sign| line.contains(sign)));
    compiled.or(named).or(unindented().next_back())
}

/// Python names the innermost call last, and others name it first.
fn line_in(lines: &[&str], file: &str) -> Option<u32> {
    let number_after = |line: &str, sign: &str| {
        let rest = line.split_once(&format!("{file}{sign}")).filter(|_| !file.is_empty())?.1;
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    };
    let python = lines.iter().rev().find_map(|line| number_after(line, "\", line "));
    python.or_else(|| lines.iter().find_map(|line| number_after(line, ":")))
}
