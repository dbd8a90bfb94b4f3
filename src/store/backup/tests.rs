use std::fs;

use tempfile::TempDir;

use super::*;

fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/formats/{name}")).unwrap()
}

fn home_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| STORAGE.replace(&folder.path().join(name), text).unwrap());
    folder
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn open_bytes(into: &TempDir, bytes: &[u8]) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    open(&Home::within(into.path()), file.path())
}

fn carry(from: &TempDir, into: &TempDir) -> String {
    open_bytes(into, &pack(&Home::within(from.path())).unwrap()).unwrap()
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_released_backup_opens_whole_and_only_once() {
    let (home, bytes) = (home_with(&[]), fs::read("tests/formats/backup-1.zip").unwrap());
    assert_eq!(open_bytes(&home, &bytes).unwrap(), "Added from the backup: 8 files.");
    for (name, released) in [
        ("settings.toml", "settings-1.toml"),
        ("house-rules.toml", "house-rules-1.toml"),
        ("run.json", "run-1-fight.json"),
        ("records.jsonl", "records-1.jsonl"),
        ("lessons.jsonl", "lessons-1.jsonl"),
        ("robots/Zoë/scout.rhai", "script-1.rhai"),
        ("replays/duel.json", "replay-1-duel.json"),
        ("drafts/robot.json", "draft-1.json"),
    ] {
        assert_eq!(text(&home, name), sample(released));
    }
    assert_eq!(open_bytes(&home, &bytes).unwrap(), "The backup has nothing new.");
    assert_eq!(carry(&home, &home_with(&[])), "Added from the backup: 8 files.");
}

#[test]
fn two_climbs_of_the_gauntlet_are_joined() {
    let [theirs, mine] = ["theirs\n", "mine\n"].map(|line| home_with(&[("gauntlet.jsonl", line)]));
    carry(&theirs, &mine);
    assert_eq!(text(&mine, "gauntlet.jsonl"), "mine\ntheirs\n");
}

#[test]
fn nothing_is_overwritten() {
    let draft = |text: &str| format!(r#"{{"version":1,"of":{{"lesson":"fire"}},"text":"{text}"}}"#);
    let home = |who: &str| {
        let lines = format!("both\n{who}\n");
        let names = ["house-rules.toml", "run.json", "robots/a.rhai"].map(|name| (name, who));
        home_with(
            &[&names[..], &[("records.jsonl", &lines), ("drafts/a.json", &draft(who))]].concat(),
        )
    };
    let (theirs, mine) = (home("theirs"), home("mine"));
    assert_eq!(
        carry(&theirs, &mine),
        "Added from the backup: 4 files. 2 got a new name, since yours had the same. You keep your own house rules. It has another run: press New run to swap to it."
    );
    carry(&theirs, &mine);
    for name in ["house-rules.toml", "run.json", "robots/a.rhai"] {
        assert_eq!(text(&mine, name), "mine");
    }
    assert_eq!(text(&mine, "drafts/a.json"), draft("mine"));
    assert_eq!(text(&mine, "records.jsonl"), "both\nmine\ntheirs\n");
    for name in ["runs/run.json", "robots/a_2.rhai", "robots/From the backup.rhai"] {
        assert_eq!(text(&mine, name), "theirs");
    }
    assert_eq!(fs::read_dir(mine.path().join("robots")).unwrap().count(), 3);
}

#[test]
fn settings_take_the_place_of_only_the_usual_ones() {
    let theirs = home_with(&[("settings.toml", "music_volume = 10")]);
    for (own, is_kept) in
        [("hints_done = ['duel']", false), ("coach = false", true), ("new = 1", true)]
    {
        let mine = home_with(&[("settings.toml", own)]);
        carry(&theirs, &mine);
        assert_eq!(text(&mine, "settings.toml"), if is_kept { own } else { "music_volume = 10" });
    }
}

#[test]
fn a_run_that_was_played_on_elsewhere_takes_over_from_its_earlier_self() {
    let earlier = sample("run-1-trade.json");
    let [school, home] = [(); 2].map(|()| home_with(&[("run.json", &earlier)]));
    let slot = crate::store::run::Slot::within(home.path());
    let mut run = slot.load().run.unwrap();
    while run.bout().is_none() {
        run.choose(run.choices()[0]).unwrap();
    }
    slot.save(&run).unwrap();
    assert!(carry(&school, &home).ends_with("You keep your own run."));
    carry(&home, &school);
    assert_eq!(text(&school, "run.json"), text(&home, "run.json"));
    assert_eq!(text(&school, "run.earlier.json"), earlier);
}

#[test]
fn only_the_games_own_files_are_taken_also_from_a_folder_around_them() {
    let strays = [
        "../a",
        "robots/../../a.rhai",
        "/robots/a.rhai",
        "robots/C:a",
        "run.json/a",
        "robots",
        "a",
    ];
    let home = home_with(&[]);
    let refusal = open_bytes(&home, &zip_of(&strays.map(|name| (name, "")))).unwrap_err();
    assert!(refusal.ends_with("it holds none of this game's files."));
    let files = [("backup/robots/a.rhai", "a\r\n"), ("__MACOSX/robots/._a.rhai", "")];
    assert_eq!(open_bytes(&home, &zip_of(&files)).unwrap(), "Added from the backup: 1 file.");
    assert_eq!(text(&home, "robots/a.rhai"), "a\n");
}

#[test]
fn a_damaged_zip_adds_nothing() {
    let whole = zip_of(&[("robots/a.rhai", "a"), ("robots/b.rhai", &sample("script-1.rhai"))]);
    let mut changed = whole.clone();
    changed[whole.len() / 2] ^= 1;
    let home = home_with(&[]);
    for bytes in [&whole[..whole.len() / 2], &changed, b""] {
        assert!(open_bytes(&home, bytes).unwrap_err().ends_with("or it is damaged."));
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_classs_zip_is_not_taken_for_a_backup() {
    let is_a_class = |names: &[&str]| {
        let (file, mut zip) =
            (tempfile::NamedTempFile::new().unwrap(), ZipWriter::new(Cursor::new(Vec::new())));
        names.iter().for_each(|name| zip.start_file(name, SimpleFileOptions::default()).unwrap());
        std::fs::write(&file, zip.finish().unwrap().into_inner()).unwrap();
        is_another_kind(file.path())
    };
    assert!(
        is_a_class(&["ana.rhai", "ben.rhai"]) && is_a_class(&["ana/robots/a.rhai", "ben/b.rhai"])
    );
    assert!(!is_a_class(&["robots/a.rhai", "notes.txt"]));
    assert!(!is_a_class(&["backup/run.json", "backup/robots/a.rhai", "__MACOSX/._run.json"]));
}
