//! The champion's trials. Each prints its figures, and says whether they meet their aims.

mod balance;
mod coach;
mod report;
mod strength;

use std::{path::PathBuf, process::ExitCode};

use report::Report;

type Trial = fn(&mut Report);

const TRIALS: [(&str, Trial); 8] = [
    ("foes", strength::against_known_foes),
    ("time", strength::time),
    ("classic", strength::under_the_classic_rules),
    ("house", strength::under_other_numbers),
    ("coach", coach::calibration),
    ("gauntlet", balance::gauntlet),
    ("builds", balance::builds_and_bodies),
    ("attack", strength::against_a_best_response),
];

/// The `arguments` are trials to run (or else all), a seed, and more scripts for it to meet.
pub fn run_trials(arguments: &[String]) -> ExitCode {
    let seed = arguments.iter().find_map(|argument| argument.parse().ok());
    let scripts =
        arguments.iter().filter(|argument| argument.ends_with(".rhai")).map(PathBuf::from);
    let mut report = Report::new(seed.unwrap_or(rand::random::<u32>().into()), scripts.collect());
    let is_named = |name: &str| arguments.iter().any(|argument| argument == name);
    let runs_all = !TRIALS.iter().any(|(name, _)| is_named(name));
    for (name, trial) in TRIALS.into_iter().filter(|(name, _)| runs_all || is_named(name)) {
        println!("{name}, with seed {}", report.seed);
        trial(&mut report);
    }
    ExitCode::from(u8::from(report.has_missed))
}
