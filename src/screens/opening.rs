//! Files that are dropped on the window or picked in the system's dialog: a replay, house rules,
//! or a script.

use std::{path::PathBuf, sync::Arc};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::{
        App, Entity, FileDragAndDrop, IntoScheduleConfigs, Message, MessageReader, MessageWriter,
        Res, ResMut, Resource, Single, Update, Window, With,
    },
    winit::WINIT_WINDOWS,
};
use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use serde::{Deserialize, Serialize};

use super::{InPlay, PAUSE, Watch};
use crate::{
    app::{Notices, Overlays, Transition},
    platform::{FileDialog, Job, JobSlot, Progress, Request},
    replay::Recording,
    rules::duel::Duel,
    store::{self, house_rules, replays, robots},
    widgets::Button,
};

/// Written when a file has been read. The mode that it belongs to acts on it.
#[derive(Message, Serialize, Deserialize)]
pub enum Opened {
    Replay(Recording),
    HouseRules(Arc<Duel>),
    /// With its source.
    Script(PathBuf, String),
}

/// Write one to show the system's dialog for opening a file.
#[derive(Message, Clone, Copy)]
pub enum Browse {
    Anything,
    Replays,
    HouseRules,
    Scripts,
}

impl Browse {
    /// Its name, and its files' extensions.
    fn filter(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Anything => ("A replay, a robot or house rules", &["json", "rhai", "toml"]),
            Self::Replays => ("A replay", &["json"]),
            Self::HouseRules => ("House rules", &["toml"]),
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

#[derive(Serialize, Deserialize)]
struct ReadFile(PathBuf);

impl Request for ReadFile {
    type Answer = Result<Opened, String>;

    fn run(self, _: &Progress) -> Self::Answer {
        let path = &self.0;
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            let duel = house_rules::read(path).map_err(|refusal| refusal.to_string())?;
            Ok(Opened::HouseRules(duel.into()))
        } else if robots::is_script(path) {
            let source = robots::read_source(path).map_err(|error| {
                format!("{} can't be opened: {}.", path.display(), store::cause(&error))
            })?;
            Ok(Opened::Script(path.to_owned(), source))
        } else {
            Ok(Opened::Replay(replays::open(path).map_err(|refusal| refusal.to_string())?))
        }
    }
}

#[derive(Resource, Default)]
struct Opening {
    dialog: Option<FileDialog>,
    reading: Option<Job<ReadFile>>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Browse>()
        .add_message::<Opened>()
        .init_resource::<Opening>()
        .add_systems(Update, (browse, catch_file, show_file).chain());
}

fn browse(
    mut requests: MessageReader<Browse>,
    window: Single<Entity, With<Window>>,
    mut opening: ResMut<Opening>,
    _main_thread: NonSendMarker,
) {
    let Some(kind) = requests.read().last().filter(|_| opening.dialog.is_none()) else { return };
    let (name, extensions) = kind.filter();
    opening.dialog = Some(WINIT_WINDOWS.with_borrow(|windows| {
        FileDialog::show(name, extensions, windows.get_window(*window).map(|window| &**window))
    }));
}

fn catch_file(
    mut drops: MessageReader<FileDragAndDrop>,
    in_play: Option<Res<InPlay>>,
    mut overlays: ResMut<Overlays>,
    mut notices: ResMut<Notices>,
    mut opening: ResMut<Opening>,
) {
    let closed = opening.dialog.take_if(|dialog| dialog.choice().is_some());
    let picked = closed
        .and_then(|dialog| dialog.choice()?.map_err(|notice| notices.give(notice.into())).ok()?);
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    for path in dropped.chain(picked) {
        if in_play.as_ref().is_some_and(|in_play| in_play.is_unsaved) {
            notices.give("Finish or leave this battle, then open the file again.".into());
            if overlays.is_empty() {
                overlays.push(PAUSE);
            }
        } else {
            opening.reading = Some(Job::start(ReadFile(path)));
        }
    }
}

fn show_file(
    transition: Res<Transition>,
    mut opening: ResMut<Opening>,
    mut notices: ResMut<Notices>,
    (mut watch, mut opened): (MessageWriter<Watch>, MessageWriter<Opened>),
) {
    match (!transition.is_leaving()).then(|| opening.reading.take_answer()).flatten() {
        Some(Ok(Opened::Replay(recording))) => _ = watch.write(Watch::new(recording)),
        Some(Ok(other)) => _ = opened.write(other),
        Some(Err(cause)) => notices.give(cause),
        None => {}
    }
}
