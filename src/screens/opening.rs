//! Links, and files that are dropped on the window or picked in the system's dialog: a replay,
//! house rules, a script, a program, a backup, or a class's work and its roster.

use std::path::PathBuf;

use bevy::prelude::{
    App, FileDragAndDrop, IntoScheduleConfigs, Message, MessageReader, MessageWriter, Res, ResMut,
    Resource, State, Update,
};
use bevy_egui::egui::Ui;
use serde::{Deserialize, Serialize};

use super::{InPlay, PAUSE, Watch};
use crate::{
    app::{ArenaNumbers, Library, Notices, Overlays, OwnWindow, Screen, Seeds, Transition},
    platform::{FileDialog, IN_BROWSER, Job, JobSlot, Progress, Request, STORAGE},
    replay::Recording,
    rules::Seed,
    store::{
        self, Home, Settings, SettingsFile, backup, has_extension,
        house_rules::{self, HouseRules},
        is_zip,
        links::{self, Linked},
        programs::Language,
        replays, robots,
    },
    widgets::{Button, icon},
};

const ONE_AT_A_TIME: &str = "Only one file opens at a time. For a tournament among many robots, open their folder or a zip of it. To keep them as your own, zip them in a folder named robots.";

/// Written when a file has been read. The mode that it belongs to acts on it.
#[derive(Message, Serialize, Deserialize)]
pub enum Opened {
    Replay(Recording),
    HouseRules(HouseRules),
    /// With its source.
    Script(PathBuf, String),
    /// It has been neither read nor started.
    Program(PathBuf),
    Seed(Seed),
    /// Its files are in the home now. With a notice of what was added.
    Backup(String),
    /// A folder or a zip of submissions. Neither of these has been read yet.
    Class(PathBuf),
    Roster(PathBuf),
}

/// While it is true, any zip is taken for a class's work.
#[derive(Resource, Default)]
pub struct ClassWanted(pub bool);

/// Write one to show the system's dialog for opening a file.
#[derive(Message, Clone, Copy)]
pub enum Browse {
    Anything,
    Replays,
    HouseRules,
    Scripts,
    Programs,
    Backups,
    Class,
    Roster,
}

impl Browse {
    /// Its name, and its files' extensions.
    fn filter(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Anything => {
                ("A replay, a robot, house rules or a backup", &["json", "rhai", "toml", "zip"])
            }
            Self::Class => ("A class's submissions", &["zip"]),
            Self::Roster => ("A roster", &["csv", "tsv"]),
            Self::Backups => ("A backup", &["zip"]),
            Self::Replays => ("A replay", &["json"]),
            Self::HouseRules => ("House rules", &["toml"]),
            Self::Programs => ("A Python or Java robot", &["py", "java"]),
            Self::Scripts => ("A robot", &["rhai"]),
        }
    }
}

/// Leads to the system's own dialog, for files of that `kind`.
pub fn open_button(ui: &mut Ui, kind: Browse, browse: &mut MessageWriter<Browse>) {
    let about = format!("{}, from a file.", kind.filter().0);
    let button = Button::new("Open").named("Open a file").icon(icon::FOLDER_OPEN);
    browse.write_batch(button.explained(&about).show(ui).then_some(kind));
}

/// Write one to have it read.
#[derive(Message, Clone, Serialize, Deserialize)]
pub enum Open {
    File(PathBuf),
    Link(String),
}

#[derive(Serialize, Deserialize)]
struct Read {
    open: Open,
    home: Home,
    wants_class: bool,
}

impl Open {
    fn is_zip(&self) -> bool {
        matches!(self, Self::File(path) if is_zip(path))
    }
}

impl Request for Read {
    type Answer = Result<Opened, String>;

    fn run(self, _: &Progress) -> Self::Answer {
        match &self.open {
            Open::Link(link) => Ok(match links::read(link)? {
                Linked::Seed(seed) => Opened::Seed(seed),
                Linked::Replay(recording) => Opened::Replay(recording),
                Linked::Robot { name, source } => Opened::Script(name.into(), source),
            }),
            Open::File(path) if STORAGE.list(path).is_ok_and(|files| !files.is_empty()) => {
                Ok(Opened::Class(path.clone()))
            }
            Open::File(path) if self.open.is_zip() => {
                match self.wants_class || backup::is_another_kind(path) {
                    true => Ok(Opened::Class(path.clone())),
                    false => backup::open(&self.home, path).map(Opened::Backup),
                }
            }
            Open::File(path) if has_extension(path, "csv") || has_extension(path, "tsv") => {
                Ok(Opened::Roster(path.clone()))
            }
            Open::File(path) if has_extension(path, "toml") => house_rules::read(path)
                .map(Opened::HouseRules)
                .map_err(|refusal| refusal.to_string()),
            Open::File(path) if Language::of(path).is_some() => match IN_BROWSER {
                true => {
                    Err("A browser cannot run Python or Java robots. The desktop game can.".into())
                }
                false => Ok(Opened::Program(path.clone())),
            },
            Open::File(path) if robots::is_script(path) => {
                let source = robots::read_source(path).map_err(|error| {
                    format!("{} can't be opened: {}.", path.display(), store::cause(&error))
                })?;
                Ok(Opened::Script(path.to_owned(), source))
            }
            Open::File(path) => {
                Ok(Opened::Replay(replays::open(path).map_err(|refusal| refusal.to_string())?))
            }
        }
    }

    fn reads(&self) -> Vec<PathBuf> {
        let Open::File(path) = &self.open else { return Vec::new() };
        self.home.data().filter(|_| self.open.is_zip()).into_iter().chain([path.clone()]).collect()
    }
}

#[derive(Resource, Default)]
struct Opening {
    dialog: Option<FileDialog>,
    reading: Option<Job<Read>>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Browse>()
        .add_message::<Open>()
        .add_message::<Opened>()
        .init_resource::<Opening>()
        .init_resource::<ClassWanted>()
        .add_systems(Update, (browse, catch_file, start_reading, show_file).chain());
}

fn browse(mut requests: MessageReader<Browse>, window: OwnWindow, mut opening: ResMut<Opening>) {
    let Some(kind) = requests.read().last().filter(|_| opening.dialog.is_none()) else { return };
    let (name, extensions) = kind.filter();
    opening.dialog = Some(window.with(|parent| FileDialog::open(name, extensions, parent)));
}

fn catch_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mut notices: ResMut<Notices>,
    mut opening: ResMut<Opening>,
    mut open: MessageWriter<Open>,
) {
    let closed = opening.dialog.take_if(|dialog| dialog.choice().is_some());
    let picked =
        closed.and_then(|dialog| dialog.choice()?.map_err(|notice| notices.give(notice)).ok()?);
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    open.write_batch(dropped.chain(picked).map(Open::File));
}

fn start_reading(
    mut wishes: MessageReader<Open>,
    (home, screen, in_play): (Res<Home>, Res<State<Screen>>, Option<Res<InPlay>>),
    wanted: Res<ClassWanted>,
    mut overlays: ResMut<Overlays>,
    mut notices: ResMut<Notices>,
    mut opening: ResMut<Opening>,
) {
    if wishes.len() > 1 {
        notices.give(ONE_AT_A_TIME.into());
    }
    if let Some(open) = wishes.read().last() {
        if in_play.as_ref().is_some_and(|in_play| in_play.is_unsaved) {
            let what = if let Open::File(_) = open { "file" } else { "link" };
            notices.give(format!("Finish or leave this battle, then open the {what} again."));
            if overlays.is_empty() {
                overlays.push(PAUSE);
            }
        } else if open.is_zip() && **screen != Screen::TITLE {
            // Only there is neither a run nor a script open.
            notices.give("Go back to the title, then open the zip again.".into());
        } else {
            let (open, home, wants_class) = (open.clone(), home.clone(), wanted.0);
            opening.reading = Some(Job::start(Read { open, home, wants_class }));
        }
    }
}

fn show_file(
    (home, transition): (Res<Home>, Res<Transition>),
    (mut seeds, mut settings, mut library): (ResMut<Seeds>, ResMut<Settings>, ResMut<Library>),
    mut opening: ResMut<Opening>,
    (mut notices, mut numbers): (ResMut<Notices>, ResMut<ArenaNumbers>),
    (mut watch, mut opened): (MessageWriter<Watch>, MessageWriter<Opened>),
) {
    match (!transition.is_leaving()).then(|| opening.reading.take_answer()).flatten() {
        Some(Ok(Opened::Replay(recording))) => _ = watch.write(Watch::new(recording)),
        Some(Ok(Opened::Seed(seed))) => {
            seeds.share(seed);
            notices.give(format!("Your next battle or run will have the link's seed, {seed}."));
        }
        Some(Ok(Opened::Backup(news))) => {
            if let Ok(stored) = SettingsFile::of(&home).read(&mut Vec::new()) {
                *settings = stored;
            }
            library.refresh();
            notices.give(news.clone());
            opened.write(Opened::Backup(news));
        }
        Some(Ok(Opened::HouseRules(rules))) => {
            if rules.arena.is_some() {
                numbers.0.clone_from(&rules.arena);
                notices.give(
                    "The lab and the tournament now play the Arena by these house rules.".into(),
                );
            }
            opened.write(Opened::HouseRules(rules));
        }
        Some(Ok(other)) => _ = opened.write(other),
        Some(Err(cause)) => notices.give(cause),
        None => {}
    }
}
