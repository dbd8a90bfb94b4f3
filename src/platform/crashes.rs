//! A script that crashes Rhai is at fault, and the game goes on.
//!
//! On a desktop the panic is caught. In a browser it, or a stack that overflows, ends the worker.
//! The page asks which script was `running`, and starts the job again with a `ban` on that one.

use std::{
    cell::{Cell, RefCell},
    panic::{self, AssertUnwindSafe},
};

// Scripts, each by its mark.
thread_local! {
    static RUNNING: Cell<Option<u32>> = const { Cell::new(None) };
    static BANNED: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

pub fn running() -> Option<u32> {
    RUNNING.get()
}

#[cfg(any(test, target_family = "wasm"))]
pub fn ban(marks: Vec<u32>) {
    BANNED.set(marks);
}

/// A script can make Rhai panic, as by ordering an array with a rule that contradicts itself.
pub fn hush_panics_in_scripts() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if running().is_none() {
            usual(panic);
        }
    }));
}

/// `None` if the script with that `mark` crashed, now or before its ban.
pub fn guarded<T>(mark: u32, work: impl FnOnce() -> T) -> Option<T> {
    if BANNED.with_borrow(|banned| banned.contains(&mark)) {
        return None;
    }
    RUNNING.set(Some(mark));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    RUNNING.set(None);
    result.ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ban_stops_only_the_script_that_was_running() {
        ban(guarded(7, running).flatten().into_iter().collect());
        assert_eq!((guarded(7, || 1), guarded(8, || 1), running()), (None, Some(1), None));
    }
}
