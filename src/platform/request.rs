//! A piece of work that can be done off the frame.

use std::{
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use serde::{Serialize, de::DeserializeOwned};

/// It and its answer are plain data, since a browser's worker shares no memory with its page.
pub trait Request: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn run(self, progress: &Progress) -> Self::Answer;

    /// The files and folders that it reads. A browser's worker is sent these, and sees no others.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a thread sees every file"))]
    fn reads(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}

#[derive(Debug, Default)]
pub struct Progress {
    pub(super) units: AtomicU64,
    /// Words for whoever waits.
    pub(super) note: Mutex<String>,
    pub(super) is_cancelled: AtomicBool,
    /// Told the total and the note, where whoever waits cannot see them.
    pub(super) report: Option<fn(u64, &str)>,
}

impl Progress {
    pub fn is_wanted(&self) -> bool {
        !self.is_cancelled.load(Relaxed)
    }

    pub fn advance(&self, units: u64) {
        let total = self.units.fetch_add(units, Relaxed) + units;
        self.report.inspect(|report| report(total, ""));
    }

    pub fn set(&self, units: u64, note: String) {
        self.report.inspect(|report| report(units, &note));
        self.units.store(units, Relaxed);
        if let Ok(mut kept) = self.note.lock() {
            *kept = note;
        }
    }
}
