//! A large class's contest with its report, beside as many built-in robots; and one script's limits.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

mod common;

use std::{fs, path::Path, process::ExitCode};

use common::{Run, battlesim};

const ENTRANTS: usize = 300;
const AIM_SECONDS: f64 = 120.0;
const AIM_MEGABYTES: f64 = 200.0;
const CAP_MEGABYTES: f64 = 128.0;

/// Full builds that can all do harm, in turn.
fn builds() -> impl Iterator<Item = [u32; 3]> {
    let with_attack =
        |attack: u32| (0..=10 - attack).map(move |speed| [attack, 10 - attack - speed, speed]);
    (2..=10).flat_map(with_attack).cycle().take(ENTRANTS)
}

/// The lessons' solutions, with many builds.
fn write_class(folder: &Path) {
    let mut solutions: Vec<_> = fs::read_dir("tests/lessons")
        .expect("the solutions")
        .flatten()
        .map(|file| file.path())
        .collect();
    solutions.sort();
    fs::create_dir(folder).expect("room for a class");
    for (number, [attack, defense, speed]) in builds().enumerate() {
        let source = fs::read_to_string(&solutions[number % solutions.len()]).expect("a solution");
        let turn = &source[source.find("fn turn").expect("its turn")..];
        let build =
            format!("fn build() {{ #{{ attack: {attack}, defense: {defense}, speed: {speed} }} }}");
        fs::write(folder.join(format!("{number}.rhai")), format!("{build}\n{turn}"))
            .expect("room for a script");
    }
}

/// In megabytes, of the hungriest script known: it copies a large array until its steps run out.
fn hungriest(folder: &Path) -> f64 {
    let copies: String = (0..90).map(|number| format!("let v{number} = a; ")).collect();
    let source = format!(
        "fn build() {{ #{{ attack: 0, defense: 0, speed: 0 }} }}
        fn hold_on(a) {{ {copies} hold_on(a) }}
        fn turn(me, foe, battle) {{ let a = []; a.pad(780, #{{ a: 1 }}); hold_on(a) }}"
    );
    fs::write(folder.join("hungry"), source).expect("room for a script");
    let arguments = "simulate robowar --left hungry --right turret:0/0/0 --battles 20 --threads 1";
    battlesim(folder, arguments).megabytes
}

fn main() -> ExitCode {
    let scratch = tempfile::tempdir().expect("a folder");
    let (folder, mut missed) = (scratch.path(), false);
    write_class(&folder.join("class"));
    let brains = ["rusher", "ranger", "tactician", "turret"].into_iter().cycle().zip(builds());
    let robots: Vec<String> =
        brains.map(|(brain, [a, d, s])| format!("{brain}:{a}/{d}/{s}")).collect();
    for rules in ["classic", "arena"] {
        let contest = |field: &str, battles: u32| {
            let flags = format!("--rules {rules} --battles {battles} --threads 2 --report report");
            battlesim(folder, &format!("tournament {field} {flags}"))
        };
        let (Run { seconds, megabytes, .. }, baseline) =
            (contest("class", 20), contest(&robots.join(" "), 20).seconds);
        println!(
            "{rules}: {seconds:.1} s (aim {AIM_SECONDS}) and {megabytes:.0} MB (aim {AIM_MEGABYTES}), {:.1} times the built-in robots' {baseline:.1} s",
            seconds / baseline
        );
        missed |= seconds > AIM_SECONDS || megabytes > AIM_MEGABYTES;
        if rules == "arena" {
            let long = contest("class", 200);
            let (time, memory) = (long.seconds / seconds, long.megabytes / megabytes);
            println!(
                "  ten times the battles: {time:.1} times the time, {memory:.2} times the memory"
            );
            missed |= time > 11.0 || memory > 1.1;
        }

        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lessons/tactician.rhai");
        fs::copy(script, folder.join("last.rhai")).expect("the last lesson's solution");
        let flags = format!("--rules {rules} --threads 1 --battles 10000");
        let run = battlesim(
            folder,
            &format!("simulate robowar --left last.rhai --right last.rhai {flags}"),
        );
        let decisions = 2.0 * run.json["rounds"].as_f64().expect("rounds");
        println!("  {:.0} decisions a second on one core", decisions / run.seconds);
    }
    let peak = hungriest(folder);
    println!("The hungriest script: {peak:.0} MB for the whole process (cap {CAP_MEGABYTES})");
    ExitCode::from(u8::from(missed || peak > CAP_MEGABYTES))
}
