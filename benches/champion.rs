//! The champion against every aim in `docs/champion.md`: `[TRIAL...] [SEED] [SCRIPT...]`.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    battlesim::training::run_trials(&env::args().skip(1).collect::<Vec<_>>())
}
