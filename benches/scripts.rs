//! A class's tournament: 30 scripts like the lessons' solutions, beside 30 built-in robots.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

use std::{
    fs,
    path::Path,
    process::{Command, ExitCode, Stdio},
    time::Instant,
};

use serde_json::Value;

const ENTRANTS: usize = 30;
const AIM_SECONDS: f64 = 30.0;
const CAP_MEGABYTES: f64 = 128.0;
const BUILDS: [[u32; 3]; 4] = [[5, 3, 2], [2, 4, 4], [6, 1, 3], [4, 4, 2]];

/// Its JSON, and its seconds.
fn battlesim(folder: &Path, arguments: &str) -> (Value, f64) {
    let (mut command, start) = (Command::new(env!("CARGO_BIN_EXE_battlesim")), Instant::now());
    let output = command
        .args(arguments.split(' '))
        .args(["--seed", "1", "--json"])
        .current_dir(folder)
        .output();
    (
        serde_json::from_slice(&output.expect("the game runs").stdout).expect("its JSON"),
        start.elapsed().as_secs_f64(),
    )
}

/// Each solution with several builds.
fn write_class(folder: &Path) {
    let mut solutions: Vec<_> = fs::read_dir("tests/lessons")
        .expect("the solutions")
        .flatten()
        .map(|file| file.path())
        .collect();
    solutions.sort();
    for number in 0..ENTRANTS {
        let source = fs::read_to_string(&solutions[number % solutions.len()]).expect("a solution");
        let [attack, defense, speed] = BUILDS[number / solutions.len()];
        let turn = &source[source.find("fn turn").expect("its turn")..];
        let build =
            format!("fn build() {{ #{{ attack: {attack}, defense: {defense}, speed: {speed} }} }}");
        fs::write(folder.join(format!("{number}.rhai")), format!("{build}\n{turn}"))
            .expect("room for a script");
    }
}

/// In megabytes, of the hungriest script known: it copies a large array until its steps run out.
fn peak_memory(folder: &Path) -> Option<f64> {
    let copies: String = (0..90).map(|number| format!("let v{number} = a; ")).collect();
    let source = format!(
        "fn build() {{ #{{ attack: 0, defense: 0, speed: 0 }} }}
        fn hold_on(a) {{ {copies} hold_on(a) }}
        fn turn(me, foe, battle) {{ let a = []; a.pad(780, #{{ a: 1 }}); hold_on(a) }}"
    );
    fs::write(folder.join("hungry"), source).ok()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_battlesim"));
    command.args(
        "simulate robowar --left hungry --right turret:0/0/0 --battles 20 --threads 1 --seed 1"
            .split(' '),
    );
    let mut game =
        command.current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    let mut peak = None;
    while game.try_wait().ok()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", game.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak =
            line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok()).or(peak);
    }
    peak.map(|kilobytes| kilobytes * 1024.0 / 1e6)
}

fn main() -> ExitCode {
    let class = tempfile::tempdir().expect("a folder");
    write_class(class.path());
    let brains = ["rusher", "ranger", "tactician", "turret"].into_iter().cycle().zip(0..ENTRANTS);
    let robots: Vec<String> = brains
        .map(|(brain, number)| {
            let [attack, defense, speed] = BUILDS[number / 8];
            format!("{brain}:{attack}/{defense}/{speed}")
        })
        .collect();
    let mut missed = false;
    for rules in ["classic", "arena"] {
        let tournament = |field: &str| {
            battlesim(class.path(), &format!("tournament {field} --rules {rules} --threads 2"))
        };
        let ((result, seconds), (_, baseline)) = (tournament("."), tournament(&robots.join(" ")));
        let forfeits: u64 =
            result["forfeits"].as_array().expect("forfeits").iter().filter_map(Value::as_u64).sum();
        println!(
            "{rules}: {seconds:.1} s (aim {AIM_SECONDS}), {:.0} times the built-in robots' {baseline:.2} s, {forfeits} forfeits",
            seconds / baseline
        );
        missed |= seconds > AIM_SECONDS;

        // The last lesson's solution against itself. Each round is two decisions.
        let (result, seconds) = battlesim(
            class.path(),
            &format!(
                "simulate robowar --left 7.rhai --right 7.rhai --rules {rules} --threads 1 --battles 10000"
            ),
        );
        println!(
            "  {:.0} decisions a second on one core",
            2.0 * result["rounds"].as_f64().expect("rounds") / seconds
        );
    }
    if let Some(peak) = peak_memory(class.path()) {
        println!("The hungriest script: {peak:.0} MB for the whole process (cap {CAP_MEGABYTES})");
        missed |= peak > CAP_MEGABYTES;
    }
    ExitCode::from(u8::from(missed))
}
