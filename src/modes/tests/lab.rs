//! The editor's keys, and programs as robots.

use std::fs;

use bevy_egui::egui::{Event, Key, Modifiers};
use egui_kittest::kittest::NodeT;

use super::{
    contest::open,
    game::{Game, Launch},
};
use crate::store::programs::Language;

fn editing(text: &str) -> Game {
    let mut game =
        Launch { files: vec![("robots/a.rhai", text.into())], ..Launch::default() }.start();
    game.click(["Program a robot", "My robots", "Open a.rhai"]);
    game.wait_for("Name");
    game.control("Code").unwrap().focus();
    (0..2).for_each(|_| game.frame());
    press(&mut game, Modifiers::COMMAND, Key::End);
    game
}

fn press(game: &mut Game, held: Modifiers, key: Key) {
    game.harness.key_press_modifiers(held, key);
    (0..3).for_each(|_| game.frame());
}

fn write(game: &mut Game, text: &str) {
    game.harness.event(Event::Text(text.into()));
    (0..3).for_each(|_| game.frame());
}

fn code(game: &Game) -> String {
    game.control("Code").unwrap().accesskit_node().value().unwrap()
}

#[test]
fn selected_lines_are_indented_commented_and_given_back() {
    let mut game = editing("é\n  b");
    press(&mut game, Modifiers::COMMAND, Key::A);
    for (held, key, expected) in [
        (Modifiers::NONE, Key::Tab, "    é\n      b"),
        (Modifiers::COMMAND, Key::Slash, "    // é\n    //   b"),
        (Modifiers::COMMAND, Key::Z, "    é\n      b"),
        (Modifiers::SHIFT, Key::Tab, "é\n  b"),
    ] {
        press(&mut game, held, key);
        assert_eq!(code(&game), expected);
    }
}

#[test]
fn a_dot_offers_what_may_follow_and_esc_closes_only_that() {
    let mut game = editing("");
    write(&mut game, "foe.last");
    game.read("Its order last round");
    press(&mut game, Modifiers::NONE, Key::ArrowDown);
    press(&mut game, Modifiers::NONE, Key::Enter);
    write(&mut game, " me.ca");
    press(&mut game, Modifiers::NONE, Key::Tab);
    write(&mut game, "battle.");
    press(&mut game, Modifiers::NONE, Key::Escape);
    press(&mut game, Modifiers::NONE, Key::Enter);
    assert_eq!(code(&game), "foe.last_metres me.can(battle.\n)");
}

#[test]
fn find_goes_round_its_matches_and_leaves_one_selected() {
    let mut game = editing("fire é Fire\nfire");
    press(&mut game, Modifiers::COMMAND, Key::F);
    write(&mut game, "fire");
    game.read("1 of 3");
    for (held, count) in
        [(Modifiers::SHIFT, "3 of 3"), (Modifiers::NONE, "1 of 3"), (Modifiers::NONE, "2 of 3")]
    {
        press(&mut game, held, Key::Enter);
        game.read(count);
    }
    press(&mut game, Modifiers::NONE, Key::Escape);
    write(&mut game, "hold");
    assert_eq!(code(&game), "fire é hold\nfire");
}

#[test]
fn the_debugger_has_only_these_rules_fields_and_can_be_hidden() {
    let mut game = editing(crate::content::TEMPLATES[0].source);
    for (rules, has_shells) in [("Arena", true), ("Classic", false)] {
        game.click([rules, "Run"]);
        game.read("last_order");
        assert_eq!(game.labels().contains(&"shells".to_owned()), has_shells);
        game.click(["Hide the debugger"]);
        game.wait_for("Show the debugger");
        assert!(!game.labels().contains(&"last_order".to_owned()));
        game.click(["Show the debugger", "Back to the code"]);
    }
}

/// It leaves a file called `ran` beside itself.
fn telltale() -> String {
    Language::Python
        .starter()
        .replace("NAME = \"\"", "open(sys.argv[0] + '.ran', 'w'); NAME = \"\"")
}

#[test]
#[ignore = "needs Python: run scripts/test"]
fn a_dropped_program_waits_for_a_yes_and_then_takes_a_lesson_and_follows_its_file() {
    let mut game =
        Launch { files: vec![("my robots/scout.py", telltale())], ..Launch::default() }.start();
    let file = game.home.path().join("my robots/scout.py");
    open(&mut game, &file);
    game.wait_for("Yes, run it");
    game.press(Key::Enter);
    (0..100).for_each(|_| game.frame());
    assert!(!file.with_added_extension("ran").exists());

    game.click(["Yes, run it", "Check"]);
    game.wait_for("Next lesson");
    assert!(
        file.with_added_extension("ran").exists() && game.file("lessons.jsonl").contains("fire")
    );
    fs::write(&file, telltale().replace("return fire()", "print('about to slip'); return fier()"))
        .unwrap();
    game.read("Forfeit in line 23: NameError");
    game.click(["Run"]);
    game.read("about to slip");
    game.click(["Back to the code", "Use Rhai"]);
    game.wait_for("Code");
}

#[test]
#[ignore = "needs Python: run scripts/test"]
fn a_new_program_fights_in_a_workshop_until_it_is_stopped() {
    let mut game = Launch::default().start();
    game.click(["ROBOWAR", "Programs", "New Python robot", "Yes, run it"]);
    game.read("Program: robot");
    game.click(["Watch"]);
    let replay = game.saved_replay();
    assert_eq!(replay["notes"][0]["rounds"][0]["order"], "advance(2)");
    game.click(["Workshop", "Programs"]);
    let stop = game.read("Stop ");
    game.click([stop.as_str(), "Back"]);
    game.read("Brain: tactician");
}

#[test]
#[ignore = "needs Python: run scripts/test"]
fn a_classs_programs_wait_for_a_yes() {
    let files = vec![("class/a/robot.py", telltale()), ("class/b/robot.py", telltale())];
    let mut game = Launch { files, ..Launch::default() }.start();
    let class = game.home.path().join("class");
    open(&mut game, &class);
    game.read("0 robots can play");
    assert!(!class.join("a/robot.py.ran").exists());
    game.click(["Yes, run them"]);
    game.read("2 robots can play");
    game.click(["Start"]);
    game.wait_for("Heat map");
}
