//! Whether the Arena is balanced: a default tournament for each seed given, against every aim.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

use std::{
    collections::BTreeMap,
    env,
    process::{Command, ExitCode},
    time::Instant,
};

use battlesim::{Batch, simulate_arena};
use serde::Deserialize;

const BODIES: [&str; 3] = ["robot", "warrior", "mugwump"];

#[derive(Deserialize)]
struct Tournament {
    entrants: Vec<String>,
    score: Vec<Vec<f64>>,
    draw_rate: f64,
    median_rounds: f64,
    equilibrium: Vec<f64>,
}

fn tournament(seed: u64, entrants: &[String]) -> Tournament {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battlesim"));
    command
        .args(["tournament", "--rules", "arena", "--json", "--seed", &seed.to_string()])
        .args(entrants);
    serde_json::from_slice(&command.output().expect("the game runs").stdout).expect("its JSON")
}

/// The left's share. `seed` is turned into one that the tournament did not use.
fn score(left: &str, right: &str, battles: u64, seed: u64) -> f64 {
    let [left, right] = [left, right].map(|robot| robot.parse().expect("a robot"));
    let tally = simulate_arena(&left, &right, Batch::new(battles, !seed));
    (tally.left_wins as f64 + tally.draws as f64 / 2.0) / battles as f64
}

#[derive(Default)]
struct Report {
    missed: usize,
}

impl Report {
    fn line(&mut self, met: bool, figure: String) {
        self.missed += usize::from(!met);
        println!("  {} {figure}", if met { "met   " } else { "MISSED" });
    }

    /// Returns each build that has 5% or more of the equilibrium, and its share.
    fn equilibrium(&mut self, results: &Tournament) -> Vec<(String, f64)> {
        let mut shares = BTreeMap::<String, f64>::new();
        for (entrant, weight) in results.entrants.iter().zip(&results.equilibrium) {
            *shares.entry(entrant.split_once(':').expect("a robot").1.to_owned()).or_default() +=
                weight;
        }
        let mut builds: Vec<(String, f64)> =
            shares.into_iter().filter(|&(_, share)| share > 0.0).collect();
        builds.sort_by(|a, b| b.1.total_cmp(&a.1));
        let main = &builds[..builds.partition_point(|&(_, share)| share >= 0.05)];
        let has = |stat: usize, least: u32| {
            main.iter().any(|(build, _)| {
                build.split('/').nth(stat).and_then(|points| points.parse().ok()) >= Some(least)
            })
        };
        let list: Vec<String> =
            main.iter().map(|(build, share)| format!("{build} {:.0}%", 100.0 * share)).collect();
        self.line(
            main.len() >= 4 && has(0, 5) && has(1, 4) && has(2, 3),
            format!("Equilibrium: {}", list.join(", ")),
        );
        builds
    }

    /// Each entrant's worst opponent in the tournament, played again over fresh battles.
    fn counters(&mut self, results: &Tournament, seed: u64) {
        let confirmed = |(entrant, row): (&'_ String, &Vec<f64>)| {
            let worst =
                (0..row.len()).min_by(|&a, &b| row[a].total_cmp(&row[b])).expect("an opponent");
            (
                score(entrant, &results.entrants[worst], 2000, seed),
                format!("{entrant} against {}", results.entrants[worst]),
            )
        };
        let all: Vec<(f64, String)> =
            results.entrants.iter().zip(&results.score).map(confirmed).collect();
        for (who, prefix, limit) in [("entrant", "", 0.4), ("turret", "turret", 0.25)] {
            let (score, pair) = all
                .iter()
                .filter(|(_, pair)| pair.starts_with(prefix))
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .expect("an entrant");
            self.line(
                *score < limit,
                format!("The {who} hardest to counter scores {:.1}%: {pair}", 100.0 * score),
            );
        }
    }

    fn sides(&mut self, builds: &[(String, f64)], seed: u64) {
        let mirrors = ["rusher", "ranger", "tactician", "turret", "random"]
            .into_iter()
            .flat_map(|brain| BODIES.map(|body| format!("{brain}:{}@{body}", builds[0].0)));
        let scores: Vec<f64> = (seed..)
            .zip(mirrors)
            .map(|(seed, robot)| score(&robot, &robot, 100_000, seed))
            .collect();
        let [low, high] = [f64::min, f64::max].map(|pick| scores.iter().copied().fold(0.5, pick));
        self.line(
            low >= 0.49 && high <= 0.51,
            format!(
                "The left scores {:.1} to {:.1}% in {} mirror matches",
                100.0 * low,
                100.0 * high,
                scores.len()
            ),
        );
    }
}

/// Not an aim: how the three bodies do against each other, over a spread of builds and brains.
fn compare_bodies(seed: u64) {
    let builds = ["8/2/0", "6/0/4", "4/6/0", "4/3/3", "2/2/6", "1/6/3"];
    let entrants: Vec<String> = BODIES
        .iter()
        .flat_map(|body| {
            ["rusher", "tactician"]
                .into_iter()
                .flat_map(move |brain| builds.map(|build| format!("{brain}:{build}@{body}")))
        })
        .collect();
    let (results, each) = (tournament(seed, &entrants), entrants.len() / BODIES.len());
    for (one, other) in [(1, 0), (2, 0), (1, 2)] {
        let total: f64 = results.score[one * each..][..each]
            .iter()
            .flat_map(|row| &row[other * each..][..each])
            .sum();
        println!(
            "         The {} scores {:.0}% against the {}",
            BODIES[one],
            100.0 * total / (each * each) as f64,
            BODIES[other]
        );
    }
}

fn main() -> ExitCode {
    let mut seeds: Vec<u64> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    if seeds.is_empty() {
        seeds.push(rand::random::<u32>().into());
    }
    let mut report = Report::default();
    for seed in seeds {
        let start = Instant::now();
        let results = tournament(seed, &[]);
        println!(
            "Seed {seed}: {} entrants in {:.0} s",
            results.entrants.len(),
            start.elapsed().as_secs_f64()
        );
        let builds = report.equilibrium(&results);
        report.counters(&results, seed);
        report.line(results.draw_rate <= 0.05, format!("Draws: {:.2}%", 100.0 * results.draw_rate));
        report.line(
            (8.0..=25.0).contains(&results.median_rounds),
            format!("Median: {} rounds", results.median_rounds),
        );
        report.sides(&builds, seed);
        compare_bodies(seed);
    }
    ExitCode::from(u8::from(report.missed > 0))
}
