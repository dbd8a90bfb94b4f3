//! What the tournament has done off the frame.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::{
    analysis::tournament::{Bout, Outlook, Tournament, Watcher},
    content::duration_text,
    platform::{IN_BROWSER, Progress, Request, STORAGE, Stopwatch, on_own_threads},
    replay::Replay,
    rules::Seed,
    store::{
        class::{Class, Enrolment, Roster},
        contest::Contest,
        programs::Terms,
        report::{self, Report},
    },
};

/// What the progress of `Play` counts up to.
pub const WHOLE: u64 = 1000;
const SLOW_NAMED: usize = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Gather {
    pub has_built_in: bool,
    /// A folder or a zip.
    pub submissions: Option<PathBuf>,
    pub roster: Option<PathBuf>,
    /// Whether the player has said yes to starting those among them.
    pub runs_programs: bool,
    pub seed: Seed,
}

impl Request for Gather {
    /// The error is a sentence.
    type Answer = Result<Class, String>;

    fn run(self, _: &Progress) -> Self::Answer {
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        let mut enrolment = Enrolment::new(roster, self.runs_programs.then(Terms::default));
        self.has_built_in.then(|| enrolment.add_whole_field());
        if let Some(top) = &self.submissions {
            on_own_threads(|| {
                enrolment.add_submissions(top, &Vec::from_iter(self.roster.as_deref()))
            })?;
        }
        Ok(enrolment.finish(self.seed))
    }

    fn reads(&self) -> Vec<PathBuf> {
        self.submissions.iter().chain(&self.roster).cloned().collect()
    }
}

/// Its progress is a share of the time, and its note says how much is left and who is slow.
#[derive(Serialize, Deserialize)]
pub struct Play(pub Class, pub Tournament);

struct Waiting<'a>(&'a Class, &'a Progress, Stopwatch);

impl Watcher for Waiting<'_> {
    fn elapsed(&self) -> Duration {
        self.2.elapsed()
    }

    fn is_wanted(&self) -> bool {
        self.1.is_wanted()
    }

    fn hear(&self, Outlook { seconds_left, mut slow, .. }: Outlook) {
        let (Self(class, progress, _), past) = (self, self.elapsed().as_secs_f64());
        slow.sort_by(|a, b| b.seconds_left.total_cmp(&a.seconds_left));
        let slow =
            slow.iter().take(SLOW_NAMED).map(|one| format!("\n{}.", class.describe_slow(one)));
        let note = format!("About {} left{}", duration_text(seconds_left), String::from_iter(slow));
        progress.set((WHOLE as f64 * past / (past + seconds_left)) as u64, note);
    }
}

impl Request for Play {
    type Answer = Arc<Contest>;

    fn run(self, progress: &Progress) -> Arc<Contest> {
        let Self(class, tournament) = self;
        let results =
            on_own_threads(|| tournament.play(&Waiting(&class, progress, Stopwatch::start())));
        Arc::new(Contest { class, tournament, results })
    }
}

/// With what each script saw and printed, if the second says so.
#[derive(Serialize, Deserialize)]
pub struct RecordBout(pub Bout, pub bool);

impl Request for RecordBout {
    type Answer = Option<Replay>;

    fn run(self, progress: &Progress) -> Option<Replay> {
        self.0.record(self.1, &|| progress.is_wanted())
    }
}

/// Its progress counts pages.
#[derive(Serialize, Deserialize)]
pub struct WriteReport {
    pub contest: Arc<Contest>,
    pub has_aliases: bool,
    /// It gets a number if it is taken.
    pub folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub enum Written {
    Folder(PathBuf),
    /// In a browser.
    Zip(Vec<u8>),
}

impl Request for WriteReport {
    /// The error is a sentence.
    type Answer = Result<Written, String>;

    fn run(self, progress: &Progress) -> Self::Answer {
        let (go_on, after_page) = (&|| progress.is_wanted(), &|| progress.advance(1));
        let report =
            Report { contest: &self.contest, has_aliases: self.has_aliases, go_on, after_page };
        let folder = free_name(&self.folder);
        let written: io::Result<Written> = on_own_threads(|| match IN_BROWSER {
            true => report.zip().map(Written::Zip),
            false => report.write(&folder).map(|()| Written::Folder(folder.clone())),
        });
        written.map_err(|error| report::unwritable(&folder, &error))
    }
}

fn free_name(wanted: &Path) -> PathBuf {
    let numbered = (2_u64..).map(|number| PathBuf::from(format!("{}_{number}", wanted.display())));
    let mut names = [wanted.to_owned()].into_iter().chain(numbered);
    names.find(|name| !STORAGE.is_taken(name)).unwrap_or_default()
}
