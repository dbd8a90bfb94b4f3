//! Plays the battle one animation at a time, and lets it go on only when the stage has caught up.

mod fight;
#[cfg(test)]
mod tests;
mod viewer;

use bevy::prelude::*;

use super::{
    Shown, Step,
    clock::Clock,
    cue::{Cue, Effect},
    script::Script,
};
use crate::{
    battle::{self, Journal},
    rules::{self, Event, Field, FighterId, Order, Phase, Rules, fight::Seat},
    shell::{Power, Screen, Transition, is_live, order_and_advance},
    store::{Settings, Speed},
};

/// The second click of a double click comes sooner than this, even if the turn is over by then.
const SECONDS_BETWEEN_ORDERS: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Play,
    /// Waits between rounds.
    Hold,
    /// Plays one round, then holds.
    Step,
}

#[derive(Resource, Default)]
pub struct Playback {
    pub pace: Pace,
    script: Script,
    /// How many of the journal's events have been given an animation.
    scripted: usize,
    hurry: bool,
    prompt: Option<FighterId>,
    order: Option<(FighterId, Order)>,
    /// The same two, in a campaign fight.
    wants_play: bool,
    play: Option<rules::fight::Order>,
    prompt_delay: f32,
    held: bool,
    /// The round of a replay to jump to.
    seek: Option<u32>,
}

impl Playback {
    /// The fighter that the player may give an order to: only once all before it has been shown.
    pub fn prompt(&self) -> Option<FighterId> {
        self.prompt
    }

    /// Ignored unless the player is being prompted, so orders are never queued.
    pub fn give(&mut self, order: Order) {
        if let Some(id) = self.prompt.take() {
            self.order = Some((id, order));
            self.prompt_delay = SECONDS_BETWEEN_ORDERS;
        }
    }

    /// Whether a watched battle is waiting between rounds.
    pub fn is_held(&self) -> bool {
        self.held && self.pace == Pace::Hold
    }

    /// Finishes the running animation.
    pub fn hurry(&mut self) {
        self.hurry = true;
    }

    /// The running animation's cues for this frame.
    fn due(&mut self, clock: &Clock, settings: &Settings) -> Vec<Cue> {
        if std::mem::take(&mut self.hurry) || settings.animation_speed == Speed::Instant {
            return self.script.finish().collect();
        }
        let is_welcome = |cue: &Cue| !(settings.reduced_motion && cue.is_harsh());
        self.script.play(clock.action).filter(is_welcome).collect()
    }

    fn take_step(&mut self) {
        if self.pace == Pace::Step {
            self.pace = Pace::Hold;
        }
    }

    fn has_shown(&self, journal: &Journal) -> bool {
        self.script.is_over() && self.scripted == journal.0.len()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Playback>().add_plugins(fight::plugin).add_systems(
        Update,
        (
            advance_battle.run_if(is_live),
            (viewer::deal_round, viewer::seek).chain().run_if(not(is_live)),
            play_script,
            notice_holding,
            offer_prompt.run_if(is_live),
        )
            .chain()
            .in_set(Step::Direct)
            .run_if(in_state(Screen::Battle))
            .run_if(is_running),
    );
}

fn is_running(power: Res<Power>, transition: Res<Transition>) -> bool {
    !power.stage_is_still && !transition.is_leaving()
}

fn advance_battle(
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    journal: Res<Journal>,
    field: Res<Field>,
) {
    if let Some((id, order)) = playback.order.take() {
        commands.queue(move |world: &mut World| order_and_advance(world, id, order));
    } else if playback.has_shown(&journal)
        && playback.pace != Pace::Hold
        && matches!(field.phase, Phase::Muster | Phase::Initiative)
    {
        commands.queue(battle::advance);
        playback.take_step();
    }
}

fn play_script(
    mut playback: ResMut<Playback>,
    journal: Res<Journal>,
    shown: Res<Shown>,
    clock: Res<Clock>,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    let playback = &mut *playback;
    if playback.script.is_over() {
        let (script, count) =
            Script::write(&journal.0[playback.scripted..], &shown.narrator, &shown.fighters);
        playback.script = script;
        playback.scripted += count;
    }
    let player = shown.player.map(|player| Seat::from(player.foe()));
    let gloats = |cue: &Cue| matches!(*cue, Cue::Effect { on, effect: Effect::Confetti } if player == Some(on));
    cues.write_batch(playback.due(&clock, &settings).into_iter().filter(|cue| !gloats(cue)));
}

fn notice_holding(mut playback: ResMut<Playback>, journal: Res<Journal>) {
    playback.held =
        playback.has_shown(&journal) && !matches!(journal.0.last(), Some(Event::Ended { .. }));
}

fn offer_prompt(
    mut playback: ResMut<Playback>,
    journal: Res<Journal>,
    rules: Res<Rules>,
    field: Res<Field>,
    shown: Res<Shown>,
    clock: Res<Clock>,
) {
    playback.prompt_delay -= clock.ambient;
    let ready = playback.has_shown(&journal) && playback.prompt_delay <= 0.0;

    playback.prompt = FighterId::BOTH
        .into_iter()
        .find(|&id| ready && shown.people[id] && rules.awaits(&field, id));
}
