use std::process::Command;

use assert_cmd::assert::OutputAssertExt;

use crate::{
    game::{GOLD, Launch, PROBE},
    screen::Screen,
};

#[track_caller]
fn assert_explains(command: &mut Command, cause: &str) {
    let failure = command.assert().code(1);
    let message = String::from_utf8_lossy(&failure.get_output().stderr);
    assert!(message.contains(cause) && message.contains("`battlesim text`"), "{message}");
    assert!(!message.contains("panicked"), "{message}");
}

#[test]
fn with_no_display_it_says_so_and_points_to_the_terminal() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battlesim"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    assert_explains(&mut command, "there is no display");
    assert_explains(command.env("WAYLAND_DISPLAY", "/no/such/socket"), "does not answer");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn with_no_graphics_adapter_it_says_so_and_points_to_the_terminal() {
    let screen = Screen::open(Screen::LARGE);
    let mut command = screen.command(env!("CARGO_BIN_EXE_battlesim"));
    // Linux has no such backend.
    assert_explains(command.env("WGPU_BACKEND", "dx12"), "the graphics failed");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_panels_the_backdrop_and_the_fighters_are_all_drawn() {
    let mut game = Launch::default().start();
    game.wait_until("a gold button", |game| (game.screen.pixel(PROBE) == GOLD).then_some(()));
    game.wait_until("a rosy sky", |game| {
        matches!(game.screen.pixel((230, 260)), [220..=255, 0..190, 0..190]).then_some(())
    });
    game.wait_until("a plum belly", |game| {
        matches!(game.screen.pixel((1040, 560)), [140..=255, 0..180, 190..=255]).then_some(())
    });
    assert_eq!(game.logged("ERROR"), [""; 0]);
}
