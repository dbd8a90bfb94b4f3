//! One piece of the player's work, on its way to storage.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::SystemSet;
use serde::{Deserialize, Serialize};

use crate::{
    analysis::review::DuelReview,
    platform::{Job, JobSlot, Progress, Request},
    replay::Replay,
    rules::duel::Duel,
    store::{self, Home, house_rules, records, replays},
};

/// In `Last`, so that a change is on disk before its frame is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Saving {
    Gather,
    Write,
}

/// The least precious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Work {
    Settings,
    Records,
    Replays,
    Lessons,
    Gauntlet,
    HouseRules,
    Progress,
    Script,
    Run,
}

impl Work {
    pub fn name(self) -> &'static str {
        match self {
            Self::Settings => "Settings",
            Self::Records => "Records",
            Self::Replays => "Replays",
            Self::Lessons => "Your progress in the lessons",
            Self::Gauntlet => "Your progress in the Gauntlet",
            Self::HouseRules => "House rules",
            Self::Progress => "Your progress in the campaign",
            Self::Script => "Changes to your script",
            Self::Run => "Your run",
        }
    }

    /// Whether a newer save makes an older one pointless.
    pub(super) fn is_one_file(self) -> bool {
        matches!(self, Self::Settings | Self::HouseRules | Self::Progress | Self::Run)
    }
}

/// A notice if there is something to tell, or the cause of a failure.
pub type Outcome = Result<Option<String>, String>;

/// Those that take too long to be written within a frame.
#[derive(Clone, Serialize, Deserialize)]
pub enum SlowSave {
    Replay(Arc<Replay>),
    Record(Arc<Replay>),
    HouseRules(Arc<Duel>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct WriteSlowly(Home, SlowSave);

impl Request for WriteSlowly {
    type Answer = Outcome;

    fn run(self, _: &Progress) -> Outcome {
        let Self(home, save) = &self;
        match save {
            SlowSave::Replay(replay) => {
                store::save_at(replays::folder(home).as_deref(), |folder| {
                    replays::save(folder, replay).map(|_| None)
                })
            }
            SlowSave::Record(replay) => store::save_at(records::path(home).as_deref(), |path| {
                records::add(path, replay, DuelReview::of(replay).ok().as_ref()).map(|()| None)
            }),
            SlowSave::HouseRules(duel) => {
                store::save_at(house_rules::path(home).as_deref(), |path| {
                    let kept = |aside: PathBuf| {
                        format!(
                            "Saved. The file that could not be read is kept as {}.",
                            aside.display()
                        )
                    };
                    let aside = house_rules::save(path, duel)?;
                    Ok(Some(aside.map_or(format!("Saved as {}.", path.display()), kept)))
                })
            }
        }
    }

    fn reads(&self) -> Vec<PathBuf> {
        let place = match self.1 {
            SlowSave::Replay(_) => replays::folder(&self.0),
            SlowSave::Record(_) => None,
            // With any that have been set aside.
            SlowSave::HouseRules(_) => self.0.settings(),
        };
        place.into_iter().collect()
    }
}

enum Write {
    Quick(Box<dyn Fn() -> Outcome + Send + Sync>),
    Slow(WriteSlowly),
}

pub struct Save {
    pub(super) work: Work,
    write: Write,
    pub(super) job: Option<Job<WriteSlowly>>,
    pub(super) fault: Option<String>,
}

impl Save {
    /// `write` is given `place`, which is `None` for a user with no home folder. It may return a notice.
    pub fn new(
        work: Work,
        place: Option<PathBuf>,
        write: impl Fn(&Path) -> io::Result<Option<String>> + Send + Sync + 'static,
    ) -> Self {
        let write = Write::Quick(Box::new(move || store::save_at(place.as_deref(), &write)));
        Self { work, write, job: None, fault: None }
    }

    pub fn slow(home: &Home, save: SlowSave) -> Self {
        let work = match save {
            SlowSave::Replay(_) => Work::Replays,
            SlowSave::Record(_) => Work::Records,
            SlowSave::HouseRules(_) => Work::HouseRules,
        };
        Self { work, write: Write::Slow(WriteSlowly(home.clone(), save)), job: None, fault: None }
    }

    pub(super) fn is_slow(&self) -> bool {
        matches!(self.write, Write::Slow(_))
    }

    /// Takes the outcome of the attempt that is under way, or else makes one if it `is_due`.
    pub(super) fn advance(&mut self, is_due: bool) -> Option<Outcome> {
        match &self.write {
            Write::Quick(write) => is_due.then(write),
            Write::Slow(request) if is_due && self.job.is_none() => {
                self.job = Some(Job::start(request.clone()));
                None
            }
            Write::Slow(_) => self.job.take_answer(),
        }
    }
}
