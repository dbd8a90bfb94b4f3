use std::fs;

use serde_json::Value;

use crate::{battlesim, stdout};

#[test]
fn it_shows_what_the_game_would_use_and_names_what_it_would_not() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "Music Volume = 5%\r\nui_scale = 900\r\n")
        .unwrap();
    let mut command = battlesim("settings --json");
    let settings: Value =
        serde_json::from_str(&stdout(command.env("BATTLESIM_HOME", home.path()))).unwrap();
    assert_eq!((&settings["music_volume"], &settings["ui_scale"]), (&5.into(), &100.into()));
    assert!(
        String::from_utf8(command.output().unwrap().stderr).unwrap().contains("ui_scale should be")
    );
}

#[test]
fn an_unreadable_file_is_bad_input_and_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "[[[").unwrap();
    let refusal = battlesim("settings").env("BATTLESIM_HOME", home.path()).assert().code(2);
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("line 1"));
    assert_eq!(fs::read_to_string(home.path().join("settings.toml")).unwrap(), "[[[");
}
