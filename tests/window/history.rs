//! Replays, the review, seeds and house rules.

use std::{fs, path::PathBuf};

use assert_cmd::Command;

use crate::game::{Game, Launch};

fn at_once(arguments: &'static [&'static str]) -> Launch {
    Launch { settings: "animation_speed = 'instant'".into(), arguments, ..Launch::default() }
}

fn saved_replay(game: &mut Game) -> PathBuf {
    game.wait_until("a record", |game| {
        fs::read_to_string(game.home().join("records.jsonl"))
            .ok()
            .filter(|text| text.ends_with('\n'))
    });
    let mut files = fs::read_dir(game.home().join("replays")).unwrap();
    let file = files.next().unwrap().unwrap().path();
    assert!(files.next().is_none());
    file
}

fn wait_to_be_told(game: &mut Game, since: usize, words: &str) {
    game.wait_until(words, |game| {
        game.story()[since..].iter().any(|line| line.contains(words)).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_duel_is_saved_reviewed_and_watched_again_beside_a_damaged_file() {
    let mut game = at_once(&[]).start();
    game.click("The Duel");
    game.fight_with("Trusty Sword");
    let (fought, file) = (game.story(), saved_replay(&mut game));
    Command::new(env!("CARGO_BIN_EXE_battlesim"))
        .args(["replay", "verify"])
        .arg(&file)
        .assert()
        .success();
    game.click("Review");
    game.wait_for_control("Turning point 1");
    game.press("Escape");

    fs::write(file.with_file_name("9999.json"), "{").unwrap();
    game.click("Main menu");
    game.click("History");
    game.click("Replay 2");
    wait_to_be_told(&mut game, fought.len(), " wins!");
    assert_eq!(game.story()[fought.len()..], fought);

    game.click("Leave the replay");
    game.click("Records");
    game.wait_for_control("Next die");
    assert_eq!(fs::read_to_string(game.home().join("records.jsonl")).unwrap().lines().count(), 1);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_replay_opens_by_argument_and_steps_either_way() {
    let mut game = at_once(&["tests/formats/replay-1-robowar.json"]).spawn();
    wait_to_be_told(&mut game, 0, " wins!");
    let whole = game.story();
    let last_round = whole.iter().rposition(|line| line.starts_with("Round ")).unwrap();
    game.click("Back one round");
    game.wait_for_control("On one round");
    assert_eq!(game.story()[whole.len()..], whole[..last_round]);
    let told = game.story().len();
    game.click("On one round");
    wait_to_be_told(&mut game, told, " wins!");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_typed_seed_and_the_forms_rules_make_the_next_battle() {
    let mut game = at_once(&[]).start();
    game.click("Seed");
    game.click("Type a seed");
    game.press("2 0 7 minus 3 Return Escape");
    game.click("House rules");
    game.click("Example");
    game.click("More lick weight");
    game.wait_until("a refusal", |game| {
        game.control("Battle by these rules").is_none().then_some(())
    });
    game.click("Less claws weight");
    game.click("Save as your house rules");
    game.click("Dismiss the notice");
    game.click("Battle by these rules");
    game.fight_with("Trusty Sword");

    assert!(game.story()[0].starts_with("Warrior rolls 4d10"));
    let replay = fs::read_to_string(saved_replay(&mut game)).unwrap();
    assert!(replay.contains(r#""seed":"207-3""#) && replay.contains(r#""weight":55"#), "{replay}");
    assert!(
        fs::read_to_string(game.home().join("house-rules.toml"))
            .unwrap()
            .contains("lick.weight = 20")
    );
    assert!(fs::read_to_string(game.home().join("records.jsonl")).unwrap().contains("house_rules"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_battle_that_cannot_be_saved_brings_a_notice_and_play_goes_on() {
    let mut game = at_once(&[]).start();
    fs::write(game.home().join("replays"), "not a folder").unwrap();
    game.click("ROBOWAR");
    game.click("Watch");
    game.click("Dismiss the notice");
    game.wait_for_control("Battle again");
    assert_eq!(game.logged("Replays can't be saved").len(), 1);
}
