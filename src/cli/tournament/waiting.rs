//! While a tournament runs: its progress, its slow entrants, and Ctrl+C.

use std::{
    collections::HashSet,
    io,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use indicatif::ProgressBar;
use signal_hook::{consts::SIGINT, flag};

use crate::{
    analysis::tournament::{Outlook, Watcher},
    cli::failure::tell,
    content::duration_text,
    platform::Stopwatch,
    store::class::Class,
};

/// Whether Ctrl+C has been pressed. A second press ends the program at once.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let has_come = Arc::new(AtomicBool::new(false));
        flag::register_conditional_default(SIGINT, Arc::clone(&has_come))?;
        flag::register(SIGINT, Arc::clone(&has_come))?;
        Ok(Self(has_come))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed)
    }
}

pub struct Waiting<'a> {
    class: &'a Class,
    bar: &'a ProgressBar,
    interrupt: &'a Interrupt,
    stopwatch: Stopwatch,
    /// The slow entrants that have been named.
    named: Mutex<HashSet<usize>>,
}

impl<'a> Waiting<'a> {
    pub fn new(class: &'a Class, bar: &'a ProgressBar, interrupt: &'a Interrupt) -> Self {
        Self { class, bar, interrupt, stopwatch: Stopwatch::start(), named: Mutex::default() }
    }
}

impl Watcher for Waiting<'_> {
    fn elapsed(&self) -> Duration {
        self.stopwatch.elapsed()
    }

    fn is_wanted(&self) -> bool {
        !self.interrupt.has_come()
    }

    fn hear(&self, outlook: Outlook) {
        let mut named = self.named.lock().unwrap_or_else(PoisonError::into_inner);
        for slow in &outlook.slow {
            let advice = match named.is_empty() {
                true if slow.steps_a_turn == 0 => {
                    " --turn-ms N limits a program's turn, and Ctrl+C prints what is known so far."
                }
                true => " --budget STEPS limits a battle, and Ctrl+C prints what is known so far.",
                false => "",
            };
            if named.insert(slow.entrant) {
                let words = self.class.describe_slow(slow);
                self.bar.suspend(|| tell(format_args!("slow: {words}.{advice}")));
            }
        }
        self.bar.set_message(format!(", about {} left", duration_text(outlook.seconds_left)));
        self.bar.set_position(outlook.battles_played);
    }
}
