//! Keeps a live battle once it ends.

use std::sync::Arc;

use bevy::prelude::{Query, Res, ResMut};
use jiff::Timestamp;

use super::View;
use crate::{
    app::{Save, Saves, SlowSave},
    battle::{Controller, Journal},
    brains::Mind,
    replay::Replay,
    rules::{Event, FighterId},
    screens::InPlay,
    store::Home,
};

/// As soon as the rules have decided, so that leaving in the last animation loses nothing.
pub fn keep_battle(
    (journal, home): (Res<Journal>, Res<Home>),
    controllers: Query<(&FighterId, &Controller)>,
    mut view: ResMut<View>,
    mut in_play: ResMut<InPlay>,
    mut saves: ResMut<Saves>,
) {
    if in_play.is_unsaved && matches!(journal.0.last(), Some(Event::Ended { .. })) {
        let mut replay = Replay::clone(&view.replay).with_events(&journal.0);
        for (&id, controller) in &controllers {
            replay.notes[id] = controller.brain().and_then(Mind::diary).cloned();
        }
        replay.played = Some(Timestamp::now());
        (view.replay, in_play.is_unsaved) = (Arc::new(replay), false);
        for save in [SlowSave::Replay, SlowSave::Record] {
            saves.now(Save::slow(&home, save(Arc::clone(&view.replay))));
        }
    }
}
