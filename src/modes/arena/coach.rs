//! The coach in the Arena: the champion's estimate, its mix and, once a battle is over, its review.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut, Resource};
use serde::{Deserialize, Serialize};

use crate::{
    analysis::{
        advice::{Advice, Tip},
        review::ArenaReview,
    },
    content::Narrator,
    platform::{Job, JobSlot, Progress, Request},
    replay::Replay,
    rules::{FighterId, Order, Outcome, Phase, Rules, Seat, Snapshot},
    screens::one_on_one::{Gauge, View},
    stage::Playback,
    store::Settings,
    widgets::prelude::*,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Question {
    rules: Rules,
    battle: Snapshot,
    side: FighterId,
}

impl Request for Question {
    type Answer = Option<(Self, Advice)>;

    fn run(self, _: &Progress) -> Option<(Self, Advice)> {
        let narrator = Narrator { rules: self.rules.clone(), names: Default::default() };
        Advice::ask(&narrator, &self.battle, self.side).map(|advice| (self, advice))
    }
}

#[derive(Serialize, Deserialize)]
struct ReviewBattle(Arc<Replay>);

impl Request for ReviewBattle {
    type Answer = Option<ArenaReview>;

    fn run(self, _: &Progress) -> Option<ArenaReview> {
        ArenaReview::of(&self.0).ok()
    }
}

#[derive(Resource, Default)]
pub struct Coach {
    asking: Option<Job<Question>>,
    /// The latest, which may be of an earlier round.
    estimate: Option<(Question, Advice)>,
    reviewing: Option<Job<ReviewBattle>>,
}

/// It is asked about the battle as it has been shown, so it gives nothing away.
pub fn consult(
    view: Res<View>,
    playback: Res<Playback<Replay>>,
    settings: Res<Settings>,
    mut coach: ResMut<Coach>,
) {
    coach.estimate = coach.asking.take_answer().flatten().or(coach.estimate.take());
    let side =
        playback.prompt().map(Seat::team).or(view.replay.player()).unwrap_or(FighterId::LEFT);
    let is_waiting = view.field.phase == Phase::Orders && view.field.actor.is_some();
    let is_known = coach.advice(&view, side).is_some();
    if settings.coach && view.is_estimated() && is_waiting && !is_known && coach.asking.is_none() {
        let question = Question { rules: view.replay.rules.clone(), battle: view.state, side };
        coach.asking = Some(Job::start(question));
    }
    if coach.reviewing.is_none() && view.replay.outcome().is_some() {
        coach.reviewing = Some(Job::start(ReviewBattle(Arc::clone(&view.replay))));
    }
}

impl Coach {
    /// For the round that is waiting.
    pub fn advice(&self, view: &View, who: FighterId) -> Option<&Advice> {
        let (asked, advice) = self.estimate.as_ref()?;
        (asked.battle == view.state && asked.side == who).then_some(advice)
    }

    pub fn review(&self) -> Option<&ArenaReview> {
        self.reviewing.as_ref()?.answer()?.as_ref()
    }
}

pub fn gauge(view: &View, coach: &Coach) -> Gauge {
    let asked = coach.estimate.as_ref().map(|(asked, _)| asked.side);
    let side = asked.or(view.replay.player()).unwrap_or(FighterId::LEFT);
    let (chance, figure) = match (view.field.outcome(), &coach.estimate) {
        (Some(Outcome::Victory(winner)), _) if winner == side => (Some(1.0), "Won".to_owned()),
        (Some(Outcome::Victory(_)), _) => (Some(0.0), "Lost".to_owned()),
        (Some(Outcome::Draw(_)), _) => (Some(0.5), "Drawn".to_owned()),
        // No finer than it can be trusted.
        (None, Some((_, Advice { chance: value, .. }))) => (
            Some(f64::from(*value)),
            format!("≈{}%", 5.0 * (20.0 * value).round().clamp(1.0, 19.0)),
        ),
        (None, None) => (None, "?".to_owned()),
    };
    let advice = coach.advice(view, side);
    let favourite = advice.filter(|_| view.replay.is_person(side)).map(|advice| &advice.tips[0]);
    let mix = advice.map(|advice| {
        format!(" To be hard to read, it would pick at random: {}.", advice.mix_text())
    });
    Gauge {
        heading: match view.replay.player() {
            Some(_) => "Coach: an estimate".into(),
            None => format!("Estimate: {}", view.name(side)),
        },
        figure,
        remark: favourite.map(|tip| format!("Try {}", tip.name)).unwrap_or_default(),
        chance: chance.map(|chance| (chance, side)),
        sums: Vec::new(),
        explanation: format!(
            "A rough chance to win, if both sides play as the champion does from here.{}",
            mix.unwrap_or_default()
        ),
    }
}

/// Marks a control with the share of the mix that it `stands_for`.
pub fn paint_mix(
    painter: &Painter,
    control: Rect,
    tips: &[Tip],
    stands_for: impl Fn(Order) -> bool,
) {
    let own = tips.iter().filter(|tip| stands_for(tip.order));
    if let percent @ 1.. = own.map(|tip| tip.percent).sum() {
        paint_share(painter, control, percent, stands_for(tips[0].order));
    }
}

/// For its favourite. Its room is kept while there is none, so that the stage does not jump.
pub fn show_reason(ui: &mut Ui, tips: &[Tip]) {
    if theme::is_low(ui) {
        return;
    }
    let lines = if ui.available_width() > 900.0 { 1.0 } else { 2.0 };
    let room = space(ui, 18.0 * lines);
    if let Some(Tip { name, percent, reason, .. }) = tips.first() {
        let words =
            Text::plain(format!("The coach's pick is {name} ({percent}%). {reason}"), Size::Small);
        pinned(ui, room.translate(vec2(0.0, -3.0)), Align2::CENTER_TOP, |ui| {
            words.gold().centred().show(ui)
        });
    }
}
