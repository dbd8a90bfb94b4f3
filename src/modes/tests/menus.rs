use std::fs;

use bevy_egui::egui::{Event, Key};

use super::game::{Game, Launch, sample};
use crate::{
    replay::{Record, Replay},
    widgets::DIGITS,
};

#[test]
fn a_duel_is_saved_reviewed_and_watched_again_beside_a_damaged_file() {
    let mut game = Launch::default().start();
    game.click(["The Duel"]);
    game.fight_with("Trusty Sword");
    assert_eq!(Replay::from_json(&game.saved("replays")).unwrap().verify(), Ok(()));
    let ending = game.read(" wins!");
    game.click(["Review"]);
    game.wait_for("Turning point 1");
    game.press(Key::Escape);

    fs::write(game.home.path().join("replays/9999.json"), "{").unwrap();
    game.click(["Main menu", "More", "History"]);
    game.read("Cannot be opened: it is cut off");
    game.click(["Replay 2"]);
    assert_eq!(game.read(" wins!"), ending);
    game.click(["Leave the replay", "Records"]);
    game.wait_for("Next die");
    assert_eq!(game.file("records.jsonl").lines().count(), 1);
}

#[test]
fn a_typed_seed_and_the_forms_rules_make_the_next_battle() {
    let mut game = Launch::default().start();
    game.click(["More", "Seed"]);
    game.wait_for("Type a seed");
    game.frame();
    game.control("Type a seed").unwrap().type_text("207-3");
    game.click([
        "Use it for the next battle",
        "Back",
        "More",
        "House rules",
        "Example",
        "More lick weight",
    ]);
    game.read("weights total 105, not 100");
    assert!(game.control("Battle by these rules").is_none());
    game.click([
        "Less claws weight",
        "Save as your house rules",
        "Dismiss the notice",
        "Battle by these rules",
    ]);
    game.fight_with("Trusty Sword");

    game.read("Warrior rolls 4d10");
    let replay = game.saved("replays");
    assert!(replay.contains(r#""seed":"207-3""#) && replay.contains(r#""weight":55"#), "{replay}");
    assert!(game.file("house-rules.toml").contains("lick.weight = 20"));
    assert!(game.file("records.jsonl").contains("house_rules"));
}

#[test]
fn a_damaged_save_gives_way_to_the_one_before_and_the_run_goes_on_to_its_summary() {
    let previous = sample("run-1-trade.json");
    let files = vec![("run.json", previous[..99].into()), ("run.previous.json", previous)];
    let mut game = Launch { files, ..Launch::default() }.start();
    game.click(["Dismiss the notice", "Continue", "Choose again"]);
    lose_the_run(&mut game);
    watch_the_last_fight(&mut game);
    game.click(["Leave the replay", "Main menu"]);
    game.wait_for("Save the Kingdom");
    assert!(!game.home.path().join("run.json").exists());
    let record = game.file("records.jsonl");
    assert!(
        record.contains(r#""mode":"campaign","winner":"right""#) && record.lines().count() == 1
    );
}

/// Gives up every turn, and takes the first of anything else.
pub fn lose_the_run(game: &mut Game) {
    let wanted = [
        "Main menu",
        "Do it anyway",
        "End turn",
        "Onward",
        "Confirm",
        "Go on without",
        "Leave the shop",
        "Pause or leave the run",
    ];
    loop {
        match game.wait_until("a choice", |game| {
            wanted.into_iter().find(|name| game.control(name).is_some())
        }) {
            "Main menu" => return,
            "Pause or leave the run" => DIGITS[..3].iter().for_each(|&key| game.press(key)),
            control => game.click([control]),
        }
    }
}

/// From the run's summary.
pub fn watch_the_last_fight(game: &mut Game) {
    let fights = game.labels().iter().filter(|name| name.starts_with("Fight ")).count();
    game.click([&format!("Fight {fights}")]);
}

#[test]
fn a_link_that_is_pasted_on_the_title_opens() {
    let mut game = Launch::default().start();
    let links = sample("links-1.txt");
    for (link, control) in links.lines().zip(["Dismiss the notice", "Leave the replay"]) {
        game.wait_for("The Duel");
        game.harness.event(Event::Paste(link.into()));
        game.click([control]);
    }
    game.click(["The Duel"]);
    game.fight_with("Trusty Sword");
    assert_eq!(game.saved_replay()["seed"], "207-3");
}

#[test]
fn a_run_from_a_backup_is_swapped_in_and_out() {
    let files = vec![
        ("run.json", sample("run-1-fight.json")),
        ("runs/run.json", sample("run-1-trade.json")),
    ];
    let mut game = Launch { files, ..Launch::default() }.start();
    game.click(["New run", "Swap runs"]);
    game.read("No room");
    game.click(["Pause or leave the run", "Save and leave", "New run", "Swap runs"]);
    game.wait_for("End turn");
    assert_eq!(fs::read_dir(game.home.path().join("runs")).unwrap().count(), 1);
}

#[test]
fn a_win_in_the_records_opens_heroes_and_a_friends_seed_opens_the_rest() {
    let won = r#"{"version":1,"played":"2026-01-01T00:00:00Z","mode":"campaign","winner":"left","cost":null,"rolls":[{},{}]}"#;
    let files = vec![("records.jsonl", format!("{won}\n")), ("progress.json", "{".into())];
    let mut game = Launch { files, ..Launch::default() }.start();
    game.read("progress.json.unreadable-1");
    game.click(["Dismiss the notice", "Save the Kingdom"]);
    assert_eq!(
        ["The Deserter", "The Mugwump"].map(|hero| game.wait_for(hero)),
        ["Not yet won", "Locked"]
    );
    game.wait_for("Level 1");
    game.click(["The Mugwump"]);
    game.read("Win with 2 heroes, or fight 58 more fights.");
    assert!(game.control("Normal").is_none());

    game.click(["Change the seed"]);
    game.wait_for("Type a seed");
    game.frame();
    game.control("Type a seed").unwrap().type_text("207");
    game.click(["Use it for the next battle", "Back", "More level", "Level 2"]);
    game.wait_for("End turn");
    assert!(game.file("run.json").contains(r#""outset":{"hero":"mugwump","level":2}"#));
    assert!(game.file("progress.json").contains("gear:fangs"));
}

#[test]
fn a_shop_asks_before_it_sells_and_an_item_is_used_at_the_map() {
    let files = vec![("run.json", sample("run-2-shop.json"))];
    let mut game = Launch { files, ..Launch::default() }.start();
    game.click(["Continue", "Sell a piece", "Shield Spikes", "Confirm", "Flywheel"]);
    assert!(game.file("run.json").contains(r#""coins":80"#));
    game.click(["Confirm", "Leave the shop", "Use Beeswax (14)"]);
    game.wait_for("Use Smoke Bomb (15)");
    let run = game.file("run.json");
    assert!(run.contains(r#""coins":35"#) && run.contains(r#""primed":["beeswax"]"#), "{run}");
}

#[test]
fn a_daily_run_ends_with_a_line_to_share_and_counts_toward_the_next_hero() {
    let mut game = Launch::default().start();
    game.click(["Save the Kingdom", "Daily run", "Set out"]);
    lose_the_run(&mut game);
    game.wait_for("Copy your result");
    game.read("Next: The Greenwood Archer");
    game.click(["Main menu", "More", "Compendium", "Heroes"]);
    assert!(game.file("progress.json").contains(r#""daily":"#));
}
