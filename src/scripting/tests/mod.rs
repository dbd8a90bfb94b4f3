mod faults;
mod guide;
mod habits;
mod notes;
mod playing;

use std::{fs, sync::Arc};

use super::{
    sight::{Battle, Incoming, Someone, field_names},
    *,
};
use crate::{
    analysis::{self, Batch},
    battle::{self, Journal, Setup},
    brains::Robot,
    content::{self, TEMPLATES},
    replay::Replay,
    rules::{Draw, Field, FighterId, Outcome, Ruleset, Seed, arena::Body},
};

const BOTH: [Ruleset; 2] = [Ruleset::Classic, Ruleset::Arena];

/// `turn` begins on line 3.
fn source(turn: &str) -> String {
    format!(
        "fn build() {{ #{{ attack: 5, defense: 2, speed: 3 }} }}\nfn turn(me, foe, battle) {{\n{turn}\n}}\n"
    )
}

fn compile(file: &str, source: &str) -> Result<Arc<Script>, Fault> {
    crate::platform::on_own_threads(|| Script::compile(file, source))
}

fn robot(source: &str) -> Robot {
    Robot::of_script(
        compile("test.rhai", source).unwrap_or_else(|fault| panic!("{fault}\n{source}")),
    )
}

fn record(ruleset: Ruleset, robots: [&Robot; 2], seed: u64) -> Replay {
    let setup = Setup::between(ruleset, robots);
    let pool = crate::platform::thread_pool(Some(1)).unwrap();
    pool.install(|| analysis::record(&setup, Default::default(), Seed::of_battle(seed, 1)))
}

fn against(ruleset: Ruleset, source: &str, foe: &str) -> Replay {
    record(ruleset, [&robot(source), &foe.parse().unwrap()], 1)
}

fn entries(replay: &Replay) -> &[Entry] {
    &replay.notes[0].as_ref().unwrap().rounds
}
