//! Another program: how it is started, and what can go wrong in talking to it.

use std::{collections::VecDeque, path::PathBuf};

use serde::{Deserialize, Serialize};

/// Of a line that a program answers with.
pub const LONGEST_ANSWER: usize = 64_000;
/// On its standard error, between one question and the next.
pub const MOST_LOG_BYTES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommandLine {
    /// The program, and then its arguments. Never empty.
    pub words: Vec<String>,
    /// Where it runs, if not where the game does.
    pub folder: Option<PathBuf>,
}

/// Why a question got no answer. The process has been ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser starts no program"))]
pub enum Trouble {
    /// With its exit code, unless a signal ended it.
    Exited(Option<i32>),
    /// It shut its input or its output, and ran on.
    Closed,
    Late,
    /// It was late, with part of a line written.
    Unfinished,
    /// Its input filled up unread.
    Deaf,
    LongLine,
    Flood,
}

/// What a process has written on its standard error since the last question.
#[derive(Debug, Default)]
pub struct Log {
    /// The last few.
    pub lines: VecDeque<String>,
    /// With those that were not kept.
    pub count: usize,
}
