//! How fast the starter kits decide, beside a bare pipe echo; and a class of Python robots.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

mod common;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, ExitCode, Stdio},
    time::Instant,
};

use common::battlesim;

const RUNS: usize = 5;
const BATTLES: u32 = 5000;
const ECHOES: u32 = 50_000;
/// About that of a turn's message.
const LINE_BYTES: usize = 900;
const AIM_RATIO: f64 = 0.25;
const STUDENTS: u32 = 25;
const AIM_SECONDS: f64 = 180.0;

/// Round trips a second through `cat`, which does nothing with them.
fn echo_rate() -> f64 {
    let cat = Command::new("cat").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut cat = cat.expect("cat runs");
    let (mut input, output) = cat.stdin.take().zip(cat.stdout.take()).expect("both are piped");
    let (mut output, mut answer) = (BufReader::new(output), Vec::new());
    let (line, start) = ("x".repeat(LINE_BYTES) + "\n", Instant::now());
    for _ in 0..ECHOES {
        answer.clear();
        input
            .write_all(line.as_bytes())
            .and_then(|()| output.read_until(b'\n', &mut answer))
            .expect("an echo");
    }
    let seconds = start.elapsed().as_secs_f64();
    drop(input);
    cat.wait().expect("cat ends");
    f64::from(ECHOES) / seconds
}

/// A second, against a built-in robot, less the time that the interpreter takes to start.
fn decision_rate(folder: &Path, robot: &str) -> f64 {
    let [short, long] = [1, BATTLES].map(|battles| {
        let flags = format!("--rules arena --threads 1 --battles {battles}");
        battlesim(
            folder,
            &format!("simulate robowar --left '{robot}' --right ranger:4/4/2 {flags}"),
        )
    });
    assert_eq!(long.json["forfeits"]["left"], 0);
    let [few, many] = [&short, &long].map(|run| run.json["rounds"].as_f64().expect("rounds"));
    (many - few) / (long.seconds - short.seconds)
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// The starter, each with a build and a range of its own.
fn write_class(folder: &Path) {
    fs::create_dir(folder).expect("room for a class");
    for student in 0..STUDENTS {
        let (attack, speed) = (3 + student % 5, 1 + student % 3);
        let build =
            format!(r#""attack": {attack}, "defense": {}, "speed": {speed}"#, 10 - attack - speed);
        let source = include_str!("../assets/starters/robot.py")
            .replace(r#""attack": 6, "defense": 2, "speed": 2"#, &build)
            .replace("distance > 8", &format!("distance > {}", 2 + student % 8));
        fs::write(folder.join(format!("{student}.py")), source).expect("room for a robot");
    }
}

fn main() -> ExitCode {
    let scratch = tempfile::tempdir().expect("a folder");
    let (folder, mut missed) = (scratch.path(), false);
    for (name, robot, file) in [
        ("Rhai", "starter.rhai", "assets/templates/starter.rhai"),
        ("Python", "run:python3 robot.py", "assets/starters/robot.py"),
        ("Java", "run:java Robot.java", "assets/starters/Robot.java"),
    ] {
        fs::copy(file, folder.join(file.rsplit('/').next().unwrap_or(file))).expect("a starter");
        let (echoes, decisions) =
            (0..RUNS).map(|_| (echo_rate(), decision_rate(folder, robot))).unzip();
        let [echoes, decisions] = [echoes, decisions].map(median);
        let ratio = decisions / echoes;
        println!("{name}: {decisions:.0} decisions a second, {ratio:.2} of an echo's {echoes:.0}");
        missed |= name == "Python" && ratio < AIM_RATIO;
    }
    write_class(&folder.join("class"));
    for rules in ["classic", "arena"] {
        let run = battlesim(
            folder,
            &format!("tournament class --programs --rules {rules} --battles 100 --threads 2"),
        );
        assert_eq!(run.json["forfeits"], serde_json::json!(vec![0; STUDENTS as usize]));
        println!(
            "{STUDENTS} Python robots, {rules}: {:.0} s (aim {AIM_SECONDS}), and {:.0} MB for the game itself",
            run.seconds, run.megabytes
        );
        missed |= run.seconds > AIM_SECONDS;
    }
    ExitCode::from(u8::from(missed))
}
