//! Plays a campaign fight, live or replayed, and prompts only when the stage has caught up.

use bevy::prelude::*;

use super::{Pace, Playback, SECONDS_BETWEEN_ORDERS, is_running};
use crate::{
    battle::fight::Journal,
    rules::fight::{Event, Order},
    shell::{Screen, order_in_fight},
    stage::{Step, Watched, clock::Clock, cue::Cue, script::Script},
    store::Settings,
};

impl Playback {
    pub fn wants_play(&self) -> bool {
        self.wants_play
    }

    /// Ignored unless the player is being prompted, so orders are never queued.
    pub fn play(&mut self, order: Order) {
        if std::mem::take(&mut self.wants_play) {
            (self.play, self.prompt_delay) = (Some(order), SECONDS_BETWEEN_ORDERS);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (give_order, (seek, play_script).chain().run_if(is_running))
            .chain()
            .in_set(Step::Direct)
            .run_if(in_state(Screen::Fight)),
    );
}

fn give_order(mut commands: Commands, mut playback: ResMut<Playback>) {
    if let Some(order) = playback.play.take() {
        commands.queue(move |world: &mut World| order_in_fight(world, order));
    }
}

/// How many events there are up to the end of `round`.
fn end_of(round: u32, events: &[Event]) -> usize {
    let is_later =
        |event: &Event| matches!(*event, Event::RoundBegan { round: next, .. } if next > round);
    events.iter().position(is_later).unwrap_or(events.len())
}

fn seek(
    mut playback: ResMut<Playback>,
    mut watched: ResMut<Watched>,
    journal: Res<Journal>,
    mut cues: MessageWriter<Cue>,
) {
    if let Some(round) = playback.seek.take() {
        playback.scripted = end_of(round, &journal.0);
        watched.jump_to(&journal.0[..playback.scripted]);
        playback.script = Script::at_rest(&watched);
        cues.write_batch(playback.script.finish());
    }
}

fn play_script(
    mut playback: ResMut<Playback>,
    watched: Res<Watched>,
    journal: Res<Journal>,
    clock: Res<Clock>,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    let (playback, is_over) = (&mut *playback, watched.state.field.won().is_some());
    let was_idle = playback.script.is_over();
    if was_idle && playback.pace != Pace::Hold && playback.scripted < journal.0.len() {
        let end = if watched.live {
            journal.0.len()
        } else {
            end_of(watched.state.field.round + 1, &journal.0)
        };
        playback.script = Script::of_fight(&journal.0[playback.scripted..end], &watched);
        playback.scripted = end;
        playback.take_step();
    }
    playback.prompt_delay -= clock.ambient;
    // Only from the frame after, by when its last cues have been followed.
    playback.held = was_idle && playback.script.is_over() && !is_over;
    playback.wants_play = watched.live && playback.held && playback.prompt_delay <= 0.0;
    cues.write_batch(playback.due(&clock, &settings));
}
