use std::{fs, path::Path};

use assert_cmd::{Command, assert::Assert};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{battlesim, json, stdout};

/// Format version 1, which must open in every later release.
const DUEL: &str = "tests/formats/replay-1-duel.json";
const ROBOWAR: &str = "tests/formats/replay-1-robowar.json";
const HOUSE_RULES: &str = "tests/formats/replay-1-house-rules.json";

fn on(arguments: &str, bytes: impl AsRef<[u8]>) -> Assert {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a friend’s battle.json");
    fs::write(&path, bytes).unwrap();
    battlesim(arguments).arg(path).assert()
}

#[track_caller]
fn assert_says(run: Assert, code: i32, words: &str) {
    let run = run.code(code);
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(message.contains(words) && message.len() < 500, "{words}: {message}");
}

fn altered(file: &str, pointer: &str, value: Value) -> String {
    let mut replay: Value = serde_json::from_str(&fs::read_to_string(file).unwrap()).unwrap();
    assert_ne!(std::mem::replace(replay.pointer_mut(pointer).unwrap(), value.clone()), value);
    replay.to_string()
}

fn recording(arguments: &str, folder: &Path) -> Command {
    let mut command = battlesim(&format!("simulate {arguments} --json --record"));
    command.arg(folder);
    command
}

#[test]
fn version_1_files_verify_and_review() {
    for (file, classic) in [(DUEL, true), (ROBOWAR, true), (HOUSE_RULES, false)] {
        let verdict = json(&format!("replay verify {file}"));
        assert_eq!((&verdict["agrees"], &verdict["classic"]), (&json!(true), &json!(classic)));
    }
    for file in [DUEL, HOUSE_RULES] {
        let review = json(&format!("replay review {file}"));
        let [start, luck, choices, result] =
            ["start", "luck", "choices", "result"].map(|field| review[field].as_f64().unwrap());
        assert!((start + luck + choices - result).abs() < 1e-9 && choices < 0.0, "{review}");
    }
    assert!(
        stdout(&mut battlesim(&format!("replay review {DUEL}")))
            .contains("the sword averages 4.05 a try")
    );
    assert_says(battlesim(&format!("replay review {ROBOWAR}")).assert(), 2, "only a duel");
}

#[test]
fn a_review_starts_from_the_odds_of_the_rolled_hit_points() {
    let replay: Value = serde_json::from_str(&fs::read_to_string(DUEL).unwrap()).unwrap();
    let [warrior, mugwump] = [0, 1].map(|side| &replay["opening"][side]["roll"]["total"]);
    let odds =
        json(&format!("odds --warrior {warrior} --mugwump {mugwump} --mugwump-max {mugwump}"));
    assert_eq!(json(&format!("replay review {DUEL}"))["start"], odds["win"]);
}

#[test]
fn recorded_battles_are_the_ones_counted_and_overwrite_nothing() {
    let folder = TempDir::new().unwrap();
    let record = |arguments: &str| -> Value {
        serde_json::from_str(&stdout(&mut recording(
            &format!("{arguments} --battles 6 --seed 4"),
            folder.path(),
        )))
        .unwrap()
    };
    record("duel --policy optimal");
    let runs = [
        "duel --policy optimal",
        "duel --policy shield",
        "robowar --left random:4/3/3 --right ranger:5/3/2",
    ];
    let counted: u64 = runs.map(|run| record(run)["rounds"].as_u64().unwrap()).iter().sum();

    let rounds = fs::read_dir(folder.path()).unwrap().map(|entry| {
        let verdict = stdout(battlesim("replay verify --json").arg(entry.unwrap().path()));
        serde_json::from_str::<Value>(&verdict).unwrap()["rounds"].as_u64().unwrap()
    });
    assert_eq!(
        rounds.fold((0, 0), |(files, sum), rounds| (files + 1, sum + rounds)),
        (18, counted)
    );
    assert_says(recording("duel", Path::new(DUEL)).assert(), 2, "not a folder");
}

#[test]
fn a_changed_roll_order_or_result_exits_1_naming_its_round() {
    let changes = [
        (DUEL, "/opening/1/roll/faces/0", json!(11), "before round 1"),
        (
            DUEL,
            "/rounds/2/events/0/rolls/0",
            json!(11),
            "round 3 does not agree: events[0].rolls[0] has 11",
        ),
        (
            DUEL,
            "/rounds/1/orders/0",
            json!(null),
            "round 2 does not agree: the left fighter's order is missing",
        ),
        (ROBOWAR, "/rounds/0/orders/0", json!({ "move": 2 }), "round 1 "),
        (ROBOWAR, "/rounds/1/orders/1", json!({ "move": 9 }), "round 2 "),
        (ROBOWAR, "/rounds/3/events/0/hit_points/current", json!(1), "round 4 "),
    ];
    for (file, pointer, value, words) in changes {
        assert_says(on("replay verify", altered(file, pointer, value)), 1, words);
    }
    let text = fs::read_to_string(DUEL).unwrap();
    let stolen = text.replace(r#"{"victory":"right"}"#, r#"{"victory":"left"}"#);
    assert_says(on("replay verify", &stolen), 1, "outcome.victory has \"left\"");
    assert_says(on("replay review", &stolen), 1, "does not agree");
}

#[test]
fn what_is_no_replay_is_refused_by_every_way_in() {
    let text = fs::read_to_string(DUEL).unwrap();
    let files = [
        (String::new(), "it is empty"),
        (text[..text.len() / 2].to_owned(), "cut off"),
        ("{\"rounds\": []}".into(), "not a replay"),
        ("[1, 2]".into(), "not a replay"),
        ("\u{89}PNG\0".into(), "not JSON"),
        (altered(DUEL, "/version", json!(2)), "newer game: its version is 2"),
        (altered(DUEL, "/rules_version", json!(3)), "newer game: its rules_version is 3"),
        (altered(DUEL, "/rules/mugwump/actions/0/weight", json!(1)), "weights total 26"),
        (altered(DUEL, "/seed", json!("x".repeat(9000))), "damaged: a seed is"),
        (
            altered(DUEL, "/rounds/0/events/0/event", json!("x".repeat(9000))),
            "damaged: unknown variant",
        ),
        (text.clone() + &" ".repeat(16_000_000), "over 16 MB"),
        ("[".repeat(1_000_000), "not a replay"),
        (text.replacen("\"event\"", &format!("{},\"event\"", deep_note()), 1), "recursion limit"),
    ];
    for (bytes, words) in files {
        for way in ["replay verify", "replay review", ""] {
            assert_says(on(way, &bytes), 2, words);
        }
    }
    assert_says(on("", altered(DUEL, "/rounds/0/round", json!(7))), 2, "round 1 makes no sense");
    assert_says(battlesim("replay verify tests").assert(), 2, "cannot be opened");
    assert_says(battlesim("simulat").assert(), 2, "no such file. For the commands");
}

fn deep_note() -> String {
    format!("\"note\":{}{}", "[".repeat(900_000), "]".repeat(900_000))
}

#[test]
fn a_replay_saved_again_by_an_editor_still_opens() {
    let text = fs::read_to_string(DUEL).unwrap();
    let sorted: Value = serde_json::from_str(&text).unwrap();
    let marked = format!("\u{feff}{sorted:#}").replace('\n', "\r\n").replace("  ", "\t");
    for bytes in [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
        sorted.to_string().into_bytes(),
        text.replacen('{', &format!("{{{},", deep_note()), 1).into_bytes(),
    ] {
        on("replay verify", bytes).success();
    }
}
