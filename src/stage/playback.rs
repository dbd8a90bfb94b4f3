//! Plays a battle of any game one animation at a time, and lets it go on only when the stage has
//! caught up. A replay's rounds are dealt into the same journal, and no rule is run.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Animation, BattleView, Clock, Cue, Step, view};
use crate::{
    app::{OnLeave, Power, Transition, remove_on_leaving},
    battle::{self, Controller, Journal, Live},
    replay::{EventOf, OrderOf, Record},
    rules::{Game, Seat},
    store::{Settings, Speed},
};

/// The second click of a double click comes sooner than this, even if the turn is over by then.
const SECONDS_BETWEEN_ORDERS: f32 = 0.4;

/// How a mode has its battles shown.
pub trait Director<R: Record>: Send + Sync + 'static {
    /// Puts the figures where the battle begins, after a seek has made `view` new.
    fn rewind(&mut self, view: &BattleView<R>) -> Animation;

    /// The next animation, and how many of the `events` it shows. `view` is as before them.
    fn animate(&self, view: &BattleView<R>, events: &[EventOf<R>]) -> (Animation, usize);

    /// Writes the log, any speech and the verdict, for an event that `view` has just followed.
    fn tell(&mut self, view: &mut BattleView<R>, event: &EventOf<R>);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Play,
    /// Waits between rounds.
    Hold,
    /// Plays one round, then holds.
    Step,
}

#[derive(Resource)]
pub struct Playback<R: Record> {
    pub pace: Pace,
    director: Box<dyn Director<R>>,
    animation: Animation,
    /// How many of the journal's events have been given an animation.
    animated: usize,
    /// Whether all of them have been shown.
    has_caught_up: bool,
    hurry: bool,
    /// A fighter that waits for a person's order.
    awaited: Option<Seat>,
    order: Option<(Seat, OrderOf<R>)>,
    prompt_delay: f32,
    /// The round to jump to.
    seek: Option<u32>,
}

impl<R: Record> Playback<R> {
    /// The fighter that the player may give an order to: only once all before it has been shown.
    pub fn prompt(&self) -> Option<Seat> {
        self.awaited.filter(|_| self.has_caught_up && self.prompt_delay <= 0.0)
    }

    /// Ignored unless the player is being prompted, so orders are never queued.
    pub fn give(&mut self, order: OrderOf<R>) {
        if let Some(who) = self.prompt() {
            (self.order, self.prompt_delay) = (Some((who, order)), SECONDS_BETWEEN_ORDERS);
        }
    }

    /// Finishes the running animation.
    pub fn hurry(&mut self) {
        self.hurry = true;
    }

    /// Jumps to the end of a replay's `round`, or as far as a live battle has come. Round 0 ends
    /// with the opening rolls.
    pub fn seek(&mut self, round: u32) {
        (self.seek, self.has_caught_up) = (Some(round), false);
    }

    /// Whether to start on more of the battle now. A single step is then spent.
    fn goes_on(&mut self) -> bool {
        let goes_on = self.has_caught_up && self.pace != Pace::Hold;
        if goes_on && self.pace == Pace::Step {
            self.pace = Pace::Hold;
        }
        goes_on
    }

    fn animate_next(&mut self, view: &BattleView<R>, journal: &[EventOf<R>]) {
        let (animation, count) = self.director.animate(view, &journal[self.animated..]);
        (self.animation, self.animated) = (animation, self.animated + count);
    }

    /// Has the view follow `cues`, and hands them on to the rest of the stage.
    fn send(
        &mut self,
        cues: Vec<Cue>,
        view: &mut BattleView<R>,
        journal: &[EventOf<R>],
        stage: &mut MessageWriter<Cue>,
    ) {
        for cue in cues {
            if let Some(event) = view.follow(&cue, journal) {
                self.director.tell(view, event);
                stage.write_batch(view.verdict.as_ref().map(|verdict| Cue::Sound(verdict.sting)));
            }
            stage.write(cue);
        }
    }
}

/// Puts a battle on the stage until its screen is left. A live one has been begun already.
pub fn present<R: Record>(world: &mut World, mut view: BattleView<R>, director: impl Director<R>) {
    if !view.is_live {
        view.disagreement = view.replay.verify().err();
        world.insert_resource(Journal::<R::Game>(Vec::new()));
    }
    world.insert_resource(view);
    world.insert_resource(Playback {
        pace: Pace::Play,
        director: Box::new(director),
        animation: default(),
        animated: 0,
        has_caught_up: false,
        hurry: false,
        awaited: None,
        order: None,
        prompt_delay: 0.0,
        seek: None,
    });
}

/// The plugin for one family of rules.
pub fn play_battles<R: Record<Game: Live>>(app: &mut App) {
    let systems = (
        (fight::<R>.run_if(is_live::<R>), deal_round::<R>.run_if(not(is_live::<R>)))
            .in_set(Step::Decide),
        (seek::<R>, animate::<R>).chain().run_if(is_running).in_set(Step::Direct),
        (view::age::<R>, hold_stage::<R>).in_set(Step::Perform),
    );
    app.add_plugins((remove_on_leaving::<BattleView<R>>, remove_on_leaving::<Playback<R>>))
        .add_systems(OnLeave, battle::end)
        .add_systems(Update, systems.run_if(resource_exists::<Playback<R>>));
}

/// Whether a battle is being fought, and not replayed.
pub fn is_live<R: Record>(view: Option<Res<BattleView<R>>>) -> bool {
    view.is_some_and(|view| view.is_live)
}

fn is_running(power: Res<Power>, transition: Res<Transition>) -> bool {
    !power.stage_is_still && !transition.is_leaving()
}

/// Gives an order from outside the turn systems, and has them play on.
pub fn give_order<G: Live>(world: &mut World, who: Seat, order: G::Order) {
    if let Err(refusal) = G::take_order(world, who, order) {
        warn!("{order:?}: {refusal}");
    }
    G::advance(world);
}

fn fight<R: Record<Game: Live>>(world: &mut World) {
    let replay = Arc::clone(&world.resource::<BattleView<R>>().replay);
    if let Some((who, order)) = world.resource_mut::<Playback<R>>().order.take() {
        give_order::<R::Game>(world, who, order);
    }
    let Some(state) = R::Game::snapshot(world) else { return };
    let is_awaited = |who: Seat| replay.rules().is_awaited(&state, who);
    let mut fighters = world.query::<(&Seat, &Controller)>();
    let people = fighters
        .iter(world)
        .filter(|&(&who, controller)| controller.is_person() && is_awaited(who));
    let awaited = people.map(|(&who, _)| who).min();
    let can_go_on = !R::Game::is_over(&state)
        && !Seat::ALL.into_iter().any(is_awaited)
        && world.resource::<Journal<R::Game>>().0.len() == world.resource::<Playback<R>>().animated
        && world.run_system_cached(is_running).unwrap_or(false);
    let mut playback = world.resource_mut::<Playback<R>>();
    playback.awaited = awaited;
    if can_go_on && playback.goes_on() {
        R::Game::advance(world);
    }
}

fn deal_round<R: Record>(
    view: Res<BattleView<R>>,
    mut playback: ResMut<Playback<R>>,
    mut journal: ResMut<Journal<R::Game>>,
) {
    if playback.goes_on() {
        let opens = journal.0.is_empty() && view.replay.events_of(0).next().is_some();
        journal.0.extend(view.replay.events_of(if opens { 0 } else { view.round() + 1 }));
        playback.has_caught_up = playback.animated == journal.0.len();
    }
}

/// Every animation up to that point is skipped through, so all ends up where playing would leave it.
fn seek<R: Record>(
    mut playback: ResMut<Playback<R>>,
    mut view: ResMut<BattleView<R>>,
    mut journal: ResMut<Journal<R::Game>>,
    mut stage: MessageWriter<Cue>,
) {
    let Some(round) = playback.seek.take() else { return };
    let disagreement = view.disagreement.take();
    *view = BattleView::new(Arc::clone(&view.replay), view.is_live);
    view.disagreement = disagreement;
    if !view.is_live {
        journal.0 = (0..=round).flat_map(|round| view.replay.events_of(round)).collect();
    }
    (playback.animation, playback.animated) = (playback.director.rewind(&view), 0);
    loop {
        let cues = playback.animation.finish().chain([Cue::Hush]).collect();
        playback.send(cues, &mut view, &journal.0, &mut stage);
        if playback.animated == journal.0.len() {
            return;
        }
        playback.animate_next(&view, &journal.0);
    }
}

fn animate<R: Record>(
    mut playback: ResMut<Playback<R>>,
    mut view: ResMut<BattleView<R>>,
    (journal, clock, settings): (Res<Journal<R::Game>>, Res<Clock>, Res<Settings>),
    mut stage: MessageWriter<Cue>,
) {
    if playback.animation.is_over() && playback.animated < journal.0.len() {
        playback.animate_next(&view, &journal.0);
    }
    let cues = if std::mem::take(&mut playback.hurry) || settings.animation_speed == Speed::Instant
    {
        playback.animation.finish().collect()
    } else {
        let is_welcome = |cue: &Cue| !(settings.reduced_motion && cue.is_harsh());
        playback.animation.play(clock.action).filter(is_welcome).collect()
    };
    playback.send(cues, &mut view, &journal.0, &mut stage);
    playback.has_caught_up = playback.animation.is_over() && playback.animated == journal.0.len();
    playback.prompt_delay -= clock.ambient;
}

fn hold_stage<R: Record>(
    playback: Res<Playback<R>>,
    view: Res<BattleView<R>>,
    mut clock: ResMut<Clock>,
) {
    clock.is_held = playback.has_caught_up && playback.pace == Pace::Hold && view.verdict.is_none();
}

#[cfg(test)]
impl<R: Record> Playback<R> {
    pub fn has_caught_up(&self) -> bool {
        self.has_caught_up
    }
}
