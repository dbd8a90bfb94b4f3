use std::fs;

use assert_cmd::Command;
use serde_json::Value;

use crate::game::{Game, Launch};

fn instant() -> Game {
    Launch { settings: "animation_speed = 'instant'".into(), ..Launch::default() }.start()
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_warrior_is_played_on_the_right_against_a_champion_and_the_record_is_the_players() {
    let mut game = instant();
    game.click("The Arena");
    // From a person, back past `random` and `turret`; and from `ranger` back past `rusher`.
    ["Previous left brain"; 3]
        .into_iter()
        .chain(["Previous right brain"; 2])
        .for_each(|control| game.click(control));
    ["Mugwump on the left", "Warrior on the right", "Fight"]
        .into_iter()
        .for_each(|control| game.click(control));
    game.fight_with("Trusty Sword");

    let replay: Value = serde_json::from_str(&game.saved("replays")).unwrap();
    assert_eq!(
        [&replay["fighters"][0]["brain"], &replay["fighters"][1]["brain"]],
        [&Value::from("champion"), &Value::Null]
    );
    assert!(replay["rounds"].as_array().unwrap().iter().all(|round| round["orders"][1] == "fire"));
    let record = game.wait_until("a record", |game| {
        serde_json::from_str::<Value>(&fs::read_to_string(game.home().join("records.jsonl")).ok()?)
            .ok()
    });
    let winner = if game.story().last().unwrap() == "Warrior wins!" { "left" } else { "right" };
    assert_eq!([&record["mode"], &record["winner"]], ["arena", winner]);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_champion_that_thinks_off_the_frame_plays_as_it_does_in_bulk() {
    let mut game = instant();
    game.click("The Arena");
    ["Previous left brain"; 3].into_iter().chain(["Fight"]).for_each(|control| game.click(control));
    let watched: Value = serde_json::from_str(&game.saved("replays")).unwrap();

    let robot = |side: usize| {
        let fighter = &watched["fighters"][side];
        let [brain, build, body] =
            [&fighter["brain"], &fighter["stats"], &watched["rules"]["kits"][side]["body"]]
                .map(|text| text.as_str().unwrap());
        format!("{brain}:{build}@{body}")
    };
    let mut simulate = Command::new(env!("CARGO_BIN_EXE_battlesim"));
    let arguments = format!(
        "simulate robowar --rules arena --seed 3 --battles 1 --left {} --right {} --record",
        robot(0),
        robot(1)
    );
    simulate.args(arguments.split(' ')).arg(game.home().join("bulk")).assert().success();
    assert!(robot(0).starts_with("champion"));
    assert_eq!(
        serde_json::from_str::<Value>(&game.saved("bulk")).unwrap()["rounds"],
        watched["rounds"]
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_tournament_is_cancelled_run_exported_and_a_match_from_it_watched() {
    let mut game = instant();
    for control in [
        "Tournament",
        "Next number of battles",
        "Start",
        "Cancel",
        "Next number of battles",
        "ROBOWAR",
        "Start",
        "Export CSV",
    ] {
        game.click(control);
    }
    assert_eq!(game.saved("tournaments").lines().count(), 265);
    game.tab_to("Heat map");
    game.press("Right Return");
    game.click("Leave the replay");
    game.wait_for_control("Heat map");
    assert!(game.story().contains(&"Round 1".to_owned()));
}
