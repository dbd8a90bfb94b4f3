use std::fs;

use proptest::{prelude::*, test_runner::RngSeed};
use tempfile::TempDir;

use super::*;
use crate::store;

struct Home(TempDir);

impl Home {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::write(home.0.path().join("settings.toml"), bytes).unwrap();
        home
    }

    fn file(&self) -> SettingsFile {
        SettingsFile::of(&store::Home::within(self.0.path()))
    }

    fn load(&self) -> (Settings, Vec<String>) {
        let mut notices = Vec::new();
        (self.file().load(&mut notices), notices)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

/// Format version 1, which must load in every later release.
const VERSION_1: &str = include_str!("../../../tests/formats/settings-1.toml");

fn unusual() -> Settings {
    Settings {
        music_volume: 30,
        effects_volume: 0,
        animation_speed: Speed::Half,
        ui_scale: 120,
        full_screen: true,
        window_size: None,
        reduced_motion: true,
        coach: false,
        unlock_everything: false,
        hints_done: ["duel".into(), "pilot".into()].into(),
    }
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let utf16: Vec<u8> =
        format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        VERSION_1.into(),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")).into_bytes(),
        VERSION_1.replace('\n', "\r").into(),
        utf16,
        [b"# caf\xe9\n", VERSION_1.as_bytes()].concat(),
        VERSION_1.to_uppercase().into(),
        VERSION_1.replace(" = ", ": ").into(),
        VERSION_1.replace('_', " ").replace("true", "Yes # please").into(),
        VERSION_1.replace("\"0.5x\"", "0,5").replace("120", "120%").replace("30", "\"30\"").into(),
        VERSION_1
            .replace("\"0.5x\"", "“0.5x”")
            .replace(" = ", "\u{a0}=\t")
            .replace("30", "30.0")
            .into(),
        format!("music_volume = 99\n{}", VERSION_1.replace("version = 1\n", "")).into(),
    ];
    for bytes in variants {
        let home = Home::with(&bytes);
        assert_eq!(home.load(), (unusual(), vec![]), "{}", String::from_utf8_lossy(&bytes));
        assert_eq!(home.bytes("settings.toml"), bytes, "loading must not rewrite it");
    }
}

#[test]
fn an_unusable_value_falls_back_alone_and_is_named() {
    let slips = [
        "music_volume = 101",
        "effects_volume = loud",
        "music_volume = 0.5",
        "effects_volume =",
        "ui_scale = nan",
        "animation_speed = 3",
        "full_screen = [1]",
        "hints_done = 7",
        "[ui_scale]",
    ];
    for slip in slips {
        let (settings, notices) = Home::with(format!("reduced_motion = true\n{slip}")).load();
        assert_eq!(settings, Settings { reduced_motion: true, ..Settings::default() }, "{slip}");
        let key = slip.trim_matches(['[', ']']).split(' ').next().unwrap();
        assert!(
            matches!(&notices[..], [notice] if notice.contains(&format!("{key} should be"))),
            "{notices:?}"
        );
    }
}

#[test]
fn the_windows_size_is_read_however_it_is_written_and_is_kept() {
    let sized = Settings { window_size: Some([1100, 640]), ..Settings::default() };
    let stored = include_str!("../../../tests/formats/settings-1-window-size.toml");
    for text in [stored, "window_size = 1100 X 640", "window_size = [1100, 640]"] {
        assert_eq!(Home::with(text).load(), (sized.clone(), vec![]), "{text}");
    }
    let home = Home::with("window_size = '0x640'");
    let (settings, notices) = home.load();
    assert_eq!((settings.window_size, notices.len()), (None, 1));
    home.file().save(&settings, &sized).unwrap();
    assert_eq!(home.load(), (sized, vec![]));
}

#[test]
fn saving_keeps_comments_unknown_keys_and_outside_edits() {
    let home = Home::with("version = 1\nMusic-Volume = 10 # shh\nvolume = 3\n");
    let (before, notices) = home.load();
    assert!(matches!(&notices[..], [notice] if notice.contains("no setting called \"volume\"")));
    fs::write(
        home.file().path().unwrap(),
        "version = 2\n# mine\nMusic-Volume = 10 # shh\nui_scale = 80\n[later]\na = 1\n",
    )
    .unwrap();
    home.file()
        .save(&before, &Settings { music_volume: 20, full_screen: true, ..before.clone() })
        .unwrap();
    let expected = "version = 2\n# mine\nMusic-Volume = 20 # shh\nui_scale = 80\nfull_screen = true\n[later]\na = 1\n";
    assert_eq!(String::from_utf8(home.bytes("settings.toml")).unwrap(), expected);
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 1);
}

#[test]
fn a_new_file_has_a_version_and_holds_every_setting() {
    let folder = TempDir::new().unwrap();
    let (file, mut notices) =
        (SettingsFile::of(&store::Home::within(&folder.path().join("new"))), Vec::new());
    assert_eq!(file.load(&mut notices), Settings::default());
    assert!(fs::read_to_string(file.path().unwrap()).unwrap().starts_with("version = 1\n"));
    file.save(&Settings::default(), &unusual()).unwrap();
    assert_eq!((file.load(&mut notices), notices), (unusual(), vec![]));
}

#[test]
fn each_unreadable_file_is_set_aside_and_none_overwritten() {
    let home = Home::with("music_volume = 5\n[[[");
    let (settings, notices) = home.load();
    assert_eq!(settings, Settings::default());
    assert!(
        matches!(&notices[..], [notice] if notice.contains("line 2") && notice.contains("unreadable-1")),
        "{notices:?}"
    );
    fs::write(home.file().path().unwrap(), b"\0\x01=\xff").unwrap();
    home.file().save(&settings, &unusual()).unwrap();
    assert_eq!(home.bytes("settings.toml.unreadable-1"), b"music_volume = 5\n[[[");
    assert_eq!(home.bytes("settings.toml.unreadable-2"), b"\0\x01=\xff");
    assert_eq!(home.load(), (unusual(), vec![]));
}

#[test]
fn a_place_that_cannot_be_written_gives_a_notice() {
    // A folder under a plain file, because permissions do not stop root.
    let home = Home::with("");
    let mut notices = Vec::new();
    assert_eq!(
        SettingsFile::of(&store::Home::within(&home.0.path().join("settings.toml")))
            .load(&mut notices),
        Settings::default()
    );
    assert!(
        matches!(&notices[..], [notice] if notice.starts_with("Settings can't be saved")),
        "{notices:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3000), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_in_the_file_a_change_is_kept(text in "((ui_scale|a|a\\.b|\\[a\\]|\"|#)?( = )?(90|x|\"|'''|\\[|\\{|é)?\n?){0,8}") {
        let home = Home::with(&text);
        let before = home.load().0;
        let after = Settings { ui_scale: 70, ..before.clone() };
        home.file().save(&before, &after).unwrap();
        prop_assert_eq!(home.load().0, after);
    }
}
