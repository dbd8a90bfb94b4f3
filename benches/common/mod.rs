//! The game's own program, timed and weighed.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;

pub struct Run {
    pub json: Value,
    pub seconds: f64,
    /// The peak, where the system tells it.
    pub megabytes: f64,
}

pub fn battlesim(folder: &Path, arguments: &str) -> Run {
    let (out, start) = (folder.join("out.json"), Instant::now());
    let mut command = Command::new(env!("CARGO_BIN_EXE_battlesim"));
    command
        .args(shlex::split(arguments).expect("closed quotes"))
        .args(["--seed", "1", "--json"])
        .current_dir(folder);
    command.stdout(fs::File::create(&out).expect("room for its JSON")).stderr(Stdio::null());
    let (mut game, mut megabytes) = (command.spawn().expect("the game runs"), f64::NAN);
    while game.try_wait().expect("the game runs").is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", game.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let peak = line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok());
        megabytes = peak.map_or(megabytes, |kilobytes| kilobytes * 1024.0 / 1e6);
        thread::sleep(Duration::from_millis(5));
    }
    let seconds = start.elapsed().as_secs_f64();
    let json = serde_json::from_slice(&fs::read(out).expect("its JSON")).expect("its JSON");
    Run { json, seconds, megabytes }
}
