//! What comes of asking a script or a program for its order.

use super::{Fault, orders::Wish};

pub struct Turn {
    pub wish: Result<Wish, Fault>,
    pub steps: u64,
    /// If they were wanted.
    pub traces: Option<Traces>,
}

/// What a turn leaves for the debugger.
#[derive(Default)]
pub struct Traces {
    pub memory: String,
    pub printed: Vec<String>,
    /// With those that were not kept.
    pub prints: usize,
    /// Those that ran.
    pub lines: Vec<u32>,
}

impl From<Fault> for Turn {
    fn from(fault: Fault) -> Self {
        Self { wish: Err(fault), steps: 0, traces: None }
    }
}
