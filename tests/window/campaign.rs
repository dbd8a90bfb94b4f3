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
