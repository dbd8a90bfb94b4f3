//! The coach in the Arena: the champion's estimate and its hint.

use bevy::prelude::{Res, ResMut, Resource};
use serde::{Deserialize, Serialize};

use crate::{
    brains::{Plan, advise},
    platform::{Job, JobSlot, Progress, Request},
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
    coach.estimate = coach.asking.take_answer().or(coach.estimate.take());
    let side =
        playback.prompt().map(Seat::team).or(view.replay.player()).unwrap_or(FighterId::LEFT);
    let is_waiting = view.field.phase == Phase::Orders && view.field.actor.is_some();
    let is_known = coach.current(&view).is_some_and(|(asked, _)| asked.side == side);
    if settings.coach && view.is_estimated() && is_waiting && !is_known && coach.asking.is_none() {
        let question = Question { rules: view.replay.rules.clone(), battle: view.state, side };
        coach.asking = Some(Job::start(question));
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
    let asked = coach.estimate.as_ref().map(|(asked, _)| asked.side);
    let side = asked.or(view.replay.player()).unwrap_or(FighterId::LEFT);
    let (chance, figure) = match (view.field.outcome(), &coach.estimate) {
        (Some(Outcome::Victory(winner)), _) if winner == side => (Some(1.0), "Won".to_owned()),
        (Some(Outcome::Victory(_)), _) => (Some(0.0), "Lost".to_owned()),
        (Some(Outcome::Draw(_)), _) => (Some(0.5), "Drawn".to_owned()),
        // No finer than it can be trusted.
        (None, Some((_, Plan { value, .. }))) => (
            Some(f64::from(*value)),
            format!("≈{}%", 5.0 * (20.0 * value).round().clamp(1.0, 19.0)),
        ),
        (None, None) => (None, "?".to_owned()),
    };
    let mix = coach.current(view).map_or(&[][..], |(_, plan)| &plan.mix);
    let name = |order: Order| view.order_name(side, order);
    let shares = mix.iter().map(|&(order, share)| format!("{} {:.0}%", name(order), 100.0 * share));
    let shares: Vec<String> = shares.collect();
    let favourite = mix.first().filter(|_| view.replay.is_person(side));
    let hint = match shares[..] {
        [] => String::new(),
        _ => format!(" To be hard to read, it would choose at random: {}.", shares.join(", ")),
    };
    Gauge {
        heading: match view.replay.player() {
            Some(_) => "Coach: an estimate".into(),
            None => format!("Estimate: {}", view.name(side)),
        },
        figure,
        remark: favourite.map(|&(order, _)| format!("Try {}", name(order))).unwrap_or_default(),
        chance: chance.map(|chance| (chance, side)),
        sums: Vec::new(),
        explanation: format!(
            "A rough chance to win, from playing the rest of the battle thousands of times. The star marks its favourite order.{hint}"
        ),
    }
}
