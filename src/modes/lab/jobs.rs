//! What the lab has done off the frame.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    analysis::{
        lessons::{BATTLES, FIRST},
        series::{Score, Series},
    },
    brains::Robot,
    platform::{Progress, Request, on_own_threads},
    replay::Replay,
    rules::{FighterId, LineRules, Seed},
    scripting::{Fault, Script},
};

/// What became of a text when it was compiled.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    pub source: String,
    pub script: Result<Arc<Script>, Fault>,
    /// The last saved version, if that works and is another.
    pub saved: Option<Arc<Script>>,
    pub warning: Option<Fault>,
}

#[derive(Serialize, Deserialize)]
pub struct Compile {
    pub name: String,
    pub source: String,
    pub saved: Option<String>,
}

impl Request for Compile {
    type Answer = Reading;

    fn run(self, _: &Progress) -> Reading {
        let script = Script::compile(&self.name, &self.source);
        let warning = script.as_ref().ok().and_then(|script| script.warning());
        let saved = self.saved.and_then(|saved| Script::compile("Last saved", &saved).ok());
        Reading { source: self.source, script, saved, warning }
    }
}

/// The player's robot and a foe. As a request, it plays a test's battles.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sparring {
    pub rules: LineRules,
    pub robots: [Robot; 2],
}

impl Sparring {
    fn series(&self, first: Seed) -> Series {
        Series::new(self.rules.clone(), self.robots.each_ref(), first)
    }
}

impl Request for Sparring {
    /// With why the script first forfeited.
    type Answer = Option<(Score, Option<Fault>)>;

    fn run(self, progress: &Progress) -> Self::Answer {
        let series = self.series(FIRST);
        // Its three builds together then take as long as one would.
        let battles = if self.robots[1].searches() { BATTLES / 3 } else { BATTLES };
        let score = on_own_threads(|| series.score(battles, &|| progress.is_wanted()))?;
        Some((score, series.fault(&score.tally, FighterId::LEFT)))
    }
}

/// An unseen battle, to find a slip before Run does.
#[derive(Serialize, Deserialize)]
pub struct Rehearse(pub Sparring);

impl Request for Rehearse {
    type Answer = Option<Fault>;

    fn run(self, _: &Progress) -> Option<Fault> {
        let series = self.0.series(FIRST);
        series.fault(&series.battle(0), FighterId::LEFT)
    }
}

/// The battle after `played` others, from the seed `first`.
#[derive(Serialize, Deserialize)]
pub struct RecordBattle {
    pub sparring: Sparring,
    pub first: Seed,
    pub played: u64,
    pub names: [String; 2],
    /// A lesson's foe keeps its notes to itself, or they would give the answer away.
    pub is_lesson: bool,
}

impl Request for RecordBattle {
    type Answer = Replay;

    fn run(self, _: &Progress) -> Replay {
        let mut replay = self.sparring.series(self.first).replay(self.played, self.names);
        replay.notes[Series::side(FighterId::RIGHT, self.played)].take_if(|_| self.is_lesson);
        replay
    }
}
