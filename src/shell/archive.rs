//! The battle on show as a replay, and its keeping once it ends.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use jiff::Timestamp;

use super::{Job, Notices, Screen, thinking::Thinker};
use crate::{
    analysis::review::Review,
    battle::Journal,
    replay::Replay,
    rules::{Event, FighterId},
    store::{self, records, replays},
};

#[derive(Resource)]
pub struct OnShow {
    /// A live battle's has no events until the rules have ended it.
    pub replay: Arc<Replay>,
    pub live: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, keep_battles.run_if(resource_exists::<OnShow>));
}

pub fn is_live(screen: Res<State<Screen>>, on_show: Option<Res<OnShow>>) -> bool {
    **screen == Screen::Battle && on_show.is_some_and(|on_show| on_show.live)
}

/// As soon as the rules have decided, so that leaving in the last animation loses nothing.
fn keep_battles(
    journal: Res<Journal>,
    thinkers: Query<(&FighterId, &Thinker)>,
    mut on_show: ResMut<OnShow>,
    mut notices: ResMut<Notices>,
    mut saving: Local<Vec<Job<Vec<String>>>>,
) {
    if on_show.replay.outcome().is_none() && matches!(journal.0.last(), Some(Event::Ended { .. })) {
        let mut replay = Replay::clone(&on_show.replay).with_events(&journal.0);
        for (&id, thinker) in &thinkers {
            replay.notes[id] = thinker.mind.diary().cloned();
        }
        replay.played = Some(Timestamp::now());
        on_show.replay = Arc::new(replay);
        let replay = Arc::clone(&on_show.replay);
        saving.push(Job::start(move || keep(&replay)));
    }
    saving.retain(|job| job.result().map(|found| notices.give_once(found.clone())).is_none());
}

/// Returns a notice for whatever could not be kept.
fn keep(replay: &Replay) -> Vec<String> {
    let failures = [
        attempt("Replays", replays::usual_folder(), |folder| replays::save(folder, replay)).err(),
        attempt("Records", records::usual_path(), |path| {
            records::add(path, replay, Review::of(replay).ok().as_ref())
        })
        .err(),
    ];
    failures.into_iter().flatten().collect()
}

/// The error is a notice.
pub fn attempt<T>(
    what: &str,
    path: Option<PathBuf>,
    write: impl FnOnce(&Path) -> io::Result<T>,
) -> Result<T, String> {
    let path = path.ok_or_else(|| {
        format!("{what} can't be saved: there is no home folder. Set BATTLESIM_HOME to keep them.")
    })?;
    write(&path).map_err(|error| {
        format!(
            "{what} can't be saved in {}: {}. Earlier ones are safe.",
            path.display(),
            store::cause(&error)
        )
    })
}
