//! Every screen, in the smallest window at the largest scale, on a phone, and in the usual window.

use bevy_egui::egui::{Key, Rect, Shape, accesskit::Role, vec2};
use egui_kittest::kittest::NodeT;

use super::{
    contest::{open, skip_to_the_podium},
    game::{Game, Launch, label, sample},
    gauntlet::fight,
    menus::{lose_the_run, watch_the_last_fight},
};

fn in_each_window(files: &[(&'static str, &str)], tour: impl Fn(&mut Game)) {
    let largest = "animation_speed = 'instant'\nui_scale = 150";
    for launch in [
        Launch { window: vec2(800.0, 600.0), settings: largest, ..Launch::default() },
        Launch { window: vec2(844.0, 390.0), ..Launch::default() },
        Launch::default(),
    ] {
        let files = files.iter().map(|&(name, file)| (name, sample(file))).collect();
        tour(&mut Launch { files, ..launch }.start());
    }
}

/// Once `control` is there, nothing may be outside the window unless it scrolls, and no words may
/// lie on other words or be cut short.
#[track_caller]
fn check(game: &mut Game, control: &str) {
    game.wait_for(control);
    (0..3).for_each(|_| game.frame());
    for clipped in &game.harness.output().shapes {
        if let Shape::Text(text) = &clipped.shape {
            assert!(!text.galley.elided, "by {control}: {} is cut short", text.galley.text());
        }
    }
    let window = game.harness.ctx.viewport_rect().expand(1.0);
    let mut texts: Vec<(String, Rect)> = Vec::new();
    for node in game.nodes() {
        let (name, role) = (label(&node.accesskit_node()), node.accesskit_node().role());
        if name.is_empty()
            || role == Role::TextRun
            || node.accesskit_node().bounding_box().is_none()
        {
            continue;
        }
        let mut above = std::iter::successors(node.parent(), NodeT::parent);
        let scrolls = above
            .any(|parent| [Role::ScrollView, Role::Log].contains(&parent.accesskit_node().role()));
        let rect = node.rect();
        let is_inside =
            window.x_range().contains(rect.min.x) && window.x_range().contains(rect.max.x);
        assert!(
            is_inside && (scrolls || window.contains_rect(rect)),
            "by {control}: {name} is at {rect} in {window}"
        );
        if role == Role::Label && !scrolls {
            let under =
                texts.iter().find(|(_, other)| other.shrink(2.0).intersects(rect.shrink(2.0)));
            assert_eq!(under, None, "by {control}: {name} is at {rect} in {window}");
            texts.push((name, rect));
        }
    }
}

#[test]
fn the_title_and_its_dialogs_fit() {
    let files = [
        ("run.json", "run-1-fight.json"),
        ("runs/run.json", "run-1-trade.json"),
        ("records.jsonl", "records-1.jsonl"),
        ("replays/a.json", "replay-1-arena.json"),
        ("replays/b.json", "replay-1-campaign.json"),
    ];
    in_each_window(&files, |game| {
        check(game, "Continue");
        for (door, control) in [
            ("Compendium", "Foes"),
            ("Seed", "Type a seed"),
            ("Rulebook", "Back"),
            ("Backup", "Save as a file"),
            ("History", "Replay 1"),
            ("House rules", "Battle by these rules"),
            ("Tournament", "Start"),
        ] {
            game.click(["More"]);
            check(game, door);
            game.click([door]);
            check(game, control);
            game.click(["Back"]);
        }
        game.click(["Settings"]);
        check(game, "Next speed");
        game.click(["Back", "More", "History", "Records"]);
        check(game, "Next die");
        game.click(["Back", "New run"]);
        check(game, "Keep my run");
        game.click(["Give it up"]);
        check(game, "Normal");
        game.click(["The Deserter"]);
        check(game, "Less attack");
        game.click(["Daily run"]);
        check(game, "Set out");
    });
}

#[test]
fn the_one_against_one_battles_fit() {
    in_each_window(&[], |game| {
        for (door, start, order) in [
            ("The Duel", None, "Trusty Sword"),
            ("ROBOWAR", Some("Pilot left"), "Fire"),
            ("The Arena", Some("Fight"), "Trusty Sword"),
        ] {
            game.click([door]);
            if let Some(start) = start {
                check(game, start);
                game.click([start]);
            }
            check(game, order);
            game.click(["Show or hide the log"]);
            check(game, order);
            game.click(["Show or hide the log", "Pause or leave the battle"]);
            check(game, "Resume");
            game.click(["Resume"]);
            game.fight_with(order);
            check(game, "Battle again");
            game.click(["Share this battle"]);
            check(game, "Save as a file");
            game.click(["Back", "Watch the replay"]);
            check(game, "Back one round");
            game.click(["Leave the replay", "Back"]);
        }
    });
}

#[test]
fn the_gauntlet_fits() {
    in_each_window(&[("gauntlet.jsonl", "gauntlet-1.jsonl")], |game| {
        game.click(["The Gauntlet"]);
        for rung in 1..=8 {
            game.click([format!("Rival {rung}").as_str()]);
            check(game, "Fight");
        }
        game.click(["Fight"]);
        check(game, "Trusty Sword");
        let ending = fight(game, &["Trusty Sword"]);
        check(game, ending);
        game.click(["Review"]);
        check(game, "Watch from the start");
    });
}

#[test]
fn the_campaign_fits() {
    for save in ["run-1-fight.json", "run-2-fight.json"] {
        in_each_window(&[("run.json", save)], |game| {
            game.click(["Continue"]);
            check(game, "End turn");
        });
    }
    in_each_window(&[("run.json", "run-2-shop.json")], |game| {
        game.click(["Continue"]);
        check(game, "Leave the shop");
        game.click(["Sell a piece"]);
        check(game, "Choose again");
    });
    in_each_window(&[("run.json", "run-1-trade.json")], |game| {
        game.click(["Continue"]);
        check(game, "Choose again");
        game.click(["Choose again"]);
        check(game, "Go on without");
        game.press(Key::G);
        check(game, "Pause or leave the run");
        lose_the_run(game);
        check(game, "Main menu");
        watch_the_last_fight(game);
        check(game, "Leave the replay");
        game.click(["Review"]);
        check(game, "Play again");
    });
}

#[test]
fn the_lab_fits() {
    in_each_window(&[("robots/a.rhai", "script-1.rhai")], |game| {
        game.click(["Program a robot"]);
        check(game, "Check");
        game.click(["Lesson 3"]);
        game.read("lends you");
        check(game, "Hint");
        game.click(["My robots", "Write in Python or Java", "New Java robot"]);
        check(game, "Yes, run it");
        game.click(["Back", "My robots"]);
        check(game, "Open a.rhai");
        game.click(["Open a.rhai"]);
        check(game, "Test");
        game.click(["Run"]);
        check(game, "Back one round");
        game.click(["Hide the debugger"]);
        check(game, "Show the debugger");
    });
}

#[test]
fn a_contest_fits_from_its_entry_to_its_podium() {
    in_each_window(&[], |game| {
        open(game, "examples/arena-rules.toml");
        game.click(["Dismiss the notice"]);
        open(game, "tests/contest/class");
        game.read("can play");
        check(game, "Usual rules");
        game.click(["ROBOWAR"]);
        check(game, "Next budget");
        game.click(["Arena", "Start"]);
        check(game, "Heat map");
        game.click(["Export"]);
        check(game, "Report with aliases");
        game.click(["Back", "The final"]);
        check(game, "Skip this series");
        game.click(["Watch the next battle"]);
        check(game, "Leave the replay");
        game.click(["Leave the replay"]);
        skip_to_the_podium(game);
        check(game, "Start the final again");
    });
}
