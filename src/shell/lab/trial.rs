//! One script against several foes, on the same seeds, played off the frame.

use std::sync::{Arc, OnceLock};

use crate::{
    analysis::{
        lessons::{BATTLES, FIRST},
        series::{Score, Series},
    },
    brains::Robot,
    rules::{FighterId, Ruleset},
    scripting::Fault,
    shell::{Job, off_the_frame},
};

pub struct Trial {
    /// The text that was tried.
    pub source: String,
    pub matches: Arc<[Match]>,
    /// Dropping it stops the trial.
    _job: Job<()>,
}

pub struct Match {
    pub foe: Robot,
    pub series: Series,
    /// The share that the trial before this one had against the same foe.
    pub before: Option<f64>,
    result: OnceLock<(Score, Option<Fault>)>,
}

impl Match {
    pub fn score(&self) -> Option<&Score> {
        self.result.get().map(|(score, _)| score)
    }

    /// Why the script first forfeited.
    pub fn fault(&self) -> Option<&Fault> {
        self.result.get()?.1.as_ref()
    }
}

impl Trial {
    pub fn start(
        ruleset: Ruleset,
        robot: &Robot,
        foes: Vec<Robot>,
        earlier: Option<&Self>,
    ) -> Self {
        let before = |foe: &Robot| {
            Some(earlier?.matches.iter().find(|known| known.foe == *foe)?.score()?.share())
        };
        let prepare = |foe: Robot| Match {
            series: Series::new(ruleset, [robot, &foe], FIRST),
            before: before(&foe),
            foe,
            result: OnceLock::new(),
        };
        let matches: Arc<[Match]> = foes.into_iter().map(prepare).collect();
        let queue = Arc::clone(&matches);
        let job = Job::start_long(move |wanted| {
            let mut queue: Vec<&Match> = queue.iter().collect();
            // It takes longer than all the others together.
            queue.sort_by_key(|entry| entry.foe.searches());
            off_the_frame(|| {
                for entry in queue {
                    let Some(score) = entry.series.score(BATTLES, wanted) else { return };
                    entry
                        .result
                        .get_or_init(|| (score, entry.series.fault(&score.tally, FighterId::LEFT)));
                }
            });
        });
        let source = robot.script().map(|script| script.source.clone()).unwrap_or_default();
        Self { source, matches, _job: job }
    }
}
