//! Processes between battles, and the folders that programs were unpacked into.

use std::{
    io,
    path::PathBuf,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use tempfile::TempDir;

use super::{Process, warden};

/// Each takes six of the 256 open files that macOS allows.
const MOST_IDLE: usize = if cfg!(target_os = "macos") { 28 } else { 64 };

/// Each with the number of its `Idle`.
static PROCESSES: Mutex<Vec<(u64, Process)>> = Mutex::new(Vec::new());
static FOLDERS: Mutex<Vec<TempDir>> = Mutex::new(Vec::new());

fn lock<T>(list: &Mutex<T>) -> MutexGuard<'_, T> {
    list.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One program's processes that have nothing to do. They end when it is dropped.
#[derive(Debug)]
pub struct Idle(u64);

impl Default for Idle {
    fn default() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Relaxed))
    }
}

impl Idle {
    pub fn take(&self) -> Option<Process> {
        let mut all = lock(&PROCESSES);
        let index = all.iter().rposition(|&(owner, _)| owner == self.0)?;
        Some(all.remove(index).1)
    }

    pub fn keep(&self, process: Process) {
        let mut all = lock(&PROCESSES);
        // By chance, since a tournament goes round in turn, and needs the oldest next.
        if all.len() >= MOST_IDLE {
            all.remove(rand::random_range(0..MOST_IDLE));
        }
        all.push((self.0, process));
    }
}

impl Drop for Idle {
    fn drop(&mut self) {
        lock(&PROCESSES).retain(|&(owner, _)| owner != self.0);
    }
}

/// An empty one, which lasts until `end_programs`.
pub fn scratch_folder() -> io::Result<PathBuf> {
    let folder = TempDir::with_prefix("battlesim-")?;
    let path = folder.path().to_owned();
    lock(&FOLDERS).push(folder);
    Ok(path)
}

/// For when the game ends. It lets each process see the end of its input.
pub fn end_programs() {
    lock(&PROCESSES).clear();
    warden::wait_for_the_dropped();
    lock(&FOLDERS).clear();
}
