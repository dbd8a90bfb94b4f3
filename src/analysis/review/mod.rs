//! How much of a duel's result was luck, and how much was the player.
//!
//! A roll's luck is the chance to win after it less the chance before it. A choice's cost is its
//! chance less the best one's. So start + luck + choices = result.

mod choice;
#[cfg(test)]
mod tests;

pub use choice::{Choice, Grade};

use serde::{Deserialize, Serialize};

use crate::{
    content::{chance_to_win, percent, points},
    odds::{self, Odds, Policy, Situation, Solver, Unplayable},
    replay::{Disagreement, Record, Replay},
    rules::{Event, FighterId, duel::Duel},
};

/// A smaller change in the chance to win is no turning point.
const SWING: f64 = 0.05;
const TURNING_POINTS: usize = 3;
const WORST_CHOICES: usize = 3;

#[derive(Debug, Serialize, Deserialize)]
pub struct Review {
    /// The chance with perfect play, once hit points were rolled.
    pub start: f64,
    pub steps: Vec<Step>,
    pub hits: [Hits; 2],
    pub odds: Odds,
}

/// An initiative or an action.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub round: u32,
    pub event: Event,
    pub choice: Option<Choice>,
    /// The chance once any choice had been made, and after the dice.
    pub before: f64,
    pub after: f64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Hits {
    pub tries: u32,
    pub rolled: u32,
    pub expected: f64,
}

#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
pub enum NoReview {
    #[error("it is not a duel, and only a duel has exact odds")]
    NotADuel,
    #[error(transparent)]
    Untrue(#[from] Disagreement),
    #[error(transparent)]
    Unsolvable(#[from] Unplayable),
}

impl Step {
    pub fn luck(&self) -> f64 {
        self.after - self.before
    }

    /// Such as "Fangs of Death hit for 14".
    pub fn summary(&self, duel: &Duel) -> String {
        match self.event {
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
}

impl Review {
    pub fn of(replay: &Replay) -> Result<Self, NoReview> {
        replay.verify()?;
        let duel = replay.rules.duel().ok_or(NoReview::NotADuel)?;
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
                        let judged = Choice::judge(duel, &odds, situation, action);
                        before += judged.cost;
                        choice = Some(judged);
                    }
                }
                Event::Initiative { first: Some(_), .. } | Event::Healed { .. } => {}
                _ => continue,
            }
            situation = situation.after(&event);
            steps.push(Step { round, event, choice, before, after: odds.chance(situation) });
        }
        Ok(Self { start: odds.chance(start), steps, hits, odds })
    }

    pub fn luck(&self) -> f64 {
        self.steps.iter().map(Step::luck).sum()
    }

    /// What the choices cost together: 0 or less.
    pub fn cost(&self) -> f64 {
        self.choices().fold(0.0, |sum, (_, choice)| sum + choice.cost)
    }

    pub fn won(&self) -> bool {
        matches!(
            self.steps.last(),
            Some(Step { event: Event::Attacked { target: FighterId::RIGHT, .. }, .. })
        )
    }

    pub fn choices(&self) -> impl Iterator<Item = (&Step, &Choice)> {
        self.steps.iter().filter_map(|step| Some((step, step.choice.as_ref()?)))
    }

    /// The steps whose dice mattered most, by their place in `steps`, in order.
    pub fn turning_points(&self) -> Vec<usize> {
        let swing = |index: usize| self.steps[index].luck().abs();
        let mut points: Vec<usize> =
            (0..self.steps.len()).filter(|&index| swing(index) >= SWING).collect();
        points.sort_by(|&a, &b| swing(b).total_cmp(&swing(a)));
        points.truncate(TURNING_POINTS);
        points.sort_unstable();
        points
    }

    /// The costliest errors and the last sharp choice, each with its place in `steps`.
    pub fn notable_choices(&self) -> Vec<(usize, &Choice)> {
        let choices = self
            .steps
            .iter()
            .enumerate()
            .filter_map(|(index, step)| Some((index, step.choice.as_ref()?)));
        let mut notable: Vec<_> = choices
            .clone()
            .filter(|(_, choice)| matches!(choice.grade, Grade::Slip | Grade::Mistake))
            .collect();
        notable.sort_by(|(_, a), (_, b)| a.cost.total_cmp(&b.cost));
        notable.truncate(WORST_CHOICES);
        notable.extend(choices.rev().find(|(_, choice)| choice.grade == Grade::Sharp));
        notable
    }

    /// Start, luck, choices and result as people read them. Luck takes up the rounding, so that
    /// the figures add up as they are shown.
    pub fn sum_text(&self) -> [String; 4] {
        let (result, tenths) =
            (f64::from(self.won()), |part: f64| (part * 1000.0).round() / 1000.0);
        let luck = match tenths(result - tenths(self.start) - tenths(self.cost())) {
            0.0 if self.luck().abs() > 1e-9 => f64::MIN_POSITIVE,
            rest => rest,
        };
        [chance_to_win(self.start), points(luck), points(self.cost()), percent(result)]
    }

    /// One sentence on what decided it.
    pub fn verdict(&self) -> &'static str {
        let flawless = self.choices().all(|(_, choice)| choice.cost == 0.0);
        match (self.won(), self.cost()) {
            _ if self.choices().next().is_none() => {
                "It was over before you could choose. That was all dice."
            }
            (true, _) if self.luck().abs() < 1e-9 => "By these rules, it was won from the start.",
            (false, _) if self.luck() > 0.0 => {
                "Your choices lost this one: the dice were with you."
            }
            (false, cost) if cost < self.luck() => {
                "Your choices lost more of this one than the dice did."
            }
            (true, _) if flawless => "Perfect play, and the dice did the rest.",
            (false, _) if flawless => "You played perfectly. The dice lost this one.",
            (true, -0.02..) => "Sound play, and the dice did the rest.",
            (false, -0.02..) => "Your choices cost next to nothing. The dice lost this one.",
            (true, _) => "The dice made up for what your choices cost.",
            (false, _) => "Your choices cost something, but the dice cost more.",
        }
    }
}
