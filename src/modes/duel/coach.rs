//! Has the duel on show solved and, once it is over, reviewed.

use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Update, in_state};
use serde::{Deserialize, Serialize};

use super::rules::DUEL;
use crate::{
    analysis::review::DuelReview,
    app::OnLeave,
    battle::Journal,
    content,
    odds::{Odds, Policy, Situation, Solver},
    platform::{Job, Progress, Request},
    replay::Replay,
    rules::{HitPoints, duel::Duel},
    screens::one_on_one::{Gauge, View},
};

#[derive(Serialize, Deserialize)]
struct Solve(Arc<Duel>, [HitPoints; 2]);

impl Request for Solve {
    type Answer = Odds;

    fn run(self, _: &Progress) -> Odds {
        Solver::new(&self.0, Policy::Optimal).solve(self.1)
    }
}

#[derive(Serialize, Deserialize)]
struct ReviewDuel(Arc<Replay>);

impl Request for ReviewDuel {
    type Answer = Option<DuelReview>;

    fn run(self, _: &Progress) -> Option<DuelReview> {
        DuelReview::of(&self.0).ok()
    }
}

#[derive(Resource, Default)]
pub struct Coach {
    solving: Option<Job<Solve>>,
    reviewing: Option<Job<ReviewDuel>>,
}

/// As far as it has been shown.
pub fn situation(view: &View) -> Situation {
    view.events().fold(Situation::default(), Situation::after)
}

impl Coach {
    pub fn odds(&self) -> Option<&Odds> {
        self.solving.as_ref().and_then(Job::answer).or(self.review().map(|review| &review.odds))
    }

    pub fn review(&self) -> Option<&DuelReview> {
        self.reviewing.as_ref()?.answer()?.as_ref()
    }

    pub fn gauge(&self, view: &View) -> Gauge {
        let (situation, review) =
            (situation(view), self.review().filter(|_| view.verdict.is_some()));
        let chance =
            self.odds().filter(|_| situation.has_begun()).map(|odds| odds.chance(situation));
        let explanation = match review {
            Some(_) => "In points of chance to win. The review has the whole story.",
            None => {
                "The exact chance from here with perfect play: every way that the duel can go, weighed by its dice."
            }
        };
        let words = if situation.is_decided() { content::percent } else { content::chance_to_win };
        let sums = review.into_iter().flat_map(|review| review.story.sum_text());
        Gauge {
            heading: "Coach: chance to win".into(),
            figure: chance.map_or("?".into(), words),
            remark: String::new(),
            chance: chance.map(|chance| (chance, Duel::WARRIOR)),
            sums: ["Start", "Luck", "Choices"].into_iter().zip(sums).collect(),
            explanation: explanation.into(),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_systems(OnLeave, |mut coach: ResMut<Coach>| *coach = Coach::default())
        .add_systems(Update, study.run_if(in_state(DUEL)));
}

fn study(view: Res<View>, journal: Res<Journal>, mut coach: ResMut<Coach>) {
    if coach.reviewing.is_none() && view.replay.outcome().is_some() {
        coach.reviewing = Some(Job::start(ReviewDuel(Arc::clone(&view.replay))));
    }
    if let Some(duel) = view.replay.rules.duel().filter(|_| view.is_live && coach.solving.is_none())
    {
        let situation = journal.0.iter().fold(Situation::default(), Situation::after);
        coach.solving = situation
            .has_begun()
            .then(|| Job::start(Solve(Arc::clone(duel), situation.hit_points)));
    }
}
