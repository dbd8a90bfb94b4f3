//! Work that is done off the frame.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use crate::{analysis, scripting::STACK_BYTES};

static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// Each has a thread of its own. Bevy's pool may have only one, which compiles the shaders.
pub struct Job<T>(Arc<OnceLock<T>>);

/// Counts as running until it is dropped, which a panic does too.
struct Running;

impl Drop for Running {
    fn drop(&mut self) {
        RUNNING.fetch_sub(1, Ordering::Release);
    }
}

impl<T: Send + Sync + 'static> Job<T> {
    /// Runs to its end, even if the job is dropped.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::start_long(|_| work())
    }

    /// `work` can ask whether its result is still wanted.
    pub fn start_long(work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send + 'static) -> Self {
        let result = Arc::new(OnceLock::new());
        RUNNING.fetch_add(1, Ordering::Relaxed);
        let (slot, running) = (Arc::clone(&result), Running);
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let _running = running;
            let _ = slot.set(work(&|| Arc::strong_count(&slot) > 1));
        });
        thread.expect("a thread can be started");
        Self(result)
    }

    pub fn result(&self) -> Option<&T> {
        self.0.get()
    }
}

/// Gives parallel `work` threads of its own. A frame waits for rayon's usual ones to draw its art.
pub fn off_the_frame<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match analysis::thread_pool(None) {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}

pub fn any_running() -> bool {
    RUNNING.load(Ordering::Acquire) > 0
}
