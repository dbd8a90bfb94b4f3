//! Whether the campaign is balanced: 200 runs of each player for each seed given, against every aim.
//! Then, on the first seed, whether any gear is idle and whether any pair answers everything.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

use std::{
    collections::BTreeMap,
    env,
    ops::RangeInclusive,
    process::{Command, ExitCode},
    time::Instant,
};

use serde::{Deserialize, de::IgnoredAny};

const RUNS: u32 = 200;
/// The percentage of fights that the expert may win unhurt, with any pair of gear.
const MOST_UNHURT: f64 = 70.0;
const LEAST_USES_A_FIGHT: f64 = 0.25;
/// So many of the pieces that spare the expert most are tried in every pair.
const LIKELIEST: usize = 9;
/// Each player, and the percentage of runs that it should win.
const AIMS: [(&str, RangeInclusive<f64>); 13] = [
    ("--policy expert", 75.0..=92.0),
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
    unhurt: u32,
    rounds: u32,
    actions: BTreeMap<String, u32>,
    carried: BTreeMap<String, Carried>,
}

#[derive(Deserialize)]
struct Carried {
    fights: u32,
    uses: u32,
}

#[derive(Deserialize)]
struct Armoury {
    gear: Vec<Gear>,
}

#[derive(Deserialize)]
struct Gear {
    id: String,
    action: Option<IgnoredAny>,
}

impl Report {
    fn of(seed: u64, player: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_battlesim"));
        command.args(
            format!("simulate campaign --json --runs {RUNS} --seed {seed} {player}").split(' '),
        );
        serde_json::from_slice(&command.output().expect("the game runs").stdout).expect("its JSON")
    }

    fn won(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(RUNS)
    }

    fn unhurt(&self) -> f64 {
        100.0 * f64::from(self.unhurt) / f64::from(self.fights)
    }
}

fn verdict(met: bool) -> &'static str {
    if met { "met   " } else { "MISSED" }
}

/// Prints a line for each piece and each likely pair, and returns how many missed their aim.
fn measure_gear(seed: u64) -> usize {
    let Armoury { gear } =
        toml::from_str(include_str!("../assets/campaign/gear.toml")).expect("the gear");
    let mut missed = 0;
    let mut unhurt_with = |ids: &str, action: Option<&str>| {
        let report = Report::of(seed, &format!("--policy expert --gear {ids}"));
        let uses = action
            .map(|id| f64::from(report.carried[id].uses) / f64::from(report.carried[id].fights));
        let met =
            report.unhurt() <= MOST_UNHURT && uses.is_none_or(|uses| uses >= LEAST_USES_A_FIGHT);
        let uses = uses.map(|uses| format!(", {uses:.2} uses a fight")).unwrap_or_default();
        println!(
            "  {} {ids:<18} {:>5.1}% won, {:.1}% unhurt{uses}",
            verdict(met),
            report.won(),
            report.unhurt()
        );
        missed += usize::from(!met);
        report.unhurt()
    };
    let mut alone: Vec<(f64, &str)> = gear
        .iter()
        .map(|Gear { id, action }| (unhurt_with(id, action.map(|_| id.as_str())), id.as_str()))
        .collect();
    alone.sort_by(|a, b| b.0.total_cmp(&a.0));
    unhurt_with("hook,comet", None);
    for (index, (_, first)) in alone[..LIKELIEST].iter().enumerate() {
        for (_, second) in &alone[index + 1..LIKELIEST] {
            unhurt_with(&format!("{first},{second}"), None);
        }
    }
    missed
}

/// Prints a line, and returns whether it met its aim.
fn measure(seed: u64, player: &str, aim: RangeInclusive<f64>) -> bool {
    let start = Instant::now();
    let mut report = Report::of(seed, player);
    let orders: u32 = report.actions.values().sum();
    // The stricter count: of the dice that were spent.
    report.actions.retain(|name, _| name != "reroll" && name != "keep");
    let (favourite, times) =
        report.actions.iter().max_by_key(|&(_, times)| times).expect("an action");
    let share = 100.0 * f64::from(*times) / f64::from(report.actions.values().sum::<u32>());
    let won = report.won();
    let met = aim.contains(&won) && (player != AIMS[0].0 || share <= 50.0);
    println!(
        "  {} {player:<34} {won:>5.1}% (aim {aim:?}), {:.0}% unhurt, {favourite} {share:.0}%, {:.1} rounds a fight, {} orders a run, {:.1} s",
        verdict(met),
        report.unhurt(),
        f64::from(report.rounds) / f64::from(report.fights),
        orders / RUNS,
        start.elapsed().as_secs_f64(),
    );
    met
}

fn main() -> ExitCode {
    let given: Vec<u64> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    let mut missed = 0;
    let seeds = if given.is_empty() { vec![9003, 9004] } else { given };
    for &seed in &seeds {
        println!("Seed {seed}");
        missed +=
            AIMS.into_iter().filter(|(player, aim)| !measure(seed, player, aim.clone())).count();
    }
    println!("Gear, on seed {}", seeds[0]);
    missed += measure_gear(seeds[0]);
    ExitCode::from(u8::from(missed > 0))
}
