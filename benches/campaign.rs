//! Whether the campaign is balanced: 200 runs of each player for each seed given, against every aim.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

use std::{
    collections::BTreeMap,
    env,
    ops::RangeInclusive,
    process::{Command, ExitCode},
    time::Instant,
};

use serde::Deserialize;

const RUNS: u32 = 200;
/// Each player, and the percentage of runs that it should win.
const AIMS: [(&str, RangeInclusive<f64>); 13] = [
    ("--policy expert", 60.0..=90.0),
    ("--policy greedy", 0.0..=20.0),
    ("--policy random", 0.0..=2.0),
    ("--policy expert --difficulty easy", 90.0..=100.0),
    ("--policy greedy --difficulty easy", 35.0..=100.0),
    ("--policy random --difficulty easy", 0.0..=10.0),
    ("--policy expert --difficulty hard", 25.0..=70.0),
    ("--policy expert --school blade", 15.0..=90.0),
    ("--policy expert --school shield", 15.0..=90.0),
    ("--policy expert --school tricks", 15.0..=90.0),
    ("--policy expert --school ranger", 15.0..=90.0),
    ("--policy expert --school luck", 15.0..=90.0),
    // The baseline, which every school must beat.
    ("--policy expert --school none", 0.0..=15.0),
];

#[derive(Deserialize)]
struct Report {
    wins: u32,
    fights: u32,
    rounds: u32,
    actions: BTreeMap<String, u32>,
}

/// Prints a line, and returns whether it met its aim.
fn measure(seed: u64, player: &str, aim: RangeInclusive<f64>) -> bool {
    let (mut command, start) = (Command::new(env!("CARGO_BIN_EXE_battlesim")), Instant::now());
    command
        .args(format!("simulate campaign --json --runs {RUNS} --seed {seed} {player}").split(' '));
    let mut report: Report =
        serde_json::from_slice(&command.output().expect("the game runs").stdout).expect("its JSON");
    let orders: u32 = report.actions.values().sum();
    // The stricter count: of the dice that were spent.
    report.actions.retain(|name, _| name != "reroll" && name != "keep");
    let (favourite, times) =
        report.actions.iter().max_by_key(|&(_, times)| times).expect("an action");
    let share = 100.0 * f64::from(*times) / f64::from(report.actions.values().sum::<u32>());
    let won = 100.0 * f64::from(report.wins) / f64::from(RUNS);
    let met = aim.contains(&won) && (player != AIMS[0].0 || share <= 50.0);
    println!(
        "  {} {player:<34} {won:>5.1}% (aim {aim:?}), {favourite} {share:.0}%, {:.1} rounds a fight, {} orders a run, {:.1} s",
        if met { "met   " } else { "MISSED" },
        f64::from(report.rounds) / f64::from(report.fights),
        orders / RUNS,
        start.elapsed().as_secs_f64(),
    );
    met
}

fn main() -> ExitCode {
    let given: Vec<u64> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    let mut missed = 0;
    for seed in if given.is_empty() { vec![9003, 9004] } else { given } {
        println!("Seed {seed}");
        missed +=
            AIMS.into_iter().filter(|(player, aim)| !measure(seed, player, aim.clone())).count();
    }
    ExitCode::from(u8::from(missed > 0))
}
