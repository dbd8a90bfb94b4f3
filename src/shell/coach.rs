//! Has the duel on show solved and, once it is over, reviewed. In the Arena, it asks the champion.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Job, OnShow, Screen};
use crate::{
    analysis::review::{NoReview, Review},
    battle::Journal,
    brains::{Plan, advise},
    odds::{Odds, Policy, Situation, Solver},
    replay::Disagreement,
    rules::{FighterId, Rules, Snapshot},
};

#[derive(Resource, Default)]
pub struct Coach {
    solving: Option<Job<Odds>>,
    reviewing: Option<Job<Result<Review, NoReview>>>,
    estimating: Option<Job<Estimate>>,
    estimate: Option<Estimate>,
}

/// The champion's view of a round that waits for orders.
#[derive(Clone)]
pub struct Estimate {
    pub battle: Snapshot,
    pub side: FighterId,
    pub plan: Plan,
}

impl Coach {
    pub fn odds(&self) -> Option<&Odds> {
        self.solving.as_ref().and_then(Job::result).or(self.review().map(|review| &review.odds))
    }

    /// The latest, which may be of an earlier round.
    pub fn estimate(&self) -> Option<&Estimate> {
        self.estimate.as_ref()
    }

    /// Takes in an estimate that is done, and starts on `wanted` unless it is busy or has that one.
    pub fn consult(&mut self, rules: &Rules, wanted: Option<(Snapshot, FighterId)>) {
        if let Some(done) = self.estimating.take_if(|job| job.result().is_some()) {
            self.estimate = done.result().cloned();
        }
        let known = self.estimate.as_ref().map(|estimate| (estimate.battle, estimate.side));
        if let Some((battle, side)) =
            wanted.filter(|_| wanted != known && self.estimating.is_none())
        {
            let rules = rules.clone();
            self.estimating = Some(Job::start(move || Estimate {
                battle,
                side,
                plan: advise(&rules, &battle, side),
            }));
        }
    }

    pub fn review(&self) -> Option<&Review> {
        self.finding()?.as_ref().ok()
    }

    /// Where a replay departs from the rules, if it does.
    pub fn disagreement(&self) -> Option<&Disagreement> {
        match self.finding()? {
            Err(NoReview::Untrue(disagreement)) => Some(disagreement),
            _ => None,
        }
    }

    pub fn finding(&self) -> Option<&Result<Review, NoReview>> {
        self.reviewing.as_ref()?.result()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_systems(OnExit(Screen::Battle), |mut coach: ResMut<Coach>| *coach = Coach::default())
        .add_systems(Update, study.run_if(in_state(Screen::Battle)));
}

fn study(on_show: Res<OnShow>, journal: Res<Journal>, mut coach: ResMut<Coach>) {
    if coach.reviewing.is_none() && on_show.replay.outcome().is_some() {
        let replay = Arc::clone(&on_show.replay);
        coach.reviewing = Some(Job::start(move || Review::of(&replay)));
    }
    if let Some(duel) =
        on_show.replay.rules.duel().filter(|_| on_show.live && coach.solving.is_none())
    {
        let (duel, situation) =
            (Arc::clone(duel), journal.0.iter().fold(Situation::default(), Situation::after));
        if situation.has_begun() {
            coach.solving = Some(Job::start(move || {
                Solver::new(&duel, Policy::Optimal).solve(situation.hit_points)
            }));
        }
    }
}
