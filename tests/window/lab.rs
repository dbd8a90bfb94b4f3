use std::fs;

use crate::game::{Game, Launch};

const GUNNER: &str =
    "fn build() { #{ attack: 5, defense: 3, speed: 2 } }\nfn turn(me, foe, battle) { fire() }\n";

fn start(files: Vec<(&'static str, String)>) -> Game {
    Launch { settings: "animation_speed = 'instant'".into(), files, ..Launch::default() }.start()
}

/// `text` has no spaces.
fn write(game: &Game, text: &str) {
    game.screen.xdotool(&format!("type --delay 60 {text}"));
}

fn wait_for_file(game: &mut Game, folder: &str, text: &str) {
    game.wait_until(text, |game| game.saved(folder).contains(text).then_some(()));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_first_lesson_is_lost_mended_and_passed_and_its_error_leads_to_its_line() {
    let mut game = start(Vec::new());
    game.click("Program a robot");
    game.click("Check");
    game.click("Watch a loss");
    game.wait_until("a loss", |game| {
        game.story().contains(&"Pop Gun wins!".to_owned()).then_some(())
    });
    game.click("Back to the code");

    game.click("Code");
    game.press("ctrl+End Up Up End shift+Home");
    write(&game, "fire(");
    game.press("ctrl+Home");
    game.click("Go to the line");
    game.press("Up End");
    write(&game, ")");
    game.press("F6");
    game.click("Next lesson");
    assert_eq!(
        fs::read_to_string(game.home().join("lessons.jsonl")).unwrap(),
        "{\"version\":1,\"passed\":\"fire\"}\n"
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_robot_follows_its_file_keeps_unsaved_work_through_a_restart_and_is_saved() {
    let mut game = start(vec![("robots/Zoë.rhai", GUNNER.into())]);
    ["Program a robot", "My robots", "Open Zoë.rhai"]
        .into_iter()
        .for_each(|control| game.click(control));
    game.wait_for_control("Name");
    fs::write(game.home().join("robots/Zoë.rhai"), GUNNER.replace("fire()", "fire(")).unwrap();
    game.wait_for_control("Go to the line");
    fs::write(game.home().join("robots/Zoë.rhai"), GUNNER).unwrap();
    game.wait_until("no error", |game| game.control("Go to the line").is_none().then_some(()));

    game.click("Code");
    write(&game, "//mine");
    wait_for_file(&mut game, "drafts", "//mine");
    let draft = fs::read_dir(game.home().join("drafts"))
        .unwrap()
        .flatten()
        .find(|file| file.path().extension().is_some())
        .unwrap();
    let name = format!("drafts/{}", draft.file_name().display()).leak();
    let files = vec![("robots/Zoë.rhai", game.saved("robots")), (&*name, game.saved("drafts"))];
    drop(game);
    let mut game = start(files);
    game.click("Program a robot");
    game.wait_for_control("Save");
    game.press("ctrl+s");
    wait_for_file(&mut game, "robots", "}\n//mine");
}

#[test]
#[ignore = "needs Xvfb and Python: run scripts/test"]
fn a_program_hears_how_a_live_battle_ended() {
    let listener = r#"
import json, sys
heard, is_live = open(sys.argv[0] + ".heard", "a", buffering=1), False
for message in map(json.loads, sys.stdin):
    if message["type"] == "hello":
        print('{"build": {"attack": 0, "defense": 0, "speed": 0}}', flush=True)
    elif message["type"] == "battle":
        is_live = "notes" in message
    elif message["type"] == "turn":
        print('{"order": "hold"}', flush=True)
    elif is_live:
        print("live", message["result"], file=heard)
"#;
    let mut game = start(vec![("robots/a.py", listener.into())]);
    for control in ["ROBOWAR", "Programs", "Pick a.py", "Yes, run it", "Watch"] {
        game.click(control);
    }
    let heard = game.home().join("robots/a.py.heard");
    game.wait_until("its loss", |_| {
        (fs::read_to_string(&heard).ok()? == "live loss\n").then_some(())
    });
}
