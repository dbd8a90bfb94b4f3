//! Small screens, other windows, the system's dialogs and its fonts.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Stdio};

use crate::game::Launch;

/// The game then finds no dialog but one that is put in its home.
pub const NO_DESKTOP: [(&str, &str); 2] =
    [("PATH", "~"), ("DBUS_SESSION_BUS_ADDRESS", "unix:path=~/no-bus")];

/// Stands in for the program that shows the system's dialogs. It notes what it was asked.
/// With no `answer` it is cancelled, as slowly as a person would.
pub fn fake_zenity(folder: &Path, answer: &str) {
    let path = folder.join("zenity");
    let reply =
        if answer.is_empty() { "/bin/sleep 0.5; exit 1" } else { &format!("echo '{answer}'") };
    fs::write(&path, format!("#!/bin/sh\necho \"$@\" >\"$0.asked\"\n{reply}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_first_window_fits_a_small_or_a_dense_screen_with_every_card() {
    for (screen, scale, size, [width, height]) in
        [("1024x600", "1", "1008x520", [1008, 520]), ("1920x1080", "2", "1888x920", [1888, 920])]
    {
        let variables = vec![("WINIT_X11_SCALE_FACTOR", scale)];
        let mut game = Launch { screen, variables, ..Launch::default() }.start();
        game.click("The Duel");
        game.wait_for_control("Trusty Sword");
        assert_eq!(game.size(), size);
        assert!(game.controls().iter().all(|&(_, [x, y])| x < width && y < height));
        assert!(!game.saved_settings().contains("window_size"));
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_window_opens_at_the_size_that_it_was_left_at() {
    let mut game = Launch::default().start();
    let place = game.wait_for_control("The Duel");
    game.resize(1100, 640);
    game.wait_until("a new layout", |game| game.control("The Duel").filter(|new| *new != place));
    game.press("n");
    assert!(game.wait_for_exit().success());
    assert_eq!(game.open_again().size(), "1100x640");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_window_without_the_focus_draws_few_frames() {
    let mut game = Launch::default().start();
    let mut other = game.open_again();
    other.click("Settings");
    let mut after = |seconds: f64| {
        let start = game.vitals()[0];
        game.wait_until("time", |game| Some(game.vitals()).filter(|now| now[0] > start + seconds))
    };
    let (first, last) = (after(2.0), after(3.0));
    // An upper bound, which a slow machine can only help.
    assert!(last[1] - first[1] <= 11.0 * (last[0] - first[0]), "{first:?} {last:?}");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn open_shows_the_file_that_is_picked_or_says_that_there_is_no_dialog() {
    let mut game = Launch { variables: NO_DESKTOP.into(), ..Launch::default() }.start();
    game.click("More");
    game.click("Open a file");
    game.wait_for_notice("No file dialog");
    game.click("Dismiss the notice");
    fake_zenity(
        game.home(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/replay-1-duel.json"),
    );
    game.click("More");
    game.click("History");
    game.wait_for_control("Records");
    game.click("Open a file");
    game.wait_for_control("Leave the replay");
    game.wait_for_file("zenity.asked", "*.json");
}

#[test]
fn a_failed_start_with_no_terminal_shows_a_message_box() {
    let folder = tempfile::tempdir().unwrap();
    fake_zenity(folder.path(), "");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_battlesim"));
    command.arg("missing.json").env("PATH", folder.path());
    let asked = folder.path().join("zenity.asked");
    assert_eq!(command.stderr(Stdio::piped()).output().unwrap().status.code(), Some(2));
    assert!(!asked.exists());
    assert_eq!(command.stderr(Stdio::null()).status().unwrap().code(), Some(2));
    assert!(fs::read_to_string(asked).unwrap().contains("missing.json cannot be opened"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_system_font_is_loaded_once_a_name_needs_it() {
    let robot = fs::read_to_string("tests/formats/script-1.rhai").unwrap();
    let mut game =
        Launch { files: vec![("robots/机器人.rhai", robot)], ..Launch::default() }.start();
    game.click("Program a robot");
    game.wait_for_control("Code");
    assert_eq!(game.logged("font: "), [""; 0]);
    game.click("My robots");
    game.wait_until("a font", |game| (game.logged("font: ").len() == 1).then_some(()));
}
