//! What is known of the rules in the form, worked out off the frame.

use serde::{Deserialize, Serialize};

use crate::{
    content::chance_to_win,
    odds::{self, Policy, Solver, Unplayable},
    platform::{Job, Progress, Request},
    rules::duel::Duel,
    widgets::prelude::*,
};

#[derive(Serialize, Deserialize)]
struct Check(Duel);

impl Request for Check {
    type Answer = Result<(), Unplayable>;

    fn run(self, _: &Progress) -> Self::Answer {
        odds::check(&self.0)
    }
}

/// With perfect play, and always the sword. Its progress counts the solver's tables.
#[derive(Serialize, Deserialize)]
struct FindChances(Duel);

impl Request for FindChances {
    type Answer = [f64; 2];

    fn run(self, progress: &Progress) -> [f64; 2] {
        [Policy::Optimal, Policy::Sword].map(|policy| {
            let solver = Solver::new(&self.0, policy);
            let shares = solver.shares().inspect(|_| progress.advance(1));
            shares.take_while(|_| progress.is_wanted()).sum()
        })
    }
}

/// Whether rules can be played comes far sooner than their odds.
pub struct Study {
    duel: Duel,
    playable: Job<Check>,
    chances: Option<Job<FindChances>>,
}

impl Study {
    pub fn of(duel: &Duel) -> Self {
        Self { duel: duel.clone(), playable: Job::start(Check(duel.clone())), chances: None }
    }

    /// A check cannot be stopped, so the next waits for it.
    pub fn follow(&mut self, duel: &Duel) {
        match self.playable.answer() {
            Some(_) if self.duel != *duel => *self = Self::of(duel),
            Some(Ok(())) if self.chances.is_none() => {
                self.chances = Some(Job::start(FindChances(duel.clone())))
            }
            _ => {}
        }
    }

    pub fn is_solving(&self) -> bool {
        self.chances.as_ref().is_some_and(|job| !job.is_done())
    }

    pub fn approves(&self, duel: &Duel) -> bool {
        self.duel == *duel && self.playable.answer() == Some(&Ok(()))
    }

    pub fn show(&self, ui: &mut Ui) {
        if let Some(Err(fault)) = self.playable.answer() {
            let fault = fault.to_string();
            return warning(ui, &format!("{}{}.", fault[..1].to_uppercase(), &fault[1..]));
        }
        let (chances, starts) =
            (self.chances.as_ref().and_then(Job::answer), self.duel.mugwump.hit_points);
        let done = 50 * self.chances.as_ref().map_or(0, Job::progress)
            / u64::from(starts.highest() - starts.lowest() + 1);
        let (figure, second) = match chances {
            Some(&[perfect, sword]) => {
                (chance_to_win(perfect), format!("Always the sword: {}", chance_to_win(sword)))
            }
            None => ("…".to_owned(), format!("Solving every position: {done}% done")),
        };
        let size = theme::unless_low(ui, Size::Title, Size::Heading);
        let patch = theme::patch(palette::INK).show(ui, |ui| {
            row(ui, |row| {
                Text::display(figure, size).gold().centred().announced().show(&mut row.grow(0.42));
                let meaning = Text::label("Exact chance to win, with perfect play");
                two_lines(&mut row.grow(1.0), meaning, Text::remark(second));
            })
        });
        if let Some([perfect, _]) = chances {
            let sum = "each pair of starting rolls, times the chance to win from it";
            explain(patch.response, &format!("{perfect:.9}: {sum}."));
        }
    }
}
