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
fn gear_that_is_given_is_carried_through_every_fight() {
    let report = json(
        "simulate campaign --policy random --difficulty easy --runs 20 --seed 1 --gear Hook,comet,flip,hook,sword",
    );
    for id in ["hook", "comet", "flip", "sword"] {
        let carried = &report["carried"][id];
        assert!(
            ["runs", "wins", "fights"].iter().all(|&count| carried[count] == report[count]),
            "{id}"
        );
    }
    assert_eq!(report["carried"]["hook"]["uses"], report["actions"]["hook"]);
    assert!(report["carried"]["shield"]["fights"].as_u64() < report["fights"].as_u64());
    assert!((1..report["fights"].as_u64().unwrap()).contains(&report["unhurt"].as_u64().unwrap()));
}

#[test]
fn version_2_verifies_and_a_later_one_is_called_newer() {
    let file = "tests/formats/replay-2-campaign.json";
    assert!(stdout(&mut battlesim(&format!("replay verify {file}"))).contains("rounds agree"));
    let later =
        fs::read_to_string(file).unwrap().replace("\"rules_version\":2", "\"rules_version\":3");
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("later.json"), later).unwrap();
    let refusal = battlesim("replay verify").arg(folder.path().join("later.json")).assert().code(2);
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("newer game"));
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
        ("--gear hok", "'hook'"),
        ("--gear hook,comet,axe,bow", "no room for bow"),
        ("--hero wizard", "warrior, archer, deserter, mugwump"),
        ("--level 11", "from 0 to 10"),
        ("--level 2 --difficulty easy", "not both"),
        ("--build 4/3/3", "--hero deserter"),
        ("--hero deserter --build 9/9/9", "10 at most"),
        ("--battles 5", "--runs N"),
    ] {
        let refusal = battlesim(&format!("simulate campaign {arguments}")).assert().code(2);
        assert!(
            String::from_utf8_lossy(&refusal.get_output().stderr).contains(advice),
            "{arguments}"
        );
    }
}

#[test]
fn the_compendium_lists_ids_that_simulate_takes() {
    let all = json("compendium");
    let page = |name: &str| all[name].as_array().unwrap().clone();
    let counts = ["heroes", "gear", "foes", "bosses", "events"].map(|name| page(name).len());
    assert!(counts.into_iter().zip([4, 70, 20, 5, 16]).all(|(count, least)| count >= least));
    let relic = page("gear").into_iter().find(|gear| gear["kind"] == "relic").unwrap();
    for hero in page("heroes") {
        let [hero, relic] = [&hero, &relic].map(|entry| entry["id"].as_str().unwrap());
        let report = json(&format!(
            "simulate campaign --runs 2 --seed 1 --hero {hero} --level 10 --kit 2 --gear {relic}"
        ));
        assert_eq!(report["carried"][relic]["runs"], 2);
    }
    assert!(stdout(&mut battlesim("compendium")).contains("The Greenwood Archer"));
}
