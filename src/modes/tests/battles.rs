use std::fs;

use bevy_egui::egui::{
    Key,
    accesskit::{Live, Role},
};
use egui_kittest::kittest::{NodeT, Queryable};
use serde_json::Value;

use super::game::{Game, Launch, label, sample};
use crate::{
    analysis,
    battle::Setup,
    rules::{Ruleset, Seed},
};

/// What a screen reader speaks without being asked.
fn announced(game: &Game) -> Vec<String> {
    let nodes = game.nodes().into_iter().map(|node| node.accesskit_node());
    nodes.filter(|node| node.live() != Live::Off).map(|node| label(&node)).collect()
}

#[test]
fn a_screen_reader_gets_the_duels_hit_points_prompt_odds_and_log() {
    let mut game = Launch::default().start();
    game.click(["The Duel"]);
    assert_eq!(game.wait_for("Trusty Sword"), "45% to hit (12+ on d20), 2–16 damage (2d8)");
    let bars: Vec<String> = game
        .harness
        .get_all_by_role(Role::ProgressIndicator)
        .map(|bar| label(&bar.accesskit_node()))
        .collect();
    assert_eq!(bars, ["Warrior's hit points: 22 / 22", "Mugwump's hit points: 69 / 69"]);
    assert!(announced(&game).contains(&"Your turn: choose an attack".to_owned()));
    game.click(["Shield of Light"]);
    let line = game.read("Warrior attacks with the Shield of Light");
    assert!(game.harness.get_by_role(Role::Log).query_by_label(&line).is_some());
    assert!(announced(&game).contains(&line));
    game.wait_for("Trusty Sword");
    let before = announced(&game);
    game.click(["Show or hide the log"]);
    game.frame();
    assert_eq!(announced(&game), before);
}

#[test]
fn a_screen_reader_gets_a_campaign_fights_foes_cards_and_forecast() {
    let mut game =
        Launch { files: vec![("run.json", sample("run-1-fight.json"))], ..Launch::default() }
            .start();
    game.click(["Continue"]);
    assert_eq!(game.wait_for("Footwork left"), "2 m, move");
    assert_eq!(game.read("Your hit points"), "Your hit points: 51 / 76");
    assert_eq!(game.read("Foe 1, "), "Foe 1, Gilded Kettle's hit points: 26 / 26");
    assert_eq!(game.wait_for("Foe 1"), "Gilded Kettle: Mortar 7–10");
    for news in ["you lose 14–17", "You roll a 2.\nYou roll a 1."] {
        assert!(announced(&game).iter().any(|words| words.contains(news)), "{news}");
    }
}

#[test]
fn a_two_way_card_is_aimed_by_its_key_and_an_arrow() {
    let mut game =
        Launch { files: vec![("run.json", sample("run-1-fight.json"))], ..Launch::default() }
            .start();
    game.wait_for("Continue");
    game.press(Key::K);
    game.wait_for("Footwork left");
    game.press(Key::Num3);
    game.press(Key::ArrowLeft);
    // The log is closed.
    let line = game.read("Warrior moves 2 m to the left.");
    assert!(announced(&game).contains(&line));
}

#[test]
fn a_step_is_taken_back_by_key_and_by_button_and_a_reroll_is_not() {
    let mut game =
        Launch { files: vec![("run.json", sample("run-1-fight.json"))], ..Launch::default() }
            .start();
    game.click(["Continue"]);
    for undo in [|game: &mut Game| game.press(Key::U), |game: &mut Game| game.click(["Undo"])] {
        game.click(["Die 1: 2", "Footwork left"]);
        game.wait_for("Undo");
        assert!(game.control("Die 1: 2").is_none());
        undo(&mut game);
        game.wait_for("Die 1: 2");
        assert!(game.control("Undo").is_none());
    }
    game.click(["Footwork left", "Reroll"]);
    game.wait_for("End turn");
    assert!(game.control("Undo").is_none());
}

#[test]
fn a_fatal_end_of_turn_asks_first_and_the_review_names_the_costliest_round() {
    let mut game = Launch::default().start();
    game.click(["Save the Kingdom", "Hard"]);
    while game.wait_until("a choice", |game| {
        ["Think again", "End turn"].into_iter().find(|name| game.control(name).is_some())
    }) == "End turn"
    {
        game.click(["End turn"]);
    }
    game.press(Key::E);
    game.click(["Think again"]);
    game.wait_for("End turn");
    assert_eq!(game.read("you fall"), "you fall");
    game.click(["End turn", "Do it anyway", "Review"]);
    assert!(game.read("Round ").ends_with(" cost most"));
    game.read("The expert's line (an estimate)");
}

#[test]
fn a_trade_takes_more_than_one_key() {
    let mut game =
        Launch { files: vec![("run.json", sample("run-1-trade.json"))], ..Launch::default() }
            .start();
    game.click(["Continue"]);
    game.wait_for("Choose again");
    [Key::Enter, Key::Num1, Key::Num1].into_iter().for_each(|key| game.press(key));
    assert_eq!(game.wait_for("Confirm"), "Leave Trusty Sword");
    game.read("Your Trusty Sword");
}

#[test]
fn a_robot_is_rebuilt_and_piloted_from_the_strip() {
    let mut game = Launch::default().start();
    game.click([
        "ROBOWAR",
        "Less attack for the left robot",
        "More speed for the left robot",
        "Pilot left",
    ]);
    game.click(["Show or hide the log", "Place 4"]);
    game.wait_for("Place 8");
    game.read("Firecracker Mk II advances 4 m for 5 energy.");
}

#[test]
fn the_warrior_is_played_on_the_right_against_a_champion_and_the_record_is_the_players() {
    let mut game = Launch::default().start();
    game.click(["The Arena"]);
    // From a person, back past `random` and `turret`; and from `ranger` back past `rusher`.
    game.click(["Previous left brain"; 3]);
    game.click(["Previous right brain"; 2]);
    game.click(["Mugwump on the left", "Warrior on the right", "Fight"]);
    game.fight_with("Trusty Sword");

    let replay = game.saved_replay();
    assert_eq!(
        [0, 1].map(|side| replay["fighters"][side]["brain"].as_str()),
        [Some("champion"), None]
    );
    assert!(replay["rounds"].as_array().unwrap().iter().all(|round| round["orders"][1] == "fire"));
    let record: Value = serde_json::from_str(&game.file("records.jsonl")).unwrap();
    let winner = if game.labels().contains(&"VICTORY!".to_owned()) { "left" } else { "right" };
    assert_eq!([&record["mode"], &record["winner"]], ["arena", winner]);
}

#[test]
fn a_champion_that_thinks_off_the_frame_plays_as_it_does_in_bulk() {
    let mut game =
        Launch { settings: "animation_speed = 'instant'\ncoach = false", ..Launch::default() }
            .start();
    game.click(["The Arena"]);
    game.click(["Previous left brain"; 3]);
    game.click(["Fight"]);
    let watched = game.saved_replay();
    let robots = [0, 1].map(|side| {
        let fighter = &watched["fighters"][side];
        let [brain, build, body] =
            [&fighter["brain"], &fighter["stats"], &watched["rules"]["kits"][side]["body"]]
                .map(|text| text.as_str().unwrap());
        format!("{brain}:{build}@{body}")
    });
    assert!(robots[0].starts_with("champion"));
    let setup = Setup::of_robots(Ruleset::Arena, robots.each_ref().map(String::as_str));
    let in_bulk = analysis::record(&setup, Default::default(), Seed::of_battle(3, 1));
    assert_eq!(serde_json::to_value(in_bulk).unwrap()["rounds"], watched["rounds"]);
}

#[test]
fn a_runaway_from_the_workshop_forfeits_and_its_replay_has_the_cause() {
    let spinner = "fn build() { #{ attack: 5, defense: 3, speed: 2 } }\n\
        fn turn(me, foe, battle) { print(\"hi\"); while battle.round == 2 {} fire() }";
    let mut game =
        Launch { files: vec![("robots/spinner.rhai", spinner.into())], ..Launch::default() }
            .start();
    game.wait_until("its script", |game| {
        game.world().resource::<crate::app::Library>().scripts().next().map(drop)
    });
    game.click(["The Arena", "Previous left brain", "Fight"]);
    let replay = game.saved_replay();
    assert_eq!(
        [&replay["fighters"][0]["name"], &replay["notes"][0]["rounds"][0]["printed"][0]],
        ["spinner", "hi"]
    );
    game.click(["Watch the replay"]);
    game.read("Forfeit in round 2, line 2");
    game.click(["Back one round"]);
    game.read("Round 1: it ordered");
}

#[test]
fn a_battle_that_cannot_be_saved_brings_one_notice_and_play_goes_on() {
    let mut game = Launch::default().start();
    fs::write(game.home.path().join("replays"), "not a folder").unwrap();
    game.click(["ROBOWAR", "Watch"]);
    game.read("Replays can't be saved");
    game.click(["Dismiss the notice", "Battle again"]);
    game.wait_for("Battle again");
    assert!(game.control("Dismiss the notice").is_none());
}
