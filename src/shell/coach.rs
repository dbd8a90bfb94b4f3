//! Has the duel on show solved and, once it is over, reviewed.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Job, OnShow, Screen};
use crate::{
    analysis::review::{NoReview, Review},
    battle::Journal,
    odds::{Odds, Policy, Situation, Solver},
    replay::Disagreement,
};

#[derive(Resource, Default)]
pub struct Coach {
    solving: Option<Job<Odds>>,
    reviewing: Option<Job<Result<Review, NoReview>>>,
}

impl Coach {
    pub fn odds(&self) -> Option<&Odds> {
        self.solving.as_ref().and_then(Job::result).or(self.review().map(|review| &review.odds))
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
