use std::fs;

use super::*;
use crate::replay::tests::samples;

/// Format version 1, which must open in every later release.
const VERSION_1: &str = include_str!("../../../tests/formats/records-1.jsonl");

fn file(bytes: impl AsRef<[u8]>) -> tempfile::TempPath {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, bytes).unwrap();
    file
}

fn battles(records: &Records) -> u64 {
    records.standings.iter().map(|standing| standing.battles()).sum()
}

#[test]
fn version_1_opens_whole() {
    let records = read(&file(VERSION_1)).unwrap();
    let duels = Standing {
        wins: 2,
        losses: 1,
        draws: 0,
        streak: -1,
        best_streak: 2,
        reviewed: 3,
        cost: -0.375,
    };
    assert_eq!((records.standings[0], battles(&records), records.skipped), (duels, 6, 0));
    assert_eq!(records.standings[Category::Pilot as usize].draws, 1);
    assert_eq!(records.faces[0][&4], [1, 0, 0, 2]);
    assert_eq!(records.faces[0][&10].iter().sum::<u64>(), 5);
}

#[test]
fn every_die_of_a_duel_is_counted_for_whoever_rolled_it() {
    let ([duel, ..], file) = (samples(207), file(""));
    let review = DuelReview::of(&duel).unwrap();
    add(&file, &duel, Some(&review)).unwrap();
    let records = read(&file).unwrap();
    let initiatives =
        duel.events().filter(|event| matches!(event, Event::Initiative { .. })).count() as u64;
    for who in FighterId::BOTH {
        let rolled = |sides: u32| records.faces[who][&sides].iter().sum::<u64>();
        assert_eq!(
            (rolled(20), rolled(10)),
            (review.hits[who].tries.into(), [6, 10][who] + initiatives)
        );
    }
    assert!((records.standings[0].cost - review.story.cost()).abs() < 1e-15);
}

#[test]
fn a_write_that_stopped_anywhere_spoils_no_other_line() {
    let [replay, ..] = samples(1);
    for end in (0..VERSION_1.len()).step_by(7) {
        let file = file(&VERSION_1[..end]);
        add(&file, &replay, None).unwrap();
        let (records, whole) = (read(&file).unwrap(), VERSION_1[..=end].matches('\n').count());
        assert_eq!(battles(&records), whole as u64 + 1, "cut at {end}");
    }
}

#[test]
fn a_file_saved_again_by_an_editor_is_read_and_added_to() {
    let text = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        let file = file(bytes);
        add(&file, &samples(1)[1], None).unwrap();
        let records = read(&file).unwrap();
        assert_eq!((battles(&records), records.skipped), (7, 0));
    }
}

#[test]
fn impossible_rolls_and_newer_lines_are_skipped_and_counted() {
    let text = VERSION_1.replacen("[4,1]", "[4,0]", 1) + "{\"version\":2}\n";
    let records = read(&file(text)).unwrap();
    assert_eq!((battles(&records), records.skipped), (5, 2));
}

#[test]
fn copies_of_the_game_can_add_at_once() {
    let (file, [replay, ..]) = (file(""), samples(1));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..25).for_each(|_| add(&file, &replay, None).unwrap()));
        }
    });
    let records = read(&file).unwrap();
    assert_eq!((battles(&records), records.skipped), (100, 0));
}

#[test]
fn a_run_counts_once_however_often_its_end_is_played() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.jsonl");
    for (begun, won) in [
        ("2030-01-01T00:00:00Z", true),
        ("2030-01-01T00:00:00Z", true),
        ("2030-01-02T00:00:00Z", false),
    ] {
        add_run(&path, begun.parse().ok(), won).unwrap();
    }
    let standing = read(&path).unwrap().standings[Category::Campaign as usize];
    assert_eq!([standing.wins, standing.losses], [1, 1]);
}

#[test]
fn a_battle_whose_save_is_tried_again_counts_once() {
    let home = tempfile::tempdir().unwrap();
    let ([mut replay, ..], path) = (samples(1), home.path().join("records"));
    for played in ["2030-01-02T03:04:05Z", "2030-01-02T03:04:05Z", "2030-01-02T03:04:06Z"] {
        replay.played = Some(played.parse().unwrap());
        add(&path, &replay, None).unwrap();
    }
    assert_eq!(files::read_lines(&path).unwrap().lines().count(), 2);
}
