//! Two windows at once, and a disk that refuses.

use std::fs;

use crate::game::{Game, Launch};

fn in_a_fight() -> (Game, String) {
    let run = fs::read_to_string("tests/formats/run-1-fight.json").unwrap();
    let settings = "animation_speed = 'instant'".into();
    let mut game =
        Launch { settings, files: vec![("run.json", run.clone())], ..Launch::default() }.start();
    game.click("Continue");
    game.wait_for_control("End turn");
    (game, run)
}

fn saved_run(game: &Game) -> String {
    fs::read_to_string(game.home().join("run.json")).unwrap()
}

fn leave_the_fight(game: &mut Game) {
    game.press("Escape");
    game.click("Save and leave");
    game.wait_for_control("The Duel");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_second_window_gets_the_run_only_when_the_first_has_left_it() {
    let (mut first, run) = in_a_fight();
    let mut second = first.open_again();
    second.click("New run");
    second.wait_for_notice("open in another window");
    assert_eq!(second.control("Give it up"), None);

    first.focus();
    first.click("Reroll");
    first.wait_until("a save", |game| (saved_run(game) != run).then_some(()));
    leave_the_fight(&mut first);
    second.focus();
    second.click("Continue");
    second.wait_for_control("End turn");
    assert_eq!(second.control("Reroll"), None);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_run_that_cannot_be_saved_holds_up_quitting_and_is_saved_once_it_can_be() {
    let (mut game, run) = in_a_fight();
    // A folder in its way, because permissions do not stop root.
    let obstacle = game.home().join("run.previous.json");
    fs::create_dir(&obstacle).unwrap();
    game.click("Reroll");
    game.wait_for_notice("Your run can't be saved");
    leave_the_fight(&mut game);
    game.click("Quit");
    game.wait_for_control("Quit without saving");
    assert_eq!(saved_run(&game), run);

    fs::remove_dir(obstacle).unwrap();
    game.wait_for_notice("Saving works again");
    assert_ne!(saved_run(&game), run);
    game.click("Save and quit");
    assert!(game.wait_for_exit().success());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_draft_is_tried_again_and_passes_from_one_window_to_the_next() {
    let mut first = Launch { files: vec![("drafts", String::new())], ..Launch::default() }.start();
    first.click("Program a robot");
    first.click("Code");
    first.press("q");
    first.wait_for_notice("Changes to your script can't be saved");
    fs::remove_file(first.home().join("drafts")).unwrap();
    assert!(first.saved("drafts").contains("q\""));

    let mut second = first.open_again();
    second.click("Program a robot");
    second.wait_for_notice("open in another window");
    first.focus();
    first.click("Back");
    first.wait_for_control("The Duel");
    second.focus();
    second.click("Dismiss the notice");
    second.click("Lesson 1");
    second.wait_for_control("Check");
    second.click("Code");
    second.press("z");
    second.wait_until("both letters", |game| game.saved("drafts").contains("qz\"").then_some(()));
}
