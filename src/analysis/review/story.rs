//! A battle's chance to win, step by step.
//!
//! A step's luck is the chance after it less the chance before it. A choice's cost is its chance
//! less the best one's. So start + luck + choices = result.

use serde::{Deserialize, Serialize};

use crate::{
    content::{chance_to_win, percent, points},
    rules::Order,
};

/// A smaller change in the chance to win is no turning point.
const SWING: f64 = 0.05;
const TURNING_POINTS: usize = 3;
const WORST_CHOICES: usize = 3;

#[derive(Debug, Serialize, Deserialize)]
pub struct Story {
    /// The chance with the best play.
    pub start: f64,
    pub steps: Vec<Step>,
    /// 1, 0, or a half for a draw.
    pub result: f64,
    pub is_forfeit: bool,
    /// In the Arena, chances are the champion's, and luck takes in the guessing of the foe's order.
    pub is_estimate: bool,
}

/// An initiative or an action of the duel, or a round of the Arena.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub round: u32,
    /// Such as "Fangs of Death hit for 14".
    pub summary: String,
    pub choice: Option<Choice>,
    /// The chance once any choice had been made, and after the dice.
    pub before: f64,
    pub after: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choice {
    pub order: Order,
    pub name: String,
    /// Its chance to win less the best one's: 0 or less.
    pub cost: f64,
    pub grade: Grade,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    /// The best, although the other attack does more damage on average.
    Sharp,
    Best,
    Close,
    Slip,
    Mistake,
}

impl Grade {
    pub fn name(self) -> &'static str {
        ["Well spotted", "Best", "Nearly as good", "Slip", "Mistake"][self as usize]
    }
}

impl Step {
    pub fn luck(&self) -> f64 {
        self.after - self.before
    }

    pub fn cost(&self) -> f64 {
        self.choice.as_ref().map_or(0.0, |choice| choice.cost)
    }
}

impl Story {
    pub fn luck(&self) -> f64 {
        self.steps.iter().map(Step::luck).sum()
    }

    /// What the choices cost together: 0 or less.
    pub fn cost(&self) -> f64 {
        self.choices().fold(0.0, |sum, (_, choice)| sum + choice.cost)
    }

    pub fn won(&self) -> bool {
        self.result == 1.0
    }

    pub fn choices(&self) -> impl Iterator<Item = (&Step, &Choice)> {
        self.steps.iter().filter_map(|step| Some((step, step.choice.as_ref()?)))
    }

    /// The chance that a step swung from. One of the Arena is a whole round, so its order counts too.
    pub fn opening(&self, step: &Step) -> f64 {
        if self.is_estimate { step.before - step.cost() } else { step.before }
    }

    pub fn swing(&self, step: &Step) -> f64 {
        step.after - self.opening(step)
    }

    /// The steps that swung most, by their place in `steps`, in order.
    pub fn turning_points(&self) -> Vec<usize> {
        let swing = |index: usize| self.swing(&self.steps[index]).abs();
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

    /// A chance as people read it. An estimate is no finer than it can be trusted.
    pub fn chance_text(&self, chance: f64) -> String {
        match self.is_estimate {
            true => format!("≈{:.0}%", 100.0 * chance),
            false => chance_to_win(chance),
        }
    }

    /// The same, of a change in the chance.
    pub fn points_text(&self, change: f64) -> String {
        match points(change) {
            text if self.is_estimate => text.replace(".0", ""),
            text => text,
        }
    }

    /// Start, luck, choices and result as people read them. Luck takes up the rounding, so that
    /// the figures add up as they are shown.
    pub fn sum_text(&self) -> [String; 4] {
        let tenths = |part: f64| (part * 1000.0).round() / 1000.0;
        let luck = match tenths(self.result - tenths(self.start) - tenths(self.cost())) {
            0.0 if self.luck().abs() > 1e-9 => f64::MIN_POSITIVE,
            rest => rest,
        };
        let [luck, cost] = [luck, self.cost()].map(|change| self.points_text(change));
        [self.chance_text(self.start), luck, cost, percent(self.result)]
    }

    /// One sentence on what decided it.
    pub fn verdict(&self) -> &'static str {
        if self.is_estimate { self.rough_verdict() } else { self.exact_verdict() }
    }

    fn rough_verdict(&self) -> &'static str {
        match (self.result, self.cost()) {
            _ if self.is_forfeit => "A forfeit ended this one.",
            (0.5, _) => "Time ran out before either side fell.",
            (1.0, -0.1..) => "Sound orders, and a deserved win.",
            (1.0, _) => "Some orders were costly, but luck or the foe made up for them.",
            _ if self.start < 0.2 => "The builds made this one hard from the start.",
            (_, -0.1..) => "Sound orders. The dice and the guessing lost this one.",
            (_, cost) if cost < self.luck() => "The orders lost more of this one than luck did.",
            _ => "The orders cost something, but the dice and the guessing cost more.",
        }
    }

    fn exact_verdict(&self) -> &'static str {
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
