//! Other layouts, fast fingers and the clipboard.

use std::{io::Write, process::Stdio};

use crate::{
    game::{Game, Launch},
    screen::Process,
};

const ROBOT: &str = "robots/a.rhai";

/// With the cursor after the script's only line.
fn in_the_editor() -> Game {
    let mut game = Launch { files: vec![(ROBOT, "//".into())], ..Launch::default() }.start();
    for control in ["Program a robot", "My robots", "Open a.rhai"] {
        game.click(control);
    }
    game.wait_for_control("Name");
    game.click("Code");
    game
}

fn switch_to_french(game: &Game) {
    assert!(game.screen.command("setxkbmap").arg("fr").status().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn nothing_that_is_typed_is_lost_to_the_key_that_follows_within_its_frame() {
    let mut game = in_the_editor();
    game.screen.xdotool("key --delay 15 y z ctrl+s");
    game.wait_for_file(ROBOT, "//yz");
    game.screen.xdotool(
        "key --delay 0 braceleft Return a Return Return braceright ctrl+s o Escape ctrl+s",
    );
    assert_eq!(game.wait_for_file(ROBOT, "o"), "//yz{\n    a\n    \n}o");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn on_a_french_keyboard_a_dead_key_and_space_type_its_character() {
    let mut game = in_the_editor();
    switch_to_french(&game);
    // By their codes: the dead circumflex, Space, it again, E, and the key of 4.
    game.press("34 65 34 26 13 ctrl+s");
    assert_eq!(game.wait_for_file(ROBOT, "'"), "//^ê'");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn on_a_french_keyboard_digits_go_by_their_place() {
    let mut game =
        Launch { settings: "animation_speed = 'instant'".into(), ..Launch::default() }.start();
    switch_to_french(&game);
    game.click("The Arena");
    game.click("Fight");
    // The keys of 4 and 6.
    for code in ["13", "15"] {
        game.wait_for_control("Advance");
        let told = game.story().len();
        game.wait_until("a round", |game| {
            game.press(code);
            (game.story().len() > told).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn after_pasting_windows_line_ends_the_cursor_is_at_the_end_of_them() {
    let mut game = in_the_editor();
    let mut xclip = game.screen.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut xclip = Process(xclip.spawn().expect("xclip is needed"));
    xclip.0.stdin.take().unwrap().write_all(b"a\r\nb\r\nc").unwrap();
    game.press("Home End Home ctrl+v x ctrl+s");
    assert_eq!(game.wait_for_file(ROBOT, "x"), "a\nb\ncx//");
}
