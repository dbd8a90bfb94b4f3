//! A replay in place of a live battle. Its rounds are dealt into the journal, and no rule is run.

use bevy::prelude::*;

use super::{Pace, Playback};
use crate::{
    battle::Journal,
    shell::OnShow,
    stage::{Shown, cue::Cue, script::Script},
};

impl Playback {
    /// Jumps to the end of `round`. Round 0 ends with the opening rolls.
    pub fn seek(&mut self, round: u32) {
        (self.seek, self.held) = (Some(round), false);
    }
}

pub fn deal_round(
    on_show: Res<OnShow>,
    mut playback: ResMut<Playback>,
    mut journal: ResMut<Journal>,
    shown: Res<Shown>,
) {
    let replay = &on_show.replay;
    if playback.has_shown(&journal) && playback.pace != Pace::Hold && playback.seek.is_none() {
        let opening = replay.events_of(0).filter(|_| journal.0.is_empty()).collect::<Vec<_>>();
        journal.0.extend(if opening.is_empty() {
            replay.events_of(shown.field.round + 1).collect()
        } else {
            opening
        });
        playback.take_step();
    }
}

/// Every animation up to that point is skipped through, so all ends up where playing would leave it.
pub fn seek(
    on_show: Res<OnShow>,
    mut playback: ResMut<Playback>,
    mut journal: ResMut<Journal>,
    mut shown: ResMut<Shown>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(round) = playback.seek.take() else { return };
    *shown = Shown::new(&on_show);
    journal.0 = (0..=round).flat_map(|round| on_show.replay.events_of(round)).collect();
    (playback.script, playback.scripted) = (Script::default(), journal.0.len());

    let (mut fighters, mut events) = (shown.fighters, &journal.0[..]);
    cues.write_batch(Script::from_the_top(&shown.narrator.rules, &fighters).finish());
    while !events.is_empty() {
        let (mut script, count) = Script::write(events, &shown.narrator, &fighters);
        cues.write_batch(script.finish());
        events
            .split_off(..count)
            .into_iter()
            .flatten()
            .for_each(|event| event.apply(&mut fighters));
    }
    cues.write(Cue::Hush);
}
