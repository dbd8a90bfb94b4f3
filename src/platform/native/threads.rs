//! Threads, each with a stack that is deep enough for any script.

use std::{
    sync::{Arc, LazyLock, atomic::Ordering::Relaxed, mpsc::Sender},
    thread,
};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::platform::{Progress, Request};

/// What a thread needs to run the deepest script that the sandbox allows.
const STACK_BYTES: usize = 32 << 20;

/// Each running thread holds a copy, which it drops even if it panics.
static RUNNING: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

/// On a thread of its own. Bevy's pool may have only one, which compiles the shaders.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    let running = Arc::clone(&RUNNING);
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let _running = running;
        work();
    });
    thread.expect("a thread can be started");
}

pub fn dispatch<R: Request>(request: R, progress: Arc<Progress>, outbox: Sender<R::Answer>) {
    spawn(move || drop(outbox.send(travel(travel(request).run(&progress)))));
}

/// In tests, every job takes the way that it would in a browser.
fn travel<T: serde::Serialize + serde::de::DeserializeOwned>(value: T) -> T {
    #[cfg(test)]
    let value = crate::platform::wire::unpack(&crate::platform::wire::pack(&value));
    value
}

pub fn cancel(progress: &Arc<Progress>) {
    progress.is_cancelled.store(true, Relaxed);
}

pub fn any_job_running() -> bool {
    Arc::strong_count(&RUNNING) > 1
}

/// By default there is one a core.
pub fn thread_pool(threads: Option<usize>) -> Result<ThreadPool, ThreadPoolBuildError> {
    ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).stack_size(STACK_BYTES).build()
}

/// Gives parallel `work` threads of its own. A frame waits for rayon's usual ones to draw its art.
pub fn on_own_threads<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match thread_pool(None) {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}
