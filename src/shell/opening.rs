//! Files that are dropped on the window or picked in the system's dialog: a replay, house rules,
//! or a script.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{ecs::system::NonSendMarker, prelude::*, tasks::block_on, winit::WINIT_WINDOWS};
use rfd::AsyncFileDialog;

use super::{Job, Notices, OnShow, Overlay, Overlays, Screen, Session, Transition, lab::Lab};
use crate::{
    replay::Recording,
    rules::duel::Duel,
    store::{self, house_rules, replays, robots},
};

enum Opened {
    Replay(Recording),
    HouseRules(Arc<Duel>),
    /// With its source.
    Script(PathBuf, String),
    Refused(String),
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
    pub fn name(self) -> &'static str {
        match self {
            Self::Anything => "A replay, a robot or house rules",
            Self::Replays => "A replay",
            Self::HouseRules => "House rules",
            Self::Scripts => "A robot",
        }
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Anything => &["json", "rhai", "toml"],
            Self::Replays => &["json"],
            Self::HouseRules => &["toml"],
            Self::Scripts => &["rhai"],
        }
    }
}

/// No one cancels a dialog this soon, so there was none. rfd does not tell the two apart.
const TOO_SOON_TO_CANCEL: Duration = Duration::from_millis(300);
const NO_DIALOG: &str =
    "No file dialog could be shown. On Linux, install xdg-desktop-portal or zenity.";

#[derive(Resource, Default)]
struct Opening {
    dialog: Option<Job<Result<Option<PathBuf>, &'static str>>>,
    reading: Option<Job<Opened>>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Browse>()
        .init_resource::<Opening>()
        .add_systems(Update, (browse, catch_file, show_file).chain());
}

/// macOS starts a dialog only from the main thread.
fn browse(
    mut requests: MessageReader<Browse>,
    window: Single<Entity, With<Window>>,
    mut opening: ResMut<Opening>,
    _main_thread: NonSendMarker,
) {
    let Some(kind) = requests.read().last().filter(|_| opening.dialog.is_none()) else { return };
    let dialog =
        AsyncFileDialog::new().set_title("Open").add_filter(kind.name(), kind.extensions());
    let picking = WINIT_WINDOWS.with_borrow(|windows| match windows.get_window(*window) {
        Some(window) => dialog.set_parent(&**window).pick_file(),
        None => dialog.pick_file(),
    });
    let shown = Instant::now();
    opening.dialog = Some(Job::start(move || match block_on(picking) {
        None if shown.elapsed() < TOO_SOON_TO_CANCEL => Err(NO_DIALOG),
        picked => Ok(picked.map(PathBuf::from)),
    }));
}

fn catch_file(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    on_show: Option<Res<OnShow>>,
    mut overlays: ResMut<Overlays>,
    mut notices: ResMut<Notices>,
    mut opening: ResMut<Opening>,
) {
    let answer = opening.dialog.take_if(|dialog| dialog.result().is_some());
    let picked = answer.and_then(|dialog| {
        dialog.result()?.clone().map_err(|notice| notices.give(notice.into())).ok()?
    });
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    for path in dropped.chain(picked) {
        if **screen == Screen::Battle
            && on_show.as_ref().is_some_and(|on_show| on_show.replay.outcome().is_none())
        {
            notices.give("Finish or leave this battle, then open the file again.".into());
            if overlays.is_empty() {
                overlays.push(Overlay::Pause);
            }
        } else {
            opening.reading = Some(Job::start(move || open(&path).unwrap_or_else(Opened::Refused)));
        }
    }
}

fn open(path: &Path) -> Result<Opened, String> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        Ok(Opened::HouseRules(
            house_rules::read(path).map_err(|refusal| refusal.to_string())?.into(),
        ))
    } else if robots::is_script(path) {
        let source = robots::read_source(path).map_err(|error| {
            format!("{} can't be opened: {}.", path.display(), store::cause(&error))
        })?;
        Ok(Opened::Script(path.to_owned(), source))
    } else {
        Ok(Opened::Replay(replays::open(path).map_err(|refusal| refusal.to_string())?))
    }
}

fn show_file(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut notices: ResMut<Notices>,
) {
    let Some(opened) =
        opening.reading.as_ref().and_then(Job::result).filter(|_| !transition.is_leaving())
    else {
        return;
    };
    match opened {
        Opened::Replay(replay) => session.view(replay, &mut transition),
        Opened::HouseRules(duel) => {
            session.draft = Some(Duel::clone(duel));
            transition.go_and_open(Screen::Title, Overlay::HouseRules);
        }
        Opened::Script(path, source) => {
            let (path, source) = (path.clone(), source.clone());
            commands.queue(move |world: &mut World| {
                world.get_resource_or_init::<Lab>().open_file(&path, &source)
            });
            transition.go(Screen::Lab);
        }
        Opened::Refused(cause) => notices.give(cause.clone()),
    }
    opening.reading = None;
}
