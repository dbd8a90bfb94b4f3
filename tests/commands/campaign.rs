use std::fs;

use tempfile::TempDir;

use crate::{battlesim, json, stdout};

const BOSS: &str = "tests/formats/replay-1-campaign.json";

#[test]
fn a_seed_gives_the_same_runs_on_any_threads_and_skill_tells() {
    let report = |policy: &str, threads: u8| {
        json(&format!("simulate campaign --policy {policy} --runs 4 --seed 9 --threads {threads}"))
    };
    let fights = ["random", "greedy", "expert"].map(|policy| {
        let alone = report(policy, 1);
        assert_eq!(alone, report(policy, 3));
        let defeats =
            alone["defeats_by_act"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap());
        assert_eq!(
            [
                alone["runs"].as_u64().unwrap(),
                alone["wins"].as_u64().unwrap() + defeats.sum::<u64>()
            ],
            [4; 2]
        );
        assert!(alone["actions"]["sword"].as_u64().unwrap() > 0);
        alone["fights"].as_u64().unwrap()
    });
    assert!(fights[0] < fights[1] && fights[1] < fights[2], "{fights:?}");
}

#[test]
fn a_school_limits_the_gear() {
    let report =
        json("simulate campaign --policy greedy --difficulty EASY --school none --runs 3 --seed 1");
    let actions: Vec<&String> = report["actions"].as_object().unwrap().keys().collect();
    assert_eq!(actions, ["keep", "move", "reroll", "shield", "sword"]);
}

#[test]
fn each_fight_is_recorded_and_verifies() {
    let folder = TempDir::new().unwrap();
    let report =
        json(&format!("simulate campaign --runs 2 --seed 4 --record {}", folder.path().display()));
    let files: Vec<_> =
        fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(report["fights"], files.len());
    for file in files {
        battlesim("replay verify").arg(file).assert().success();
    }
}

#[test]
fn version_1_verifies_and_a_changed_round_is_named() {
    assert!(stdout(&mut battlesim(&format!("replay verify {BOSS}"))).contains("rounds agree"));
    battlesim(&format!("replay review {BOSS}")).assert().code(2);

    let mut replay: serde_json::Value =
        serde_json::from_str(&fs::read_to_string(BOSS).unwrap()).unwrap();
    replay["rounds"][2]["events"][0]["rerolls"] = 9.into();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("changed.json"), replay.to_string()).unwrap();
    let refusal =
        battlesim("replay verify").arg(folder.path().join("changed.json")).assert().code(1);
    assert!(
        String::from_utf8_lossy(&refusal.get_output().stderr).contains("round 3 does not agree")
    );
}

#[test]
fn bad_input_says_what_would_be_accepted() {
    for (arguments, advice) in [
        ("--runs 0", "whole number from 1"),
        ("--policy sword", "random, greedy, expert"),
        ("--difficulty brutal", "easy, normal, hard"),
        ("--battles 5", "--runs N"),
    ] {
        let refusal = battlesim(&format!("simulate campaign {arguments}")).assert().code(2);
        assert!(
            String::from_utf8_lossy(&refusal.get_output().stderr).contains(advice),
            "{arguments}"
        );
    }
}
