use std::fs;

use serde_json::{Value, json};

use crate::{battlesim, json, stdout};

/// Format version 1, which must open in every later release.
const REPLAYS: [&str; 2] =
    ["tests/formats/replay-1-arena.json", "tests/formats/replay-1-arena-mugwump.json"];

#[test]
fn a_champion_gives_the_same_battles_on_any_number_of_threads() {
    for rules in ["arena", "classic"] {
        let run = |threads: u32| {
            json(&format!(
                "simulate robowar --rules {rules} --left champion:6/1/3 --right rusher:5/2/3 --battles 4 --seed 2 --threads {threads}"
            ))
        };
        assert_eq!(run(1), run(3));
    }
}

#[test]
fn every_body_fights_and_its_replays_verify() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "simulate robowar --rules arena --left random:4/3/3@warrior --right ranger:4/3/3@mugwump --battles 5 --seed 1 --json --record";
    let counted: Value =
        serde_json::from_str(&stdout(battlesim(arguments).arg(folder.path()))).unwrap();
    let rounds = fs::read_dir(folder.path()).unwrap().map(|entry| {
        let said = stdout(battlesim("replay verify").arg(entry.unwrap().path()));
        assert!(said.contains("agree with the Arena's rules"), "{said}");
        said.split(' ').nth(1).unwrap().parse::<u64>().unwrap()
    });
    assert_eq!(json!(rounds.sum::<u64>()), counted["rounds"]);
}

#[test]
fn version_1_replays_verify_by_their_own_numbers() {
    for file in REPLAYS {
        assert_eq!(json(&format!("replay verify {file}"))["agrees"], true);
    }
    let mut replay: Value = serde_json::from_str(&fs::read_to_string(REPLAYS[0]).unwrap()).unwrap();
    replay["rules"]["kits"][0]["actions"][0]["name"] = json!("Old Sword");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, replay.to_string()).unwrap();
    assert!(
        stdout(battlesim("replay verify").arg(file.path())).contains("which are not this game's")
    );
    assert!(
        stdout(battlesim("replay verify --json").arg(file.path())).contains(r#""standard":false"#)
    );
}

#[test]
fn the_whole_field_has_few_draws_and_no_long_battles() {
    let result = json("tournament --rules arena --battles 2 --seed 1");
    assert_eq!(result["entrants"].as_array().unwrap().len(), 264);
    assert!(result["draw_rate"].as_f64().unwrap() <= 0.05);
    assert!((8.0..=25.0).contains(&result["median_rounds"].as_f64().unwrap()));
}

#[test]
fn what_the_ruleset_lacks_is_refused() {
    let refusals = [
        ("simulate robowar --left turret:8/1/1@warrior --right turret:8/1/1", "add --rules arena"),
        ("tournament turret:8/1/1 rusher:5/2/3@mugwump", "add --rules arena"),
        ("tournament --rules arena turret:8/1/1 turret:8/1/1@dragon", "robot, warrior, mugwump"),
    ];
    for (arguments, words) in refusals {
        let run = battlesim(arguments).assert().code(2).stdout("");
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(words), "{arguments}");
    }
}

#[test]
fn the_trace_has_each_round_of_the_arena_and_agrees_with_the_summary() {
    let arguments = "simulate robowar --rules arena --left random:4/3/3 --right tactician:5/3/2@warrior --battles 40 --seed 1";
    let trace = crate::stdout(battlesim(arguments).arg("--trace"));
    let rounds: Vec<serde_json::Value> =
        trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (summary, count) = (json(arguments), |is_so: fn(&serde_json::Value) -> bool| {
        rounds.iter().filter(|round| is_so(round)).count()
    });
    assert_eq!(summary["rounds"], rounds.len());
    assert_eq!(
        summary["wins"]["right"],
        count(|round| round["energy"][0] == 0.0 && round["energy"][1] != 0.0)
    );
    assert_eq!(
        count(|round| round["first"].is_string() && !round["orders"][1].is_null()),
        rounds.len()
    );
    assert_eq!(count(|round| !round["shells"][0].is_null() && round["orders"][0] != "mortar"), 0);
    assert!(
        count(|round| round["orders"][1] == "charge" && round["rolls"][1].is_u64()) > 0
            && count(|round| round["walls"][0] == 1) > 0
    );
}

#[test]
fn an_arena_review_is_marked_as_an_estimate_and_adds_up() {
    for file in REPLAYS {
        let review = json(&format!("replay review {file}"));
        let [start, luck, choices, result] =
            ["start", "luck", "choices", "result"].map(|part| review[part].as_f64().unwrap());
        assert!((start + luck + choices - result).abs() < 1e-9 && choices <= 0.0, "{review}");
        assert_eq!(review["estimate"], true);
        assert!(stdout(&mut battlesim(&format!("replay review {file}"))).contains("estimates"));
    }
}
