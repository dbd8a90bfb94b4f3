//! Files that are dropped on the window: a replay, or house rules.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{Job, Notices, OnShow, Overlay, Overlays, Screen, Session, Transition};
use crate::{
    replay::Recording,
    rules::duel::Duel,
    store::{house_rules, replays},
};

enum Dropped {
    Replay(Recording),
    HouseRules(Arc<Duel>),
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
    } else {
        Ok(Dropped::Replay(replays::open(path).map_err(|refusal| refusal.to_string())?))
    }
}

fn show_file(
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
        Dropped::Refused(cause) => notices.give(cause.clone()),
    }
    opening.0 = None;
}
