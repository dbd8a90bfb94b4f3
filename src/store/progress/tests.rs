use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::{
    campaign::{Met, tests::journey},
    content::campaign::campaign,
    replay::tests::alterations,
};

const STORED: &str = include_str!("../../../tests/formats/progress-1.json");

fn home_with(text: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join(FILE), text).unwrap();
    home
}

#[test]
fn version_1_opens_whole_however_an_editor_saved_it_and_keeps_all_when_more_is_added() {
    let stored: Value = serde_json::from_str(STORED).unwrap();
    let pretty = serde_json::to_string_pretty(&stored).unwrap().replace('\n', "\r\n");
    let home = home_with(&format!("\u{feff}{pretty}"));
    let (before, notice) = load(home.path());
    assert_eq!((notice, &json!(before)["runs"]), (None, &stored["runs"]));

    let mut more = Progress::default();
    more.note(&journey(2).last().unwrap().0, true);
    assert_eq!(add(home.path(), &more).unwrap(), None);
    let after = load(home.path()).0;
    assert!(after.runs.len() == before.runs.len() + 1 && after.has_met(Met::Foe, "tock"));
    assert_eq!(after.best_level(campaign().hero("archer").unwrap()), Some(2));
}

#[test]
fn a_damaged_file_is_set_aside_with_a_notice() {
    for damaged in ["", &STORED[..STORED.len() / 2], "\0\0", "[]", &STORED.replace("true", "7")] {
        let home = home_with(damaged);
        let (progress, notice) = load(home.path());
        assert!(progress == Progress::default() && notice.unwrap().contains("unreadable-1"));
        let aside = home.path().join("progress.json.unreadable-1");
        assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
        assert_eq!(load(home.path()).1, None);
    }
}

#[test]
fn a_newer_games_file_is_never_written_over() {
    let newer = STORED.replace("\"version\":1", "\"version\":2");
    let home = home_with(&newer);
    assert!(load(home.path()).1.unwrap().contains("newer game"));
    assert!(add(home.path(), &Progress::default()).is_err());
    assert_eq!(fs::read_to_string(home.path().join(FILE)).unwrap(), newer);
}

#[test]
fn a_win_in_the_records_unlocks_and_never_replaces_a_fuller_account() {
    let (home, mut progress) = (TempDir::new().unwrap(), parse(STORED).unwrap());
    let (&begun, _) = progress.runs.iter().find(|(_, run)| run.won).unwrap();
    records::add_run(&home.path().join(records::FILE), Some(begun), true).unwrap();
    let old = in_the_records(home.path());
    let [warrior, archer, deserter, mugwump] = &campaign().heroes[..] else {
        panic!("four heroes")
    };
    assert_eq!(
        [archer, deserter, mugwump].map(|hero| old.lock(hero, 0).is_none()),
        [true, true, false]
    );
    assert_eq!(old.open_level(warrior), 1);
    progress.join(old);
    assert_eq!(progress, parse(STORED).unwrap());
}

#[test]
fn whatever_opens_can_be_counted() {
    let altered = alterations(&serde_json::from_str(STORED).unwrap());
    let opened: Vec<Progress> =
        altered.into_iter().filter_map(|it| parse(&it.to_string())).collect();
    for (progress, hero) in
        opened.iter().flat_map(|it| campaign().heroes.iter().map(move |hero| (it, hero)))
    {
        assert!(progress.open_level(hero) <= 10);
        assert!(progress.lock(hero, 0).is_none() || progress.lock(hero, 1).is_some());
    }
    assert!(opened.len() > 20);
}
