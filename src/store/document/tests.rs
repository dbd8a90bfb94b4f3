use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;

fn with_robot(text: &str) -> (TempDir, PathBuf, Document) {
    let home = tempdir().unwrap();
    let mut document = Document::of_new_robot(home.path(), "Zoë", text);
    document.save("Zoë").unwrap();
    let path = home.path().join("robots/Zoë.rhai");
    (home, path, document)
}

fn text_of(home: &TempDir, file: &str) -> String {
    Document::of_robot(home.path(), file).unwrap().text
}

#[test]
fn unsaved_changes_come_back_and_leave_the_file_alone_until_they_are_saved() {
    let (home, path, mut document) = with_robot("one");
    document.text = "two".into();
    document.put_down();
    let mut again = Document::of_robot(home.path(), "Zoë.rhai").unwrap();
    assert_eq!((again.text.as_str(), again.saved()), ("two", Some("one")));
    again.save("Zoë").unwrap();
    assert_eq!(
        (fs::read_to_string(path).unwrap(), list_drafts(home.path())),
        ("two".into(), vec![])
    );
}

#[test]
fn a_lesson_keeps_its_work_until_it_is_started_again() {
    let home = tempdir().unwrap();
    let open = || Document::of_lesson(home.path(), "fire", "start").unwrap();
    let mut document = open();
    document.text = "mine".into();
    document.put_down();
    assert_eq!(open().text, "mine");
    document.pick_up().unwrap();
    document.revert();
    document.put_down();
    assert_eq!(open().text, "start");
}

#[test]
fn an_outside_change_reloads_and_costs_no_unsaved_work() {
    let (home, path, mut document) = with_robot("one");
    fs::write(&path, "\u{feff}two\r\n").unwrap();
    assert!(document.follow_file() && !document.follow_file());
    assert_eq!((document.text.as_str(), document.notices.len()), ("two\n", 0));

    document.text = "mine".into();
    fs::write(&path, "theirs").unwrap();
    assert!(document.save("Zoë").unwrap_err().contains("another program"));
    assert!(document.follow_file());
    assert_eq!([document.text, text_of(&home, "Zoë edits.rhai")], ["theirs", "mine"]);
    assert!(document.notices[0].contains("Zoë edits"));
}

#[test]
fn a_change_while_the_game_was_closed_costs_none_either() {
    let (home, path, mut document) = with_robot("one");
    document.text = "mine".into();
    document.put_down();
    fs::write(&path, "theirs").unwrap();
    assert_eq!(
        ["Zoë.rhai", "Zoë.rhai", "Zoë edits.rhai"].map(|file| text_of(&home, file)),
        ["theirs", "theirs", "mine"]
    );
    assert_eq!(list_drafts(home.path()).len(), 1);
}

#[test]
fn a_file_that_vanishes_for_a_moment_is_no_conflict() {
    let (_home, path, mut document) = with_robot("one");
    document.text = "mine".into();
    fs::remove_file(&path).unwrap();
    assert!(document.follow_file() && document.saved().is_none());
    fs::write(&path, "one").unwrap();
    assert!(document.follow_file());
    assert_eq!(
        (document.text.as_str(), document.saved(), document.notices.len()),
        ("mine", Some("one"), 0)
    );
}

#[test]
fn a_new_name_makes_a_copy_and_never_replaces_another_robot() {
    let (home, path, mut document) = with_robot("one");
    document.text = "two".into();
    document.save(" Max.RHAI ").unwrap();
    document.put_down();
    assert_eq!([fs::read_to_string(path).unwrap(), text_of(&home, "Max.rhai")], ["one", "two"]);
    for name in ["Zoë", "", "../up", ".hidden", "a:b", "Con", "aux.v2", &"x".repeat(41)] {
        assert!(document.save(name).is_err(), "{name}");
    }
    assert_eq!(Document::of_new_robot(home.path(), "Max", "").name(), "Max 2");
    assert_eq!(Document::of_new_robot(home.path(), "Con", "").name(), "My Con");
}

#[test]
fn a_released_draft_opens_and_a_damaged_one_is_set_aside() {
    let home = tempdir().unwrap();
    let draft = home.path().join("drafts/robot-e08a0a30763925fa.json");
    fs::create_dir(draft.parent().unwrap()).unwrap();
    fs::copy("tests/formats/draft-1.json", &draft).unwrap();
    assert_eq!(text_of(&home, "Zoë.rhai"), "fn build() { #{ attack: 5,\n");

    fs::write(&draft, "{\"text\":\"cut o").unwrap();
    assert!(Document::of_robot(home.path(), "Zoë.rhai").is_err());
    assert!(draft.with_added_extension("unreadable-1").exists());
}

#[test]
fn a_deleted_robot_is_off_the_list_and_both_its_versions_are_kept() {
    let (home, path, mut document) = with_robot("one");
    document.text = "two".into();
    document.put_down();
    delete(home.path(), "Zoë.rhai").unwrap();
    let folder = path.parent().unwrap();
    assert_eq!((robots::list(folder).unwrap(), list_drafts(home.path())), (vec![], vec![]));
    let kept = ["Zoë.rhai", "Zoë_2.rhai"]
        .map(|file| fs::read_to_string(folder.join(".deleted").join(file)).unwrap());
    assert_eq!(kept, ["two", "one"]);
}

#[test]
fn a_draft_has_one_owner_who_takes_up_what_the_last_one_left() {
    let (home, _, mut first) = with_robot("one");
    let refusal = Document::of_robot(home.path(), "Zoë.rhai").err().unwrap();
    assert!(refusal.contains("another window"), "{refusal}");
    assert!(delete(home.path(), "Zoë.rhai").is_err());

    first.put_down();
    let mut second = Document::of_robot(home.path(), "Zoë.rhai").unwrap();
    assert!(first.pick_up().is_err());
    second.text = "two".into();
    second.put_down();
    first.pick_up().unwrap();
    assert_eq!((first.text.as_str(), first.saved()), ("two", Some("one")));
}

#[test]
fn two_windows_never_start_robots_of_one_name() {
    let home = tempdir().unwrap();
    let [first, mut second] = [(); 2].map(|()| Document::of_new_robot(home.path(), "Max", ""));
    assert_eq!([first.name(), second.name()], ["Max", "Max 2"]);
    assert!(second.save("Max").is_err());
}

#[test]
fn changes_that_cannot_be_drafted_are_not_put_down_until_they_can() {
    let (home, _, mut document) = with_robot("one");
    let obstacle = home.path().join("drafts");
    fs::write(&obstacle, "").unwrap();
    document.text = "two".into();
    document.put_down();
    assert!(document.draft_fault.is_some());
    assert!(Document::of_robot(home.path(), "Zoë.rhai").is_err());
    fs::remove_file(obstacle).unwrap();
    document.put_down();
    assert_eq!((text_of(&home, "Zoë.rhai"), document.draft_fault), ("two".into(), None));
}

#[test]
fn the_names_of_windows_devices_are_reserved() {
    for name in ["Con", "aux.rhai", "NUL .v2.rhai", "com1", "Lpt9"] {
        assert!(is_reserved(name), "{name}");
    }
    for name in ["Conan", "Aux 2", "com", "com10", "my.con"] {
        assert!(!is_reserved(name), "{name}");
    }
}
