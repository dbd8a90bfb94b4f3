//! `--threads`, and a progress bar for the work that they share.

use std::io;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::numbers::whole_number;
use crate::analysis;

const MOST_THREADS: u64 = 1024;

#[derive(Args)]
pub struct Workers {
    /// How many threads to use; the results are the same [default: one a core]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1, MOST_THREADS))]
    threads: Option<u64>,
}

impl Workers {
    pub fn run<T: Send>(
        &self,
        battles: u64,
        work: impl FnOnce(&ProgressBar) -> T + Send,
    ) -> io::Result<T> {
        self.run_counting(battles, "battles", work)
    }

    pub fn run_counting<T: Send>(
        &self,
        count: u64,
        what: &'static str,
        work: impl FnOnce(&ProgressBar) -> T + Send,
    ) -> io::Result<T> {
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} {msg}, {eta} left");
        let bar =
            ProgressBar::new(count).with_message(what).with_style(style.map_err(io::Error::other)?);
        let result = self.run_quietly(|| work(&bar));
        bar.finish_and_clear();
        result
    }

    pub fn run_quietly<T: Send>(&self, work: impl FnOnce() -> T + Send) -> io::Result<T> {
        let threads = self.threads.map(|threads| threads as usize);
        Ok(analysis::thread_pool(threads).map_err(io::Error::other)?.install(work))
    }
}
