//! Files that are dropped on the window: a replay, house rules, or a script.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{Job, Notices, OnShow, Overlay, Overlays, Screen, Session, Transition, lab::Lab};
use crate::{
    replay::Recording,
    rules::duel::Duel,
    store::{self, house_rules, replays, robots},
};

enum Dropped {
    Replay(Recording),
    HouseRules(Arc<Duel>),
    /// With its source.
    Script(PathBuf, String),
    Refused(String),
}

#[derive(Resource, Default)]
struct Opening(Option<Job<Dropped>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Opening>().add_systems(Update, (catch_file, show_file).chain());
}

fn catch_file(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    on_show: Option<Res<OnShow>>,
    mut overlays: ResMut<Overlays>,
    mut notices: ResMut<Notices>,
    mut opening: ResMut<Opening>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        if **screen == Screen::Battle
            && on_show.as_ref().is_some_and(|on_show| on_show.replay.outcome().is_none())
        {
            notices.give("Finish or leave this battle, then drop the file again.".into());
            if overlays.is_empty() {
                overlays.push(Overlay::Pause);
            }
        } else {
            let path = path_buf.clone();
            opening.0 = Some(Job::start(move || open(&path).unwrap_or_else(Dropped::Refused)));
        }
    }
}

fn open(path: &Path) -> Result<Dropped, String> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        Ok(Dropped::HouseRules(
            house_rules::read(path).map_err(|refusal| refusal.to_string())?.into(),
        ))
    } else if robots::is_script(path) {
        let source = robots::read_source(path).map_err(|error| {
            format!("{} can't be opened: {}.", path.display(), store::cause(&error))
        })?;
        Ok(Dropped::Script(path.to_owned(), source))
    } else {
        Ok(Dropped::Replay(replays::open(path).map_err(|refusal| refusal.to_string())?))
    }
}

fn show_file(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut notices: ResMut<Notices>,
) {
    let Some(dropped) =
        opening.0.as_ref().and_then(Job::result).filter(|_| !transition.is_leaving())
    else {
        return;
    };
    match dropped {
        Dropped::Replay(replay) => session.view(replay, &mut transition),
        Dropped::HouseRules(duel) => {
            session.draft = Some(Duel::clone(duel));
            transition.go_and_open(Screen::Title, Overlay::HouseRules);
        }
        Dropped::Script(path, source) => {
            let (path, source) = (path.clone(), source.clone());
            commands.queue(move |world: &mut World| {
                world.get_resource_or_init::<Lab>().open_dropped(&path, &source)
            });
            transition.go(Screen::Lab);
        }
        Dropped::Refused(cause) => notices.give(cause.clone()),
    }
    opening.0 = None;
}
