use std::fs;

use crate::game::{Game, Launch};

fn start(files: Vec<(&'static str, String)>) -> Game {
    Launch { settings: "animation_speed = 'instant'".into(), files, ..Launch::default() }.start()
}

fn save(game: &Game) -> String {
    fs::read_to_string(game.home().join("run.json")).unwrap_or_default()
}

/// Presses a control that makes a choice, and waits until that is saved and the screen has moved on.
fn choose(game: &mut Game, control: &str) {
    game.wait_for_control(control);
    let (before, listed) = (save(game), game.logged("controls: ").len());
    game.click(control);
    game.wait_until("a save", |game| {
        (save(game) != before && game.logged("controls: ").len() > listed).then_some(())
    });
}

fn next_of(game: &mut Game, wanted: &[&str]) -> String {
    game.wait_until("a choice", |game| {
        wanted.iter().find(|name| game.control(name).is_some()).map(|name| name.to_string())
    })
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_killed_game_resumes_at_the_same_turn_with_the_same_dice_to_come() {
    let mut game = start(Vec::new());
    game.click("Save the Kingdom");
    choose(&mut game, "Normal");
    choose(&mut game, "Shield of Light");
    let saved = save(&game);
    choose(&mut game, "Reroll");
    let rerolled = save(&game);
    drop(game);

    let mut game = start(vec![("run.json", saved.clone())]);
    game.click("New run");
    game.click("Keep my run");
    game.click("Continue");
    game.wait_for_control("Reroll");
    assert_eq!(save(&game), saved);
    choose(&mut game, "Reroll");
    assert_eq!(save(&game), rerolled);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_damaged_save_gives_way_to_the_one_before_and_the_run_goes_on_to_its_summary() {
    let previous = fs::read_to_string("tests/formats/run-1-trade.json").unwrap();
    let mut game =
        start(vec![("run.json", previous[..99].into()), ("run.previous.json", previous)]);
    game.click("Dismiss the notice");
    game.click("Continue");
    choose(&mut game, "Choose again");
    // It gives up every turn, and takes the first of anything else.
    loop {
        match next_of(&mut game, &["Main menu", "End turn", "Onward", "Pause or leave the run"])
            .as_str()
        {
            "Main menu" => break,
            "End turn" => choose(&mut game, "End turn"),
            control => {
                let listed = game.logged("controls: ").len();
                let key = if control == "Onward" {
                    "Return"
                } else if game.control("Go on without").is_some() {
                    "g"
                } else {
                    "1"
                };
                game.press(key);
                game.wait_until("the next screen", |game| {
                    (game.logged("controls: ").len() > listed).then_some(())
                });
            }
        }
    }
    let fights = game.controls().iter().filter(|(name, _)| name.starts_with("Fight ")).count();
    game.click(&format!("Fight {fights}"));
    game.click("Leave the replay");
    game.click("Main menu");
    game.wait_for_control("Save the Kingdom");
    assert_eq!(save(&game), "");
    let record = fs::read_to_string(game.home().join("records.jsonl")).unwrap();
    assert!(
        record.contains(r#""mode":"campaign","winner":"right""#) && record.lines().count() == 1
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_two_way_card_is_aimed_by_its_key_and_an_arrow() {
    let mut game =
        start(vec![("run.json", fs::read_to_string("tests/formats/run-1-fight.json").unwrap())]);
    game.press("k");
    game.wait_for_control("Footwork left");
    game.press("3 Left");
    game.wait_until("a step", |game| {
        game.logged("watched: ")
            .contains(&"Warrior moves 2 m, to place 8.".to_owned())
            .then_some(())
    });
}
