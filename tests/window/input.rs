//! Impatient, clumsy and keyboard-only players.

use std::{thread, time::Duration};

use battlesim::{Die, Roller};

use crate::{
    desktop::{NO_DESKTOP, fake_zenity},
    game::{Game, Launch},
};

fn at_speed(speed: &str) -> Game {
    Launch { settings: format!("animation_speed = '{speed}'"), ..Launch::default() }.start()
}

fn warrior_attacks(game: &Game) -> usize {
    game.story().iter().filter(|line| line.starts_with("Warrior attacks")).count()
}

/// Nothing more is coming once the prompt has stood for a while.
fn attacks_when_settled(game: &mut Game) -> usize {
    game.wait_until("an attack", |game| (warrior_attacks(game) > 0).then_some(()));
    game.wait_for_control("Trusty Sword");
    thread::sleep(Duration::from_secs(2));
    game.wait_for_control("Trusty Sword");
    warrior_attacks(game)
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_double_click_gives_one_order_even_at_instant_speed() {
    let mut game = at_speed("instant");
    game.click("The Duel");
    let card = game.wait_for_control("Trusty Sword");
    game.screen.xdotool(&format!("mousemove {card} sleep 0.2 click --repeat 2 --delay 150 1"));
    assert_eq!(attacks_when_settled(&mut game), 1);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_double_click_does_not_fall_through_a_dialog() {
    let mut game = at_speed("1x");
    game.click("Settings");
    // The way to the workshop lies under this button.
    let back = game.wait_for_control("Back");
    game.screen
        .xdotool(&format!("mousemove {back} sleep 0.6 click --repeat 2 --delay 180 1 sleep 2"));
    game.wait_for_control("The Duel");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn keys_pressed_during_an_animation_or_held_down_play_no_turn() {
    let mut game = at_speed("1x");
    game.press("y");
    game.wait_for_control("Trusty Sword");
    game.screen.xdotool("key --delay 100 1 1 2 keydown 1");
    assert_eq!(attacks_when_settled(&mut game), 1);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn settings_are_changed_by_keyboard_alone_and_kept() {
    let mut game =
        Launch { settings: "\u{feff}UI_Scale = huge\r\n".into(), ..Launch::default() }.start();
    game.click("Dismiss the notice");
    game.wait_until("no notice", |game| game.control("Dismiss the notice").is_none().then_some(()));
    game.tab_to("Settings");
    game.press("Return");
    game.tab_to("Less music");
    game.press("Return");
    game.tab_to("Reduced motion");
    game.press("Return Escape");
    game.wait_for_control("The Duel");
    let saved = game.saved_settings();
    assert!(
        saved.contains("music_volume = 60") && saved.contains("reduced_motion = true"),
        "{saved}"
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn every_control_stays_in_the_window_at_any_size() {
    let mut game = at_speed("1x");
    game.click("ROBOWAR");
    game.click("Pilot left");
    let at_first = game.wait_for_control("Fire");
    for (width, height) in [(800, 600), (1920, 1080), (2500, 500), (500, 1400)] {
        game.resize(1, 1);
        game.wait_until("an empty window", |game| game.controls().is_empty().then_some(()));
        game.resize(width, height);
        let fits = |game: &mut Game| {
            game.controls()
                .iter()
                .all(|(_, [x, y])| (0..width).contains(x) && (0..height).contains(y))
        };
        game.wait_until("a new layout", |game| {
            game.control("Fire").filter(|place| *place != at_first && fits(game))
        });
    }
    game.click("Advance");
    game.wait_until("a move", |game| {
        game.story().iter().any(|line| line.starts_with("Firecracker advances")).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn clicks_land_at_a_scale_factor_of_two() {
    let mut game =
        Launch { variables: vec![("WINIT_X11_SCALE_FACTOR", "2")], ..Launch::default() }.start();
    assert!(game.wait_for_control("Save the Kingdom").starts_with("1280 "));
    game.click("More");
    game.click("Rulebook");
    game.wait_for_control("Dice and credits");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn random_keys_and_clicks_do_no_harm() {
    let keys: Vec<&str> =
        "y r c 1 2 3 s l h space Escape Tab Return Up Down Left Right Next F1".split(' ').collect();
    let mut roller = Roller::new(3000);
    let mut below = |bound: usize| (Die::new(100).roll(&mut roller) as usize - 1) * bound / 100;
    let start = || {
        let (settings, variables) = ("animation_speed = '4x'".into(), NO_DESKTOP.into());
        let game = Launch { settings, variables, ..Launch::default() }.start();
        fake_zenity(game.home(), "");
        game
    };
    let mut game = start();
    // Each takes over a tenth of a second, so this is a minute at least.
    for _ in 0..600 {
        let controls = game.controls();
        let action = match below(3) {
            0 if !controls.is_empty() => {
                let [x, y] = controls[below(controls.len())].1;
                format!("mousemove {x} {y} click 1")
            }
            1 => format!("mousemove {} {} click {}", below(1280), below(720), 1 + below(5)),
            _ => format!("key {} sleep 0.1", keys[below(keys.len())]),
        };
        game.screen.xdotool(&action);
        // Quit is among the things that get pressed.
        if let Some(status) = game.exit_status() {
            assert!(status.success(), "{}", game.logged("").join("\n"));
            drop(game);
            game = start();
        }
    }
    assert_eq!(game.logged("panicked"), [""; 0]);
    assert_eq!(game.logged("WARN battlesim"), [""; 0]);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_click_from_a_resting_pointer_wakes_a_dialog_and_counts() {
    let mut game = Launch::default().start();
    game.click("More");
    game.click("Rulebook");
    let back = game.wait_for_control("Back");
    game.screen.xdotool(&format!("mousemove {back} sleep 3 mousedown 1 sleep 0.2 mouseup 1"));
    game.wait_for_control("The Duel");
}
