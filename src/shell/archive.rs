//! The battle on show as a replay, and its keeping once it ends.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use jiff::Timestamp;

use super::{Save, Saves, Screen, Work, thinking::Thinker};
use crate::{
    analysis::review::Review,
    battle::Journal,
    replay::Replay,
    rules::{Event, FighterId},
    store::{records, replays},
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
    mut saves: ResMut<Saves>,
) {
    if on_show.replay.outcome().is_none() && matches!(journal.0.last(), Some(Event::Ended { .. })) {
        let mut replay = Replay::clone(&on_show.replay).with_events(&journal.0);
        for (&id, thinker) in &thinkers {
            replay.notes[id] = thinker.mind.diary().cloned();
        }
        replay.played = Some(Timestamp::now());
        on_show.replay = Arc::new(replay);
        for save in saves_of(&on_show.replay) {
            saves.now(save.off_the_frame());
        }
    }
}

fn saves_of(replay: &Arc<Replay>) -> [Save; 2] {
    let [whole, reviewed, counted] = [replay; 3].map(Arc::clone);
    let review = LazyLock::new(move || Review::of(&reviewed).ok());
    [
        Save::new(Work::Replays, replays::usual_folder(), move |folder| {
            replays::save(folder, &whole).map(|_| None)
        }),
        Save::new(Work::Records, records::usual_path(), move |path| {
            records::add(path, &counted, review.as_ref()).map(|()| None)
        }),
    ]
}
