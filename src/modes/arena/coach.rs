//! The coach in the Arena: the champion's estimate and its hint.

use bevy::prelude::{Res, ResMut, Resource};
use serde::{Deserialize, Serialize};

use crate::{
    brains::{Plan, advise},
    platform::{Job, Progress, Request},
    replay::Replay,
    rules::{FighterId, Order, Outcome, Phase, Rules, Seat, Snapshot},
    screens::one_on_one::{Gauge, View},
    stage::Playback,
    store::Settings,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Question {
    rules: Rules,
    battle: Snapshot,
    side: FighterId,
}

impl Request for Question {
    type Answer = (Self, Plan);

    fn run(self, _: &Progress) -> (Self, Plan) {
        let plan = advise(&self.rules, &self.battle, self.side);
        (self, plan)
    }
}

#[derive(Resource, Default)]
pub struct Coach {
    asking: Option<Job<Question>>,
    /// The latest, which may be of an earlier round.
    estimate: Option<(Question, Plan)>,
}

/// It is asked about the battle as it has been shown, so it gives nothing away.
pub fn consult(
    view: Res<View>,
    playback: Res<Playback<Replay>>,
    settings: Res<Settings>,
    mut coach: ResMut<Coach>,
) {
    if let Some(done) = coach.asking.take_if(|job| job.is_done()) {
        coach.estimate = done.into_answer();
    }
    let side =
        playback.prompt().map(Seat::team).or(view.replay.player()).unwrap_or(FighterId::LEFT);
    let is_waiting = view.field.phase == Phase::Orders && view.field.actor.is_some();
    let is_known = coach.current(&view).is_some_and(|(asked, _)| asked.side == side);
    if settings.coach && view.is_estimated() && is_waiting && !is_known && coach.asking.is_none() {
        coach.asking = Some(Job::start(Question {
            rules: view.replay.rules.clone(),
            battle: view.state,
            side,
        }));
    }
}

impl Coach {
    fn current(&self, view: &View) -> Option<&(Question, Plan)> {
        self.estimate.as_ref().filter(|(asked, _)| asked.battle == view.state)
    }

    /// The order that it would most often give now in `who`'s place.
    pub fn hint(&self, view: &View, who: FighterId) -> Option<Order> {
        Some(self.current(view).filter(|(asked, _)| asked.side == who)?.1.mix.first()?.0)
    }
}

pub fn gauge(view: &View, coach: &Coach) -> Gauge {
    let side = coach
        .estimate
        .as_ref()
        .map(|(asked, _)| asked.side)
        .or(view.replay.player())
        .unwrap_or(FighterId::LEFT);
    let (chance, figure) = match (view.field.outcome(), &coach.estimate) {
        (Some(Outcome::Victory(winner)), _) => (
            Some(f64::from(winner == side)),
            ["Lost", "Won"][usize::from(winner == side)].to_owned(),
        ),
        (Some(Outcome::Draw(_)), _) => (Some(0.5), "Drawn".to_owned()),
        // No finer than it can be trusted.
        (None, Some((_, plan))) => (
            Some(plan.value.into()),
            format!("≈{}%", 5.0 * (20.0 * plan.value).round().clamp(1.0, 19.0)),
        ),
        (None, None) => (None, "?".to_owned()),
    };
    let mix = coach.current(view).map_or(&[][..], |(_, plan)| &plan.mix);
    let shares: Vec<String> = mix
        .iter()
        .map(|&(order, share)| format!("{} {:.0}%", view.order_name(side, order), 100.0 * share))
        .collect();
    let hint = match shares[..] {
        [] => String::new(),
        _ => format!(" To be hard to read, it would choose at random: {}.", shares.join(", ")),
    };
    Gauge {
        heading: if view.replay.player().is_some() {
            "Coach: an estimate".into()
        } else {
            format!("Estimate: {}", view.name(side))
        },
        figure,
        remark: mix
            .first()
            .filter(|_| view.replay.is_person(side))
            .map(|&(order, _)| format!("Try {}", view.order_name(side, order)))
            .unwrap_or_default(),
        chance: chance.map(|chance| (chance, side)),
        sums: Vec::new(),
        explanation: format!(
            "A rough chance to win, from playing the rest of the battle thousands of times. The star marks its favourite order.{hint}"
        ),
    }
}
