//! The script that is open in the lab, and what has been found of it.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::{FromWorld, Resource, World};

use super::{
    jobs::{Compile, Reading, RecordBattle, Rehearse, Sparring},
    trial::{Match, Trial},
};
use crate::{
    analysis::lessons::{self, FIRST, Lesson},
    app::{ArenaNumbers, Library, Screen},
    brains::Robot,
    content,
    platform::Job,
    rules::{LineRules, Ruleset, Seed},
    scripting::{self, Fault, Script},
    store::{
        self, Home,
        document::{self, Document, Subject, list_drafts},
        robots,
    },
};

pub const LAB: Screen = Screen("lab");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Run,
    Test,
}

/// What has been asked and found of one document. Opening another starts it afresh.
#[derive(Default)]
pub struct Work {
    pub trial: Option<Trial>,
    pub task: Option<Task>,
    /// A task that could not be met, because the script does not compile.
    pub refused: bool,
    pub reading: Option<Reading>,
    /// The last that compiled, which stays on show while the text is broken.
    pub robot: Option<Robot>,
    pub compiling: Option<Job<Compile>>,
    pub recording: Option<Job<RecordBattle>>,
    pub rehearsal: Option<Job<Rehearse>>,
    /// The text that was last rehearsed.
    pub rehearsed: Option<String>,
    /// The last forfeit that was rehearsed or watched, and the text that made it.
    pub forfeit: Option<(String, Fault)>,
}

pub struct Seated {
    pub command: String,
    /// As it was when it last started.
    pub source: String,
}

/// Made when the lab is first entered.
#[derive(Resource)]
pub struct Lab {
    pub home: PathBuf,
    pub document: Document,
    /// As it is being typed.
    pub name: String,
    /// Counts the documents that have been opened, so that each gets a cursor of its own.
    pub opened: u64,
    pub passed: BTreeSet<String>,
    /// The foe for Run, as it prints. Until one is picked it is the first brain.
    pub foe: String,
    pub work: Work,
    /// While there is one, it is the robot, and the document only says which lesson is open.
    pub program: Option<Seated>,
    ruleset: Ruleset,
    numbers: ArenaNumbers,
    /// To be given when there is a frame to give them on.
    pub notices: Vec<String>,
}

impl FromWorld for Lab {
    fn from_world(world: &mut World) -> Self {
        let mut notices = Vec::new();
        let home = world.resource::<Home>().data_or_temporary(&mut notices);
        Self::within(home, notices)
    }
}

/// However the window closes, its resources are dropped. Cmd+Q on macOS sends no `AppExit`.
impl Drop for Lab {
    fn drop(&mut self) {
        self.document.keep_draft();
    }
}

/// For when there is nothing else to open.
fn starter(home: &Path) -> Document {
    Document::of_new_robot(home, "My robot", content::TEMPLATES[0].source)
}

impl Lab {
    /// Opens on the latest unsaved work, unless that is a lesson that has been passed.
    fn within(home: PathBuf, mut notices: Vec<String>) -> Self {
        let passed = store::lessons::read(&home).unwrap_or_else(|error| {
            let cause = store::cause(&error);
            notices.push(format!("Your progress in the lessons can't be read: {cause}."));
            BTreeSet::new()
        });
        let is_open = |lesson: &&Lesson| !passed.contains(&lesson.id);
        let latest = list_drafts(&home).into_iter().next();
        let mut open = lessons::all().iter().filter(is_open);
        let drafted =
            open.clone().find(|lesson| latest == Some(Subject::Lesson(lesson.id.clone())));
        let lesson = drafted.or(open.next()).unwrap_or(&lessons::all()[0]);
        let document = match &latest {
            Some(Subject::Robot(file)) => Document::of_robot(&home, file),
            _ => Document::of_lesson(&home, &lesson.id, &lesson.start),
        };
        let document = document.unwrap_or_else(|notice| {
            notices.push(notice);
            starter(&home)
        });
        Self {
            name: document.name(),
            document,
            home,
            opened: 0,
            passed,
            foe: String::new(),
            work: Work::default(),
            program: None,
            ruleset: Ruleset::Arena,
            numbers: ArenaNumbers::default(),
            notices,
        }
    }

    /// With its place in the list.
    pub fn lesson(&self) -> Option<(usize, &'static Lesson)> {
        let Subject::Lesson(id) = &self.document.subject else { return None };
        lessons::all().iter().enumerate().find(|(_, lesson)| lesson.id == *id)
    }

    pub fn open_lesson(&mut self, lesson: &Lesson) {
        self.open(|home| Document::of_lesson(home, &lesson.id, &lesson.start));
    }

    pub fn open_robot(&mut self, file: &str) {
        self.seat(None);
        self.open(|home| Document::of_robot(home, file));
    }

    pub fn open_new_robot(&mut self, name: &str, source: &str) {
        self.seat(None);
        self.open(|home| Ok(Document::of_new_robot(home, name, source)));
    }

    pub fn leave_lessons(&mut self) {
        self.open(|home| Ok(starter(home)));
    }

    /// Makes the program with that `command` the robot, or else the document again.
    pub fn seat(&mut self, command: Option<String>) {
        if command.is_some() || self.program.is_some() {
            self.program = command.map(|command| Seated { command, source: String::new() });
            (self.work, self.opened) = (Work::default(), self.opened + 1);
        }
    }

    /// The robot's.
    pub fn text(&self) -> &str {
        self.program.as_ref().map_or(&self.document.text, |program| &program.source)
    }

    /// Takes in what the text has come to.
    pub fn read(&mut self, reading: Reading) {
        if let Ok(script) = &reading.script {
            let pupil = self.lesson().map(|(_, lesson)| lesson.pupil(script));
            self.work.robot = Some(pupil.unwrap_or_else(|| Robot::of_script(Arc::clone(script))));
        }
        self.work.reading = Some(reading);
    }

    /// Stays with a document whose changes could not be kept, until the player has been told.
    fn open(&mut self, open: impl FnOnce(&Path) -> Result<Document, String>) {
        self.document.put_down();
        self.notices.append(&mut self.document.notices);
        if !self.document.is_drafted() {
            return self.notices.push(
                "This script stays open, so that its changes are not lost. Save it first.".into(),
            );
        }
        match open(&self.home) {
            Ok(document) => self.take_up(document),
            Err(notice) => {
                self.resume();
                self.notices.push(notice);
            }
        }
    }

    /// Takes back a document that was put down, unless another window has taken it meanwhile.
    pub fn resume(&mut self) {
        if let Err(notice) = self.document.pick_up() {
            self.notices.push(notice);
            self.take_up(starter(&self.home));
        }
    }

    fn take_up(&mut self, document: Document) {
        (self.name, self.document, self.opened) = (document.name(), document, self.opened + 1);
        self.work = Work::default();
    }

    /// One from `robots/` is opened, and any other is copied.
    pub fn open_file(&mut self, path: &Path, source: &str) {
        self.seat(None);
        match robots::own_file(&self.home, path) {
            Some(file) => self.open_robot(&file),
            // As an edit, so that it has a draft: a link is gone once it has been opened.
            None => self.open(|home| {
                let name = scripting::name_of(&path.to_string_lossy());
                let mut copy = Document::of_new_robot(home, &name, "");
                source.clone_into(&mut copy.text);
                Ok(copy)
            }),
        }
    }

    pub fn delete(&mut self, file: &str, library: &mut Library) {
        self.document.put_down();
        let deleted = document::delete(&self.home, file);
        if deleted.is_ok() && self.document.file() == Some(file) {
            self.take_up(starter(&self.home));
        }
        self.resume();
        if let Err(error) = deleted {
            self.notices.push(format!("{file} can't be deleted: {}.", store::cause(&error)));
        }
        library.refresh();
    }

    /// A lesson's script is saved as a new robot, which is then the one that is open.
    pub fn save(&mut self, library: &mut Library) {
        let saved = match self.lesson() {
            Some((_, lesson)) => {
                self.document.keep_draft();
                let mut copy =
                    Document::of_new_robot(&self.home, &lesson.title, &self.document.text);
                copy.save(&copy.name()).map(|()| {
                    self.take_up(copy);
                    self.ruleset = lesson.rules;
                })
            }
            None => self.document.save(&self.name),
        };
        match saved {
            Ok(()) => {
                (self.name, self.work.reading, self.work.compiling) =
                    (self.document.name(), None, None)
            }
            Err(notice) => self.notices.push(notice),
        }
        library.refresh();
    }

    pub fn ruleset(&self) -> Ruleset {
        self.lesson().map_or(self.ruleset, |(_, lesson)| lesson.rules)
    }

    /// A lesson is always played by the usual numbers.
    pub fn rules(&self) -> LineRules {
        self.lesson().map_or(self.numbers.rules(self.ruleset), |(_, lesson)| lesson.rules.into())
    }

    pub fn set_rules(&mut self, ruleset: Ruleset, numbers: &ArenaNumbers) {
        let before = self.rules();
        (self.ruleset, self.numbers) = (ruleset, numbers.clone());
        if self.rules() != before {
            (self.work.trial, self.work.forfeit, self.work.rehearsal) = (None, None, None);
            self.work.rehearsed = None;
        }
    }

    /// A lesson has one. Otherwise they are the last saved version, each brain and each other script.
    pub fn foes(&self, library: &Library) -> Vec<Robot> {
        if let Some((_, lesson)) = self.lesson() {
            return vec![lesson.foe.clone()];
        }
        let brains =
            content::sparring_partners(self.ruleset).iter().filter_map(|robot| robot.parse().ok());
        let saved = self.work.reading.iter().flat_map(|reading| &reading.saved);
        let others = library.scripts().filter(|script| match self.program {
            Some(_) => self.robot().and_then(Robot::script) != Some(script),
            None => Some(script.file.as_str()) != self.document.file(),
        });
        let scripted = |script: &Arc<Script>| Robot::of_script(Arc::clone(script));
        saved.map(scripted).chain(brains).chain(others.map(scripted)).collect()
    }

    /// The one that Run is against.
    pub fn chosen_foe(&self, library: &Library) -> Robot {
        let mut foes = self.foes(library);
        let chosen = foes.iter().position(|foe| foe.to_string() == self.foe);
        foes.swap_remove(chosen.or(foes.iter().position(|foe| foe.script().is_none())).unwrap_or(0))
    }

    pub fn robot(&self) -> Option<&Robot> {
        self.work.robot.as_ref()
    }

    /// Of the text as it is now, once that has been compiled.
    pub fn current(&self) -> Option<&Reading> {
        self.work.reading.as_ref().filter(|reading| reading.source == self.text())
    }

    /// `None` while the text is still being typed or compiled.
    pub fn script(&self) -> Option<Result<&Arc<Script>, &Fault>> {
        self.current().map(|reading| reading.script.as_ref())
    }

    pub fn warning(&self) -> Option<&Fault> {
        self.current()?.warning.as_ref()
    }

    /// Why the text as it is now was last seen to forfeit.
    pub fn forfeit(&self) -> Option<&Fault> {
        let trial = self.work.trial.iter().filter(|trial| trial.source == self.text());
        let watched = self.work.forfeit.iter().filter(|(source, _)| *source == self.text());
        let tested = trial.flat_map(|trial| trial.matches.iter().filter_map(Match::fault));
        watched.map(|(_, fault)| fault).chain(tested).next()
    }

    /// The texts that a replay from here may have been played by, the newest first.
    pub fn sources(&self) -> Vec<String> {
        let tried = self.work.trial.as_ref().map(|trial| trial.source.as_str());
        let texts = [Some(self.text()), tried, self.document.saved()];
        texts.into_iter().flatten().map(str::to_owned).collect()
    }

    /// Whether the latest check of the open lesson reached its mark.
    pub fn has_just_passed(&self) -> bool {
        let score = self.work.trial.as_ref().and_then(|trial| trial.matches.first()?.score());
        self.lesson().zip(score).is_some_and(|((_, lesson), score)| lesson.is_passed_by(score))
    }

    pub fn is_recording(&self) -> bool {
        self.work.recording.is_some()
    }

    /// Shows the battle of the trial's that has most to teach against that foe.
    pub fn watch_worst(&mut self, index: usize) {
        let entry = self.work.trial.as_ref().and_then(|trial| trial.matches.get(index));
        if let Some((entry, played)) =
            entry.and_then(|entry| Some((entry, entry.score()?.worst()?)))
        {
            self.record(entry.sparring.clone(), FIRST, played);
        }
    }

    pub fn record(&mut self, sparring: Sparring, first: Seed, played: u64) {
        let (names, is_lesson) =
            ([self.own_name(), sparring.robots[1].title()], self.lesson().is_some());
        self.work.recording =
            Some(Job::start(RecordBattle { sparring, first, played, names, is_lesson }));
    }

    /// The script as it last compiled, against the foe for Run.
    pub fn sparring(&self, library: &Library) -> Option<Sparring> {
        let robots = [self.robot()?.clone(), self.chosen_foe(library)];
        Some(Sparring { rules: self.rules(), robots })
    }

    pub fn own_name(&self) -> String {
        match (&self.program, self.robot()) {
            (Some(_), Some(robot)) => robot.title(),
            (None, _) if self.lesson().is_none() => self.document.name(),
            _ => "Your robot".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_letters_are_kept_when_the_world_is_cleared() {
        let (home, mut world) = (tempfile::tempdir().unwrap(), World::new());
        let open = || Lab::within(home.path().to_owned(), Vec::new());
        world.get_resource_or_insert_with(open).document.text = "mine".into();
        world.clear_all();
        assert_eq!(open().document.text, "mine");
    }
}
