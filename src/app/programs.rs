//! The programs that the player has said yes to, since the game was opened.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use serde::{Deserialize, Serialize};

use crate::{
    brains::Robot,
    platform::{IN_BROWSER, Job, JobSlot, Progress, Request, STORAGE},
    scripting::{Fault, Script},
    store::programs::{self, Terms},
};

#[derive(Serialize, Deserialize)]
struct Start(String);

/// What came of starting one.
#[derive(Serialize, Deserialize)]
pub struct Started {
    /// Empty if it is not known.
    pub source: String,
    pub script: Result<Arc<Script>, Fault>,
}

impl Request for Start {
    type Answer = Started;

    fn run(self, _: &Progress) -> Started {
        let source = programs::source_of(&self.0).map(|file| programs::read_source(&file));
        let script = programs::run(&self.0, &Terms::default()).map_err(|broken| broken.fault);
        Started { source: source.unwrap_or_default(), script }
    }
}

pub struct Allowed {
    pub command: String,
    /// Its source, and when that had last been changed.
    file: Option<(PathBuf, Option<SystemTime>)>,
    starting: Option<Job<Start>>,
    started: Option<Started>,
}

impl Allowed {
    /// `None` while it is starting.
    pub fn started(&self) -> Option<&Started> {
        self.started.as_ref()
    }
}

#[derive(Default)]
pub struct Programs(Vec<Allowed>);

impl Programs {
    /// Starts it, or starts it again. Call it only after a person's yes to that very command.
    pub fn allow(&mut self, command: &str) {
        if IN_BROWSER {
            return;
        }
        let file = programs::source_of(command).map(|file| (file.clone(), STORAGE.modified(&file)));
        let starting = Some(Job::start(Start(command.to_owned())));
        let allowed = Allowed { command: command.to_owned(), file, starting, started: None };
        match self.0.iter_mut().find(|known| known.command == command) {
            Some(known) => *known = allowed,
            None => self.0.push(allowed),
        }
    }

    pub fn forget(&mut self, command: &str) {
        self.0.retain(|known| known.command != command);
    }

    pub fn all(&self) -> &[Allowed] {
        &self.0
    }

    pub fn find(&self, command: &str) -> Option<&Allowed> {
        self.0.iter().find(|known| known.command == command)
    }

    /// Whether it is a program that may no longer run.
    pub fn has_stopped(&self, robot: &Robot) -> bool {
        let script = robot.script().filter(|_| robot.is_program());
        let command = script.and_then(|script| script.file.strip_prefix(programs::PREFIX));
        command.is_some_and(|command| self.find(command).is_none())
    }

    /// Starts again each whose source has been saved since.
    pub fn follow_files(&mut self) {
        let has_changed = |one: &&Allowed| {
            one.file.as_ref().is_some_and(|(file, time)| STORAGE.modified(file) != *time)
        };
        let changed: Vec<String> =
            self.0.iter().filter(has_changed).map(|one| one.command.clone()).collect();
        changed.iter().for_each(|command| self.allow(command));
    }

    pub(super) fn take_answers(&mut self) {
        for one in self.0.iter_mut().filter(|one| !IN_BROWSER && one.started.is_none()) {
            one.started = one.starting.take_answer();
        }
    }

    /// Those that work.
    pub(super) fn scripts(&self) -> impl Iterator<Item = &Arc<Script>> + Clone {
        self.0.iter().filter_map(|one| one.started()?.script.as_ref().ok())
    }
}
