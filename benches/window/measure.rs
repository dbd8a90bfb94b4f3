//! The measurements.

use std::{
    env, fs, thread,
    time::{Duration, Instant},
};

use crate::game::{GOLD, Game, Launch, PROBE};

pub const PARTS: [(&str, fn()); 5] =
    [("start", start), ("battle", battle), ("pause", pause), ("history", history), ("soak", soak)];
/// Set for the copy of this program that is the baseline.
pub const BE_BLANK: &str = "BATTLESIM_BENCH_BLANK";
const NO_HINTS: &str =
    "hints_done = ['duel', 'workshop', 'watch', 'pilot', 'arena', 'arena-workshop']";

fn blank() -> Game {
    Launch {
        program: env::current_exe().unwrap(),
        variables: vec![(BE_BLANK, "1")],
        ..Launch::default()
    }
    .spawn()
}

fn game(speed: &str) -> Launch {
    Launch { settings: format!("animation_speed = '{speed}'\n{NO_HINTS}"), ..Launch::default() }
}

fn report(what: &str, unit: &str, game: f64, blank: f64) {
    println!("{what:<34}{game:>7.1} {unit}, blank {blank:>6.1} {unit}: {:.2}x", game / blank);
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Judged from outside, by the screen's own pixels.
fn milliseconds_to_first_frame(game: &mut Game) -> f64 {
    game.wait_until("first frame", |game| (game.screen.pixel(PROBE) == GOLD).then_some(()));
    game.started.elapsed().as_secs_f64() * 1000.0
}

fn start() {
    let pair = |_| {
        let ours = milliseconds_to_first_frame(&mut game("1x").spawn());
        (ours, milliseconds_to_first_frame(&mut blank()))
    };
    let (ours, theirs) = (0..5).map(pair).unzip();
    report("First usable frame", "ms", median(ours), median(theirs));
}

/// The mean over 15 seconds, while `play` keeps things going.
fn frame_milliseconds(game: &mut Game, play: impl Fn(&mut Game)) -> f64 {
    thread::sleep(Duration::from_secs(2));
    let ([seconds, frames, _], began) = (game.vitals(), Instant::now());
    while began.elapsed().as_secs() < 15 {
        play(game);
        thread::sleep(Duration::from_millis(50));
    }
    let [later, more, _] = game.vitals();
    1000.0 * (later - seconds) / (more - frames)
}

fn megabytes(game: &Game, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", game.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

fn keep_fighting(game: &mut Game) {
    for (control, key) in [("Battle again", "y"), ("Trusty Sword", "1")] {
        if game.control(control).is_some() {
            game.press(key);
        }
    }
}

fn leave(game: &mut Game) {
    game.press("Escape");
    game.wait_until("a way out", |game| {
        game.control("Leave battle")
            .map(|_| game.click("Leave battle"))
            .or(game.control("ROBOWAR").map(drop))
    });
}

/// Each game's frame time, and the peak memory over them all.
fn each_battle() -> [f64; 4] {
    let mut game = game("2x").start();
    game.click("The Duel");
    let duel = frame_milliseconds(&mut game, keep_fighting);
    leave(&mut game);
    game.click("ROBOWAR");
    game.click("Watch");
    game.click("Show or hide the log");
    let robots = frame_milliseconds(&mut game, keep_fighting);
    leave(&mut game);
    game.click("The Arena");
    game.click("Fight");
    [duel, robots, frame_milliseconds(&mut game, keep_fighting), megabytes(&game, "VmHWM")]
}

/// A fight with three foes, each turn of which is given up.
fn campaign() -> [f64; 2] {
    let files = vec![("run.json", include_str!("../../tests/formats/run-1-fight.json").into())];
    let mut game = Launch { files, ..game("1x") }.start();
    game.click("Continue");
    let give_up =
        |game: &mut Game| game.control("End turn").into_iter().for_each(|_| game.press("e"));
    [frame_milliseconds(&mut game, give_up), megabytes(&game, "VmHWM")]
}

/// Turn and turn about, since a shared machine's speed drifts.
fn battle() {
    let baseline = || {
        let mut blank = blank();
        let frame = frame_milliseconds(&mut blank, |_| ());
        let memory = megabytes(&blank, "VmHWM");
        [frame, frame, frame, memory, frame, memory]
    };
    let runs: Vec<_> =
        (0..3).map(|_| ([&each_battle()[..], &campaign()].concat(), baseline())).collect();
    let rows = [
        ("Frame time, duel", "ms"),
        ("Frame time, robots", "ms"),
        ("Frame time, Arena", "ms"),
        ("Peak memory", "MB"),
        ("Frame time, campaign", "ms"),
        ("Peak memory, campaign", "MB"),
    ];
    for (row, (what, unit)) in rows.into_iter().enumerate() {
        let (ours, theirs) = runs.iter().map(|(ours, theirs)| (ours[row], theirs[row])).unzip();
        report(what, unit, median(ours), median(theirs));
    }
}

fn pause() {
    let mut game = game("1x").start();
    game.click("ROBOWAR");
    game.click("Watch");
    for (what, control) in
        [("Held between rounds", "Play or pause"), ("Paused", "Pause or leave the battle")]
    {
        game.click(control);
        thread::sleep(Duration::from_secs(5));
        // User and system time, in hundredths of a second.
        let ticks = || {
            let stat = fs::read_to_string(format!("/proc/{}/stat", game.id())).unwrap();
            stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>()
        };
        let before = ticks();
        thread::sleep(Duration::from_secs(10));
        println!("{what:<34}{:>7.1} % of a core", (ticks() - before) / 10.0);
    }
}

/// From the click until the first page can be pressed.
fn history() {
    let open_with = |replays: u32| {
        let mut game = game("1x").start();
        let record = format!("simulate duel --seed 1 --battles {replays} --record");
        let mut command = game.screen.command(env!("CARGO_BIN_EXE_battlesim"));
        assert!(
            command
                .args(record.split(' '))
                .arg(game.home().join("replays"))
                .output()
                .unwrap()
                .status
                .success()
        );
        let open = |_| {
            game.click("More");
            let place = game.wait_for_control("History");
            game.screen.xdotool(&format!("mousemove {place} sleep 0.7"));
            let clicked = Instant::now();
            game.screen.xdotool("mousedown 1 mouseup 1");
            game.wait_for_control("Replay 8");
            let milliseconds = clicked.elapsed().as_secs_f64() * 1000.0;
            game.press("Escape");
            milliseconds
        };
        median((0..7).map(open).collect())
    };
    let [few, many] = [10, 10_000].map(open_with);
    println!(
        "{:<34}{many:>7.1} ms, of 10 {few:>6.1} ms: {:.2}x",
        "History of 10,000 replays",
        many / few
    );
}

/// Ten duels, then ten robot battles, and so on. The first of each ten is at 4x, so that effects
/// have their chance to pile up; the rest are instant.
fn soak() {
    let mut game = game("instant").start();
    for battle in 1..=200 {
        let robots = (battle - 1) / 10 % 2 == 1;
        let entrance: &[&str] = if robots { &["ROBOWAR", "Watch"] } else { &["The Duel"] };
        let first_of_ten = battle % 10 == 1;
        for control in if first_of_ten { entrance } else { &["Battle again"] } {
            game.click(control);
        }
        game.wait_until("a new battle", |game| game.control("Pause or leave the battle"));
        if first_of_ten {
            game.press("s s s s");
        }
        game.fight_with("Trusty Sword");
        if first_of_ten {
            game.press("s");
        }
        if battle % 10 == 0 {
            game.click("Main menu");
            game.wait_for_control("The Duel");
        }
        if battle == 20 || battle % 100 == 0 {
            thread::sleep(Duration::from_secs(3));
            println!(
                "After {battle:>3} battles: {} entities, {:.1} MB",
                game.vitals()[2],
                megabytes(&game, "VmRSS")
            );
        }
    }
}
