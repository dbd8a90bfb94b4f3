use bevy_egui::egui::{Event, Modifiers, PointerButton, TouchDeviceId, TouchId, TouchPhase};

use super::game::{Game, Launch};

/// Sends what bevy_egui makes of a finger that is down for so many `frames`.
fn touch(game: &mut Game, name: &str, frames: usize) {
    game.wait_for(name);
    (0..3).for_each(|_| game.frame());
    let pos = game.control(name).unwrap().rect().center();
    for (phase, frames) in [(TouchPhase::Start, frames), (TouchPhase::End, 3)] {
        let (button, pressed) = (PointerButton::Primary, phase == TouchPhase::Start);
        game.harness.input_mut().events.extend([
            Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None },
            Event::PointerMoved(pos),
            Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE },
        ]);
        game.harness.input_mut().events.extend((!pressed).then_some(Event::PointerGone));
        (0..frames).for_each(|_| game.frame());
    }
}

fn shows(game: &Game, words: &str) -> bool {
    game.labels().iter().any(|label| label.contains(words))
}

#[test]
fn a_long_press_explains_a_first_tap_previews_and_a_second_plays() {
    let mut game = Launch::default().start();
    touch(&mut game, "The Duel", 1);
    touch(&mut game, "Trusty Sword", 40);
    assert!(shows(&game, "of the d20's faces hit"));
    game.read("Tap a card");

    touch(&mut game, "Shield of Light", 1);
    touch(&mut game, "Trusty Sword", 1);
    assert!(!shows(&game, "of the d20's faces hit") && shows(&game, "Tap a card"));
    touch(&mut game, "Trusty Sword", 1);
    assert_eq!(game.harness.ctx.pointer_hover_pos(), None);
    game.fight_with("Shield of Light");
    let replay = game.saved_replay();
    let orders =
        replay["rounds"].as_array().unwrap().iter().map(|round| round["orders"][0].to_string());
    let swords: Vec<bool> = orders.map(|order| order.contains("sword")).collect();
    assert!(swords[0] && !swords[1..].contains(&true), "{replay}");
}

#[test]
fn the_first_tap_of_a_run_shows_how_the_round_would_end() {
    let mut game = Launch::default().start();
    for name in ["Save the Kingdom", "Normal", "Normal", "Shield of Light"] {
        touch(&mut game, name, 1);
    }
    assert!(shows(&game, "If you do that"), "{:?}", game.labels());
}
