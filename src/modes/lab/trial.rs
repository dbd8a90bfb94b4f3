//! One script against several foes, on the same seeds, a foe at a time.

use super::jobs::Sparring;
use crate::{
    analysis::series::Score, brains::Robot, platform::Job, rules::LineRules, scripting::Fault,
};

pub struct Trial {
    /// The text that was tried.
    pub source: String,
    pub matches: Vec<Match>,
}

pub struct Match {
    pub sparring: Sparring,
    /// The share that the trial before this one had against the same foe.
    pub before: Option<f64>,
    job: Option<Job<Sparring>>,
}

impl Match {
    pub fn foe(&self) -> &Robot {
        &self.sparring.robots[1]
    }

    pub fn score(&self) -> Option<&Score> {
        Some(&self.job.as_ref()?.answer()?.as_ref()?.0)
    }

    /// Why the script first forfeited.
    pub fn fault(&self) -> Option<&Fault> {
        self.job.as_ref()?.answer()?.as_ref()?.1.as_ref()
    }
}

impl Trial {
    pub fn new(rules: &LineRules, robot: &Robot, foes: Vec<Robot>, earlier: Option<&Self>) -> Self {
        let before = |foe: &Robot| {
            Some(earlier?.matches.iter().find(|known| known.foe() == foe)?.score()?.share())
        };
        let prepare = |foe: Robot| Match {
            before: before(&foe),
            sparring: Sparring { rules: rules.clone(), robots: [robot.clone(), foe] },
            job: None,
        };
        let source = robot.script().map(|script| script.source.clone()).unwrap_or_default();
        Self { source, matches: foes.into_iter().map(prepare).collect() }
    }

    pub fn is_done(&self) -> bool {
        self.matches.iter().all(|entry| entry.score().is_some())
    }

    /// Starts on the next foe when the last is done. Returns whether any is left to finish.
    pub fn go_on(&mut self) -> bool {
        let waiting = self.matches.iter_mut().filter(|entry| entry.score().is_none());
        // One that searches takes longer than all the others together.
        let Some(next) = waiting.min_by_key(|entry| entry.foe().searches()) else { return false };
        next.job.get_or_insert_with(|| Job::start(next.sparring.clone()));
        true
    }
}
