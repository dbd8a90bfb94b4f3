use std::fs;

use serde_json::Value;

use crate::{battlesim, json, stdout};

#[test]
fn the_rivals_are_listed_and_each_can_be_met_by_its_name() {
    let listed = json("gauntlet");
    let rivals = listed["rivals"].as_array().unwrap();
    assert_eq!(rivals.len(), 8);
    let [bottom, top] = [0, 7].map(|rung| rivals[rung]["robot"].as_str().unwrap());
    let tally = json(&format!(
        "simulate robowar --rules arena --left {bottom} --right {top} --battles 4 --seed 1"
    ));
    assert!(tally["wins"]["right"].as_u64() > tally["wins"]["left"].as_u64(), "{tally}");
}

#[test]
fn a_script_climbs_until_it_is_stopped_and_is_told_why_and_its_wins_are_kept_once() {
    let home = tempfile::tempdir().unwrap();
    let climb = || {
        let mut command = battlesim("gauntlet tests/lessons/fire.rhai --seed 1 --json");
        serde_json::from_str::<Value>(&stdout(command.env("BATTLESIM_HOME", home.path()))).unwrap()
    };
    let result = climb();
    let beaten = result["beaten"].as_u64().unwrap() as usize;
    assert!((1..4).contains(&beaten), "{result}");
    assert_eq!(result["rivals"].as_array().unwrap().len(), beaten + 1);
    assert!(result["rivals"][beaten]["score"].as_f64().unwrap() <= 0.5);
    assert!(result["remark"].as_str().unwrap().contains(" fire "), "{result}");

    assert_eq!(climb(), result);
    let saved = fs::read_to_string(home.path().join("gauntlet.jsonl")).unwrap();
    assert_eq!(saved.lines().count(), beaten);
    assert!(saved.starts_with(r#"{"version":1,"climber":"fire","body":"robot","beat":"clanker"}"#));
}
