//! A thread that ends a process which is late. That closes its pipes, and frees whoever waits on them.

use std::{
    io,
    process::{ChildStdin, Command},
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use super::family::{Family, Output};
use crate::platform::Trouble;

/// For a process to exit by itself.
const GRACE: Duration = Duration::from_millis(500);
const GLANCE: Duration = Duration::from_millis(1);

/// Processes that have been dropped, and not yet ended.
static LEAVING: AtomicUsize = AtomicUsize::new(0);

struct State {
    family: Family,
    deadline: Option<Instant>,
    /// When the thread looks again unasked. Waking it for each question would be slow.
    next_look: Option<Instant>,
    /// Why the process was ended.
    verdict: Option<Trouble>,
    is_dropped: bool,
}

#[derive(Clone)]
pub struct Alarm(Arc<(Mutex<State>, Condvar)>);

pub struct Warden(Alarm);

impl State {
    /// The first verdict stands.
    fn condemn(&mut self, trouble: Trouble) -> Trouble {
        let status = self.family.child.try_wait().ok().flatten();
        // A child of its own may have kept its pipes open.
        let exit = status.filter(|_| matches!(trouble, Trouble::Late | Trouble::Closed));
        self.family.end();
        *self.verdict.get_or_insert(exit.map_or(trouble, |exit| Trouble::Exited(exit.code())))
    }
}

impl Alarm {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn raise(&self, trouble: Trouble) -> Trouble {
        self.state().condemn(trouble)
    }

    fn see_off(&self) -> Trouble {
        wait_until(GRACE, || !matches!(self.state().family.child.try_wait(), Ok(None)));
        self.raise(Trouble::Closed)
    }

    fn keep_watch(&self) {
        let mut state = self.state();
        while !state.is_dropped {
            let now = Instant::now();
            if state.deadline.take_if(|deadline| *deadline <= now).is_some() {
                state.condemn(Trouble::Late);
            }
            state.next_look = state.deadline;
            let nap = state.deadline.map_or(Duration::from_secs(3600), |deadline| deadline - now);
            state = self.0.1.wait_timeout(state, nap).unwrap_or_else(PoisonError::into_inner).0;
        }
        drop(state);
        self.see_off();
        LEAVING.fetch_sub(1, SeqCst);
    }
}

impl Warden {
    /// With the process's input and output. The thread starts it, since a sandbox may end when the
    /// thread that started it does.
    pub fn start(command: Command) -> io::Result<(Self, (ChildStdin, Output))> {
        let (outbox, inbox) = mpsc::channel();
        thread::Builder::new().spawn(move || match Family::start(command) {
            Err(error) => drop(outbox.send(Err(error))),
            Ok((family, ends)) => {
                let state = State {
                    family,
                    deadline: None,
                    next_look: None,
                    verdict: None,
                    is_dropped: false,
                };
                let alarm = Alarm(Arc::new((state.into(), Condvar::new())));
                drop(outbox.send(Ok((Self(alarm.clone()), ends))));
                alarm.keep_watch();
            }
        })?;
        inbox.recv().map_err(io::Error::other)?
    }

    pub fn alarm(&self) -> Alarm {
        self.0.clone()
    }

    /// With why the process has been ended, if it has.
    pub fn within<T>(&self, limit: Duration, work: impl FnOnce() -> T) -> (T, Option<Trouble>) {
        let (mut state, deadline) = (self.0.state(), Instant::now() + limit);
        state.deadline = Some(deadline);
        if state.next_look.is_none_or(|look| look > deadline) {
            self.0.0.1.notify_one();
        }
        drop(state);
        let result = work();
        let mut state = self.0.state();
        state.deadline = None;
        (result, state.verdict)
    }

    /// For a process that has stopped talking. It has a moment to exit.
    pub fn see_off(&self) -> Trouble {
        self.0.see_off()
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        LEAVING.fetch_add(1, SeqCst);
        self.0.state().is_dropped = true;
        self.0.0.1.notify_one();
    }
}

pub fn wait_for_the_dropped() {
    wait_until(4 * GRACE, || LEAVING.load(SeqCst) == 0);
}

fn wait_until(longest: Duration, is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() && start.elapsed() < longest {
        thread::sleep(GLANCE);
    }
}
