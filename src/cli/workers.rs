//! `--threads`, and a progress bar for the work that they share.

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::{failure::Failure, numbers::whole_number};
use crate::platform;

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
    ) -> Result<T, Failure> {
        self.run_counting(battles, "battles", work)
    }

    pub fn run_counting<T: Send>(
        &self,
        count: u64,
        what: &str,
        work: impl FnOnce(&ProgressBar) -> T + Send,
    ) -> Result<T, Failure> {
        self.run_with_bar(count, &format!("{what}, {{eta}} left"), work)
    }

    /// The `work` says how long is left, in the bar's message.
    pub fn run_estimating<T: Send>(
        &self,
        battles: u64,
        work: impl FnOnce(&ProgressBar) -> T + Send,
    ) -> Result<T, Failure> {
        self.run_with_bar(battles, "battles{msg}", work)
    }

    fn run_with_bar<T: Send>(
        &self,
        count: u64,
        ending: &str,
        work: impl FnOnce(&ProgressBar) -> T + Send,
    ) -> Result<T, Failure> {
        let template = format!("{{wide_bar}} {{human_pos}} of {{human_len}} {ending}");
        let style = ProgressStyle::with_template(&template).map_err(Failure::other)?;
        let bar = ProgressBar::new(count).with_style(style);
        let result = self.run_quietly(|| work(&bar));
        bar.finish_and_clear();
        result
    }

    /// On threads whose stacks are deep enough for any script.
    pub fn run_quietly<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T, Failure> {
        let pool = platform::thread_pool(self.threads.map(|threads| threads as usize));
        let refuse = |_| {
            Failure::other(match self.threads {
                Some(1) => {
                    "this system will not start a thread: it is short of memory, or limits this user's processes."
                }
                _ => {
                    "this system will not start that many threads. Ask for fewer, as with --threads 1."
                }
            })
        };
        Ok(pool.map_err(refuse)?.install(work))
    }
}
