//! Both ends of a job that runs in a worker. `web/workers.js` carries it between them.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    sync::{Arc, mpsc::Sender},
};

use wasm_bindgen::prelude::wasm_bindgen;

use super::{files::key, host, news::wake};
use crate::platform::{Progress, Request, crashes, wire};

/// From a packed request to its packed answer.
type Entry = fn(&[u8]) -> Vec<u8>;

type Delivery = Box<dyn FnOnce(&[u8])>;

struct Awaited {
    progress: Arc<Progress>,
    deliver: Delivery,
}

thread_local! {
    static AWAITED: RefCell<BTreeMap<usize, Awaited>> = RefCell::default();
    static LAST_ID: Cell<usize> = const { Cell::new(0) };
}

pub fn dispatch<R: Request>(request: R, progress: Arc<Progress>, outbox: Sender<R::Answer>) {
    LAST_ID.set(LAST_ID.get() + 1);
    let deliver = Box::new(move |answer: &[u8]| drop(outbox.send(wire::unpack(answer))));
    AWAITED.with_borrow_mut(|jobs| jobs.insert(LAST_ID.get(), Awaited { progress, deliver }));
    let reads = request.reads().iter().map(|path| key(path)).collect();
    host::start_job(LAST_ID.get(), serve::<R> as Entry as usize, &wire::pack(&request), reads);
}

pub fn cancel(progress: &Arc<Progress>) {
    AWAITED.with_borrow_mut(|jobs| {
        let cancelled = jobs.extract_if(.., |_, job| Arc::ptr_eq(&job.progress, progress));
        cancelled.for_each(|(id, _)| host::cancel_job(id));
    });
}

pub fn any_job_running() -> bool {
    AWAITED.with_borrow(|jobs| !jobs.is_empty())
}

#[wasm_bindgen]
pub fn job_advanced(id: usize, units: f64, note: String) {
    AWAITED.with_borrow(|jobs| jobs.get(&id).map(|job| job.progress.set(units as u64, note)));
}

#[wasm_bindgen]
pub fn job_answered(id: usize, answer: &[u8]) {
    if let Some(job) = AWAITED.with_borrow_mut(|jobs| jobs.remove(&id)) {
        (job.deliver)(answer);
        wake();
    }
}

fn serve<R: Request>(request: &[u8]) -> Vec<u8> {
    let report: fn(u64, &str) = |units, note| host::report_progress(units as f64, note);
    let progress = Progress { report: Some(report), ..Progress::default() };
    wire::pack(&wire::unpack::<R>(request).run(&progress))
}

/// In a worker. The `banned` scripts have crashed another worker on this job.
#[wasm_bindgen]
pub fn serve_job(entry: usize, request: &[u8], banned: Vec<u32>) -> Vec<u8> {
    host::report_panics();
    crashes::ban(banned);
    // SAFETY: `dispatch` made it from an `Entry`. In WebAssembly that is an index into the module's
    // table of functions, and the page and its workers run one module.
    let serve = unsafe { std::mem::transmute::<usize, Entry>(entry) };
    serve(request)
}

/// After a crash, the script that was running.
#[wasm_bindgen]
pub fn running_script() -> Option<u32> {
    crashes::running()
}

/// A worker has one thread.
pub fn on_own_threads<T>(work: impl FnOnce() -> T) -> T {
    work()
}
