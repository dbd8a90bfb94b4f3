//! The review of a duel, by its exact odds.

use serde::{Deserialize, Serialize};

use super::{
    duel_choice::judge,
    refusal::NoReview,
    story::{Step, Story},
};
use crate::{
    odds::{self, Odds, Policy, Situation, Solver},
    replay::{Record, Replay},
    rules::{Event, duel::Duel},
};

#[derive(Debug, Serialize, Deserialize)]
pub struct DuelReview {
    /// It starts once hit points have been rolled.
    pub story: Story,
    pub hits: [Hits; 2],
    pub odds: Odds,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Hits {
    pub tries: u32,
    pub rolled: u32,
    pub expected: f64,
}

impl DuelReview {
    pub fn of(replay: &Replay) -> Result<Self, NoReview> {
        replay.verify()?;
        let duel = replay.rules.duel().ok_or(NoReview::OtherGame)?;
        odds::check(duel)?;
        let start = replay
            .events_of(0)
            .fold(Situation::default(), |situation, event| situation.after(&event));
        let odds = Solver::new(duel, Policy::Optimal).solve(start.hit_points);

        let (mut steps, mut hits, mut round, mut situation) =
            (Vec::new(), [Hits::default(); 2], 0, start);
        for event in replay.events() {
            let (mut choice, mut before) = (None, odds.chance(situation));
            match event {
                Event::RoundBegan { round: number } => {
                    round = number;
                    continue;
                }
                Event::Attacked { actor, action, ref damage, .. } => {
                    hits[actor].tries += 1;
                    hits[actor].rolled += u32::from(damage.is_some());
                    hits[actor].expected += duel.chance(duel.action(action));
                    if actor == Duel::WARRIOR {
                        let judged = judge(duel, &odds, situation, action);
                        before += judged.cost;
                        choice = Some(judged);
                    }
                }
                Event::Initiative { first: Some(_), .. } | Event::Healed { .. } => {}
                _ => continue,
            }
            situation = situation.after(&event);
            let (summary, after) = (summary(duel, &event), odds.chance(situation));
            steps.push(Step { round, summary, choice, before, after });
        }
        let result = f64::from(replay.winner() == Some(Duel::WARRIOR));
        let story = Story {
            start: odds.chance(start),
            steps,
            result,
            is_forfeit: false,
            is_estimate: false,
        };
        Ok(Self { story, hits, odds })
    }
}

fn summary(duel: &Duel, event: &Event) -> String {
    match *event {
        Event::Initiative { first: Some(first), .. } => {
            format!("{} went first", duel.duelist(first).name)
        }
        Event::Attacked { action, damage: Some(ref roll), .. } => {
            format!("{} hit for {}", duel.action(action).name, roll.total)
        }
        Event::Attacked { action, .. } => format!("{} missed", duel.action(action).name),
        Event::Healed { actor, regained, .. } => {
            format!("{} healed {regained}", duel.duelist(actor).name)
        }
        _ => unreachable!("no other event is a step"),
    }
}
