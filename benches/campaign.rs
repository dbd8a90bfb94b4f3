//! Whether the campaign is balanced: 200 runs of each player, hero and school, against every aim.
//! Then whether any gear is idle and whether any pair answers everything.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

use std::{
    collections::BTreeMap,
    env,
    ops::RangeInclusive,
    process::{Command, ExitCode},
    time::Instant,
};

use serde::{Deserialize, de::DeserializeOwned};

const RUNS: u32 = 200;
/// For each piece by itself, which only ranks it and counts its uses.
const RUNS_ALONE: u32 = 40;
/// The percentage of fights that the expert may win unhurt, with any pair of gear.
const MOST_UNHURT: f64 = 70.0;
const LEAST_USES_A_FIGHT: f64 = 0.25;
/// So many of the pieces that spare the expert most are tried in every pair.
const LIKELIEST: usize = 9;
/// Each player, and the percentage of runs that it should win.
const AIMS: [(&str, RangeInclusive<f64>); 6] = [
    ("--policy random", 0.0..=2.0),
    ("--policy expert --difficulty easy", 90.0..=100.0),
    ("--policy greedy --difficulty easy", 35.0..=100.0),
    ("--policy random --difficulty easy", 0.0..=10.0),
    ("--policy expert --difficulty hard", 25.0..=70.0),
    // The baseline, which every school must beat.
    ("--policy expert --school none", 0.0..=15.0),
];
const HEROES: [&str; 4] = ["warrior", "archer", "deserter", "mugwump"];
const SCHOOLS: [&str; 5] = ["blade", "shield", "tricks", "ranger", "luck"];

#[derive(Deserialize)]
struct Report {
    runs: u32,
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
struct Compendium {
    gear: Vec<Gear>,
}

#[derive(Deserialize)]
struct Gear {
    id: String,
    kind: String,
    hero: Option<String>,
}

fn ask<T: DeserializeOwned>(arguments: &str) -> T {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battlesim"));
    let output = command.args(arguments.split(' ')).arg("--json").output().expect("the game runs");
    serde_json::from_slice(&output.stdout).expect("its JSON")
}

impl Report {
    fn won(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.runs)
    }

    fn unhurt(&self) -> f64 {
        100.0 * f64::from(self.unhurt) / f64::from(self.fights)
    }
}

struct Bench {
    seed: u64,
    missed: usize,
}

impl Bench {
    fn play(&self, runs: u32, player: &str) -> Report {
        ask(&format!("simulate campaign --runs {runs} --seed {} {player}", self.seed))
    }

    fn tell(&mut self, met: bool, line: String) {
        println!("  {} {line}", if met { "met   " } else { "MISSED" });
        self.missed += usize::from(!met);
    }

    /// Returns the percentage that it won.
    fn measure(&mut self, player: &str, aim: RangeInclusive<f64>) -> f64 {
        let start = Instant::now();
        let mut report = self.play(RUNS, player);
        let orders: u32 = report.actions.values().sum();
        // The stricter count: of the dice that were spent.
        report.actions.retain(|name, _| name != "reroll" && name != "keep");
        let (favourite, times) =
            report.actions.iter().max_by_key(|&(_, times)| times).expect("an action");
        let share = 100.0 * f64::from(*times) / f64::from(report.actions.values().sum::<u32>());
        let won = report.won();
        self.tell(aim.contains(&won) && (!player.ends_with("--level 0") || share <= 50.0), format!(
            "{player:<44} {won:>5.1}% (aim {aim:?}), {:.0}% unhurt, {favourite} {share:.0}%, {:.1} rounds a fight, {} orders a run, {:.1} s",
            report.unhurt(),
            f64::from(report.rounds) / f64::from(report.fights),
            orders / RUNS,
            start.elapsed().as_secs_f64(),
        ));
        won
    }

    fn measure_players(&mut self) {
        AIMS.into_iter().for_each(|(player, aim)| _ = self.measure(player, aim));
        for hero in HEROES {
            let expert = |more: &str| format!("--policy expert --hero {hero} {more}");
            let foot = self
                .measure(&expert("--level 0"), if hero == HEROES[0] { 75.0 } else { 70.0 }..=92.0);
            let top = self.measure(&expert("--level 10"), 10.0..=35.0);
            self.measure(&expert("--level 5"), top..=foot);
            self.measure(&expert("--kit 2"), 60.0..=95.0);
            self.measure(&format!("--policy greedy --hero {hero}"), 0.0..=20.0);
            let schools =
                SCHOOLS.map(|it| self.measure(&expert(&format!("--school {it}")), 15.0..=92.0));
            let [worst, best] =
                [f64::min, f64::max].map(|pick| schools.into_iter().reduce(pick).unwrap_or(0.0));
            self.tell(
                2.0 * worst >= best,
                format!("the worst school wins {:.2} as often as the best", worst / best),
            );
        }
    }

    /// Returns the percentage of fights that were won unhurt.
    fn measure_with(&mut self, runs: u32, hero: &str, ids: &str, is_action: bool) -> f64 {
        let report = self.play(runs, &format!("--policy expert --hero {hero} --gear {ids}"));
        let uses = is_action
            .then(|| f64::from(report.carried[ids].uses) / f64::from(report.carried[ids].fights));
        let met =
            report.unhurt() <= MOST_UNHURT && uses.is_none_or(|uses| uses >= LEAST_USES_A_FIGHT);
        let uses = uses.map(|uses| format!(", {uses:.2} uses a fight")).unwrap_or_default();
        self.tell(
            met,
            format!("{ids:<22} {:>5.1}% won, {:.1}% unhurt{uses}", report.won(), report.unhurt()),
        );
        report.unhurt()
    }

    fn measure_gear(&mut self) {
        let Compendium { gear } = ask("compendium");
        let mut alone: Vec<(f64, &str)> = Vec::new();
        for Gear { id, kind, hero } in &gear {
            let hero = hero.as_deref().unwrap_or(HEROES[0]);
            let unhurt = self.measure_with(RUNS_ALONE, hero, id, kind == "action");
            alone.extend((hero == HEROES[0]).then_some((unhurt, id.as_str())));
        }
        alone.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.measure_with(RUNS, HEROES[0], "hook,comet", false);
        for (index, (_, first)) in alone[..LIKELIEST].iter().enumerate() {
            for (_, second) in &alone[index + 1..LIKELIEST] {
                self.measure_with(RUNS, HEROES[0], &format!("{first},{second}"), false);
            }
        }
    }
}

fn main() -> ExitCode {
    let seed = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(9005);
    let mut bench = Bench { seed, missed: 0 };
    println!("Players, on seed {seed}");
    bench.measure_players();
    println!("Gear");
    bench.measure_gear();
    ExitCode::from(u8::from(bench.missed > 0))
}
