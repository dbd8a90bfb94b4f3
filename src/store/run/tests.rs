use std::fs;

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::{
    campaign::{Choice, tests::journey},
    content::campaign::campaign,
    replay::tests::alterations,
};

const STORED: [&str; 4] = [
    include_str!("../../../tests/formats/run-1-fight.json"),
    include_str!("../../../tests/formats/run-1-trade.json"),
    include_str!("../../../tests/formats/run-2-fight.json"),
    include_str!("../../../tests/formats/run-2-shop.json"),
];
/// Every id that a save of version 1 may hold.
const IDS_1: &str = include_str!("../../../tests/formats/run-1-ids.txt");

fn slot() -> (TempDir, Slot) {
    let folder = TempDir::new().unwrap();
    let slot = Slot::within(folder.path());
    (folder, slot)
}

/// Takes the first choice until it is over, or for so many `steps`.
fn play_on(mut run: Run, steps: usize) -> Run {
    for _ in 0..steps {
        let Some(&choice) = run.choices().first() else { break };
        run.choose(choice).unwrap();
    }
    run
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_run_that_is_saved_and_resumed_at_random_turns_is_the_same_run(
        first in 0..u64::MAX / 2,
        breaks in prop::collection::vec(prop::bool::weighted(0.15), 400),
    ) {
        let (_folder, slot) = slot();
        // One for each hero.
        for seed in (first..).step_by(2).take(4) {
            let mut resumed = journey(seed).next().unwrap().0;
            for ((unbroken, choice), is_break) in journey(seed).zip(breaks.iter().cycle()) {
                if *is_break {
                    slot.save(&resumed).unwrap();
                    resumed = slot.load().run.unwrap();
                }
                prop_assert_eq!(&resumed, &unbroken);
                choice.map(|choice| resumed.choose(choice).unwrap());
            }
        }
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_the_one_before_it_is_offered() {
    let runs: Vec<Run> = journey(1).take(3).map(|(run, _)| run).collect();
    let whole = to_json(&runs[2]);
    let edited = whole.replacen("\"hit_points\":{\"current\":", "\"hit_points\":{\"current\":9", 1);
    for damaged in ["", &whole[..whole.len() / 2], "\0\0\0", "[]", &edited] {
        let (folder, slot) = slot();
        runs.iter().for_each(|run| _ = slot.save(run).unwrap());
        fs::write(&slot.latest, damaged).unwrap();
        let found = slot.load();
        assert_eq!(found.run.as_ref(), Some(&runs[1]));
        assert!(found.notice.unwrap().contains("run.json.unreadable-1"));
        assert_eq!(
            fs::read_to_string(folder.path().join("run.json.unreadable-1")).unwrap(),
            damaged
        );
        assert_eq!(slot.load().run.as_ref(), Some(&runs[1]));
    }
}

#[test]
fn a_newer_games_save_is_left_alone_and_never_written_over() {
    let ((_folder, slot), newer) =
        (slot(), r#"{"format": "battlesim run", "version": 3, "quest": 7}"#);
    fs::write(&slot.latest, newer).unwrap();
    let found = slot.load();
    assert!(found.run.is_none() && found.notice.unwrap().contains("newer game"));
    assert_eq!(fs::read_to_string(&slot.latest).unwrap(), newer);
    let aside = slot.save(&journey(1).next().unwrap().0).unwrap();
    assert_eq!(fs::read_to_string(aside.unwrap()).unwrap(), newer);
}

#[test]
fn a_run_that_was_given_up_is_never_offered_again() {
    let ((_folder, slot), [old, new]) =
        (slot(), [1, 3].map(|seed| journey(seed).next().unwrap().0));
    [&old, &new].into_iter().for_each(|run| _ = slot.save(run).unwrap());
    fs::write(&slot.latest, "").unwrap();
    assert_eq!(slot.load().run, Some(new));
}

#[test]
fn a_cleared_run_is_gone() {
    let (_folder, slot) = slot();
    journey(1).take(2).for_each(|(run, _)| _ = slot.save(&run).unwrap());
    slot.clear().unwrap();
    assert_eq!(slot.load(), Found::default());
}

#[test]
fn every_version_opens_whole_however_an_editor_saved_it_and_plays_to_an_end() {
    for text in STORED {
        let (_folder, slot) = slot();
        let pretty =
            serde_json::to_string_pretty(&serde_json::from_str::<Value>(text).unwrap()).unwrap();
        fs::write(&slot.latest, format!("\u{feff}{}", pretty.replace('\n', "\r\n"))).unwrap();
        let run = slot.load().run.unwrap();
        assert_eq!(json!(run), serde_json::from_str::<Value>(text).unwrap()["run"]);
        assert!(play_on(run, 5000).won().is_some());
    }
    for id in IDS_1.split_whitespace() {
        assert!(campaign().gear(id).is_some() || campaign().tales.contains_key(id), "{id}");
    }
}

#[test]
fn a_fight_goes_on_with_the_numbers_that_it_was_saved_with() {
    let text = STORED[0].replace("\"slam\":3", "\"slam\":7");
    assert_eq!(from_json(&text).ok().unwrap().bout().unwrap().fight().terms.slam, 7);
}

#[test]
fn gear_that_this_game_does_not_know_is_kept_and_ignored() {
    let text = STORED[1].replacen("\"gear\":[", "\"gear\":[\"lance\",", 1);
    let mut run = from_json(&text).ok().unwrap();
    run.choose(Choice::Pick(0)).unwrap();
    assert!(to_json(&play_on(run, 50)).contains("\"lance\""));
}

#[test]
fn whatever_opens_can_be_played() {
    let mut opened = 0;
    for text in STORED {
        for altered in alterations(&serde_json::from_str(text).unwrap()) {
            if let Ok(run) = from_json(&altered.to_string()) {
                let run = play_on(run, 12);
                assert!(run.won().is_some() || !run.choices().is_empty());
                opened += 1;
            }
        }
    }
    assert!(opened > 100, "{opened}");
}
