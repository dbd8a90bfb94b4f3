//! The tournament, a class's contest, and the projector.

use bevy_egui::egui::Key;

use super::game::{Game, Launch, sample};
use crate::{
    replay::Replay,
    screens::{Open, one_on_one::View},
    stage::{Pace, Playback},
};

pub fn open(game: &mut Game, path: impl Into<std::path::PathBuf>) {
    game.world().write_message(Open::File(path.into()));
}

pub fn skip_to_the_podium(game: &mut Game) {
    let next = |game: &mut Game| {
        ["Start the final again", "Skip this series"]
            .iter()
            .position(|name| game.control(name).is_some())
    };
    while game.wait_until("the bracket", next) == 1 {
        game.click(["Skip this series"]);
    }
}

#[test]
fn a_tournament_is_cancelled_run_exported_and_a_match_from_it_watched() {
    let mut game = Launch::default().start();
    game.click(["More", "Tournament", "Next number of battles", "Start", "Cancel"]);
    game.click(["Next number of battles", "ROBOWAR", "Start", "Export", "CSV with commas", "Back"]);
    assert_eq!(game.saved("tournaments").lines().count(), 265);
    game.wait_for("Heat map");
    game.control("Heat map").unwrap().focus();
    (0..2).for_each(|_| game.frame());
    game.press(Key::ArrowRight);
    game.press(Key::Enter);
    assert!(game.read("'s energy").contains(':'));
    game.click(["Leave the replay"]);
    game.wait_for("Heat map");
}

#[test]
fn a_class_goes_from_its_folder_to_a_report_and_the_podium() {
    let files = vec![("roster.csv", "Name\nStudent 1\nStudent 8".into())];
    let mut game = Launch { files, ..Launch::default() }.start();
    open(&mut game, "tests/contest/class");
    game.read("5 robots can play, and 2 cannot");
    let roster = game.home.path().join("roster.csv");
    open(&mut game, roster);
    game.read("missing: nothing was handed in");
    game.click(["Start"]);
    game.read("a copy of Student 1");
    game.click(["Export", "Report with names"]);
    game.read("index.html in a browser");
    game.file("tournaments/arena-seed-3-battles-100-report/report/style.css");

    // A battle that is left before its verdict does not count.
    game.click([
        "Back",
        "The final",
        "Watch the next battle",
        "Leave the replay",
        "Watch the next battle",
    ]);
    game.read("0 – 0");
    (0..10).for_each(|_| game.frame());
    assert_eq!(game.world().resource::<View>().round(), 0);
    assert!(game.control("Timeline").is_none() && game.control("Copy the seed").is_none());
    game.click(["Play or pause"]);
    game.read(" wins!");
    assert!(game.labels().iter().any(|label| ["1 – 0", "0 – 1"].contains(&label.as_str())));
    game.click(["Play or pause", "Watch the next battle"]);
    assert_ne!(game.read(" – "), "0 – 0");
    game.click(["Leave the replay"]);
    skip_to_the_podium(&mut game);
    game.read("Champion");
    game.click(["Back"]);
    game.wait_for("Heat map");
}

#[test]
fn any_replay_can_be_shown_on_a_projector() {
    for (file, spoiler) in
        [("replay-1-script.json", "Timeline"), ("replay-2-campaign.json", "Round 1")]
    {
        let mut game =
            Launch { files: vec![("replays/a.json", sample(file))], ..Launch::default() }.start();
        game.click(["More", "History", "Show replays on a projector", "Replay 1"]);
        game.wait_for("Leave the projector view");
        assert!(game.control(spoiler).is_none());
        game.click(["Leave the projector view"]);
        game.wait_for(spoiler);
        game.click(["Play or pause", "Show it on a projector"]);
        game.wait_for("Leave the projector view");
        let playback = game.world().get_resource::<Playback<Replay>>();
        assert!(playback.is_none_or(|playback| playback.pace == Pace::Hold));
    }
}

#[test]
fn the_lab_plays_by_the_arenas_house_rules_but_a_lesson_does_not() {
    let mut game =
        Launch { files: vec![("a.rhai", sample("script-1.rhai"))], ..Launch::default() }.start();
    let hit_points = |game: &mut Game| {
        game.press(Key::F5);
        game.wait_for("Back to the code");
        let terms = game.world().resource::<View>().replay.rules.arena().map(|arena| arena.terms);
        game.click(["Back to the code"]);
        terms.map(|terms| terms.hit_points)
    };
    open(&mut game, "examples/arena-rules.toml");
    game.click(["Dismiss the notice"]);
    let script = game.home.path().join("a.rhai");
    open(&mut game, script);
    game.wait_for("Usual rules");
    assert_eq!(hit_points(&mut game), Some(55));
    game.click(["Lesson 7"]);
    assert_eq!(hit_points(&mut game), Some(40));
}
