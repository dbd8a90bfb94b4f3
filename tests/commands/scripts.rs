use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{battlesim, stdout};

const SCOUT: &str = "// Zoë's\nfn build() { #{ attack: 7, defense: 1, speed: 2 } }\n\nfn turn(me, foe, battle) {\n    print(\"hello\");\n    if battle.distance > 5 { advance(2) } else { fire() }\n}\n";

fn with_turn(turn: &str) -> String {
    SCOUT.replace("print(\"hello\");", turn)
}

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// Its JSON, and its messages.
fn run(folder: &Path, arguments: &str, last: &str) -> (Value, String) {
    let assert = battlesim(&format!("{arguments} --seed 1 --json"))
        .arg(last)
        .current_dir(folder)
        .assert()
        .success();
    let output = assert.get_output();
    (
        serde_json::from_slice(&output.stdout).unwrap(),
        String::from_utf8_lossy(&output.stderr).into(),
    )
}

#[test]
fn a_script_runs_the_same_however_it_was_saved() {
    let utf16: Vec<u8> =
        format!("\u{feff}{SCOUT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = SCOUT.chars().map(|letter| letter as u8).collect();
    let [windows, mac, tabs, pasted] = [
        format!("\u{feff}{}", SCOUT.replace('\n', "\r\n")),
        SCOUT.replace('\n', "\r"),
        SCOUT.replace("    ", "\t"),
        SCOUT.replace(' ', "\u{a0}").replace("fire", "\u{200b}fire"),
    ];
    let files: [(&str, &[u8]); 8] = [
        ("plain.rhai", SCOUT.as_bytes()),
        ("SCOUT.RHAI", windows.as_bytes()),
        ("Zoë's robot (2).rhai", tabs.as_bytes()),
        ("notepad.rhai.txt", &utf16),
        ("old.rhai", &latin),
        ("me@school.rhai", mac.as_bytes()),
        ("no extension", pasted.as_bytes()),
        ("turret.rhai", SCOUT.trim_end().as_bytes()),
    ];
    let folder = folder(&files);
    let results = files.map(|(name, _)| {
        run(
            folder.path(),
            "simulate robowar --battles 50 --right rusher:6/1/3",
            &format!("--left={name}"),
        )
    });
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    assert_eq!(
        (&results[0].0["forfeits"], results[0].1.as_str()),
        (&json!({ "left": 0, "right": 0 }), "")
    );
}

#[test]
fn a_forfeit_is_the_others_win_and_is_told_once_with_its_file_line_and_cause() {
    let folder =
        folder(&[("typo.rhai", with_turn("if battle.round == 2 { me.enrgy; }").as_bytes())]);
    let (result, told) = run(
        folder.path(),
        "simulate robowar --battles 20 --left turret:8/1/1",
        "--right=typo.rhai",
    );
    assert_eq!(
        [&result["wins"]["left"], &result["forfeits"]["right"], &result["rounds"]],
        [20, 20, 40]
    );
    assert_eq!(
        told,
        "forfeit: 20 battles, the first at typo.rhai, line 5: a fighter has no field `enrgy`: did you mean `energy`?\n"
    );

    let (result, _) = run(
        folder.path(),
        "simulate robowar --battles 20 --rules arena --left typo.rhai",
        "--right=typo.rhai",
    );
    assert_eq!(
        [&result["draws"], &result["forfeits"]["left"], &result["forfeits"]["right"]],
        [20; 3]
    );

    let trace = stdout(
        battlesim(
            "simulate robowar --battles 1 --seed 1 --trace --left typo.rhai --right turret:8/1/1",
        )
        .current_dir(&folder),
    );
    assert!(
        trace
            .lines()
            .last()
            .unwrap()
            .contains(r#""round":2,"orders":["forfeit","fire"],"rolls":[null,null]"#),
        "{trace}"
    );
}

#[test]
fn a_script_that_cannot_play_is_bad_input() {
    let folder = folder(&[
        ("curly.rhai", with_turn("print(\u{201c}hi\u{201d});").as_bytes()),
        ("big.rhai", &[b' '; 64_001]),
        ("ok.rhai", SCOUT.as_bytes()),
    ]);
    for (robot, cause) in [
        ("curly.rhai", "curly.rhai, line 5: it has curly quotes"),
        ("big.rhai", "big.rhai: it is too large, at over 64 kB"),
        ("gone.rhai", "gone.rhai: there is no such file"),
        (".", "it is a folder"),
        ("scout", "the path of a .rhai script, or \"run:COMMAND\""),
        ("ok.rhai@dragon", "no fighter called \"dragon\""),
        ("ok.rhai@warrior", "add --rules arena"),
    ] {
        for command in
            ["simulate robowar --right turret:8/1/1 --left", "tournament turret:8/1/1 turret:1/1/1"]
        {
            if (robot, command.starts_with("tournament")) != (".", true) {
                let assert =
                    battlesim(command).arg(robot).current_dir(&folder).assert().code(2).stdout("");
                assert!(
                    String::from_utf8_lossy(&assert.get_output().stderr).contains(cause),
                    "{assert:?}"
                );
            }
        }
    }
}

#[test]
fn a_class_is_ranked_with_its_broken_and_its_runaway_scripts_named() {
    let folder = folder(&[
        ("class/Zoë.rhai", SCOUT.as_bytes()),
        ("class/=ana.rhai", with_turn("if roll(2) == 1 { return fire(); }").as_bytes()),
        ("class/ben/robot.RHAI", with_turn("loop {}").as_bytes()),
        ("class/cy.rhai", SCOUT.replace("turn", "trun").as_bytes()),
        ("class/._cy.rhai", b"\0\x05"),
        ("class/marks.txt", b""),
    ]);
    let arguments = "tournament class --battles 10 --csv out.csv";
    let (result, told) = run(folder.path(), arguments, "--threads=1");
    assert_eq!(result, run(folder.path(), arguments, "--threads=3").0);
    let entrants = result["entrants"].to_string().replace("\\\\", "/");
    assert_eq!(entrants, r#"["class/=ana.rhai","class/ben/robot.RHAI","class/Zoë.rhai"]"#);
    assert_eq!(
        (&result["forfeits"], &result["score"][1]),
        (&json!([0, 20, 0]), &json!([0.0, 0.5, 0.0]))
    );
    assert_eq!(
        [&result["broken"][0]["line"], &result["faults"][1]["line"], &result["broken"][1]],
        [&json!(4), &json!(5), &Value::Null]
    );
    assert!(
        told.contains("cy.rhai, line 4: there is no `turn` function, only `trun`")
            && told.contains("robot.RHAI, line 5: it took over"),
        "{told}"
    );
    let csv = fs::read_to_string(folder.path().join("out.csv")).unwrap();
    assert!(
        csv.starts_with('\u{feff}') && csv.contains(",\"'=ana\",") && csv.lines().count() == 6,
        "{csv}"
    );

    battlesim("tournament class/ben").current_dir(&folder).assert().code(2);
}

#[test]
fn a_released_script_and_its_replay_still_work() {
    let (released, folder) = ("tests/formats/replay-1-script.json", TempDir::new().unwrap());
    battlesim(&format!("replay verify {released}")).assert().success();
    battlesim("replay verify tests/formats/replay-1-program.json").assert().success();
    let arguments = "simulate robowar --rules arena --battles 1 --seed 1 --left tests/formats/script-1.rhai --right ranger:6/1/3 --record";
    battlesim(arguments).arg(folder.path()).assert().success();
    let [then, now] = [Path::new(released), &folder.path().join("arena-1-000001.json")]
        .map(|file| serde_json::from_str::<Value>(&fs::read_to_string(file).unwrap()).unwrap());
    // The first round only, since the Arena may be balanced anew.
    let first = |replay: &Value| {
        ["order", "lines", "printed"].map(|note| replay["notes"][0]["rounds"][0][note].clone())
    };
    assert_eq!(
        (first(&now), &now["notes"][0]["digest"]),
        (first(&then), &then["notes"][0]["digest"])
    );
}

#[test]
fn the_commands_in_the_guides_run() {
    let folder = folder(&[("scout.rhai", SCOUT.as_bytes()), ("roster.csv", b"Name\nAna")]);
    for (from, to) in [
        ("examples/house-rules.toml", "house-rules.toml"),
        ("examples/arena-rules.toml", "arena-rules.toml"),
        ("tests/contest/submissions.zip", "class.zip"),
    ] {
        fs::copy(from, folder.path().join(to)).unwrap();
    }
    for guide in ["docs/scripting.md", "docs/teaching.md"] {
        let guide = fs::read_to_string(guide).unwrap();
        let commands: Vec<&str> = guide
            .lines()
            .filter(|line| !line.ends_with("# opens the window"))
            .filter_map(|line| line.strip_prefix("battlesim "))
            .collect();
        assert!(commands.len() >= 2);
        for command in commands {
            assert_ne!(stdout(battlesim(command).current_dir(&folder)), "", "{command}");
        }
    }
}

#[test]
fn each_slip_plays_or_is_told_on_standard_error() {
    for (file, code, words) in [
        ("counting-for", 2, "line 3: write `for i in 0..3`"),
        ("fenced", 0, ""),
        ("global-const", 2, "line 4: drop `global::`"),
        ("jsmap", 2, "write `#{`"),
        ("memory-typo", 0, "line 4: `this.shot` is never set"),
        ("never-equal", 0, "it calls that `\"fire\"`"),
        ("two-orders", 0, "line 3: this `advance` is thrown away"),
        ("typed-variable", 2, "line 3: write `let`"),
    ] {
        for command in [
            "simulate robowar --right turret:1/1/1 --left",
            "tournament --rules arena turret:1/1/1",
        ] {
            let run = battlesim(&format!("{command} tests/slips/{file}.rhai --battles 2 --seed 1"))
                .assert()
                .code(code);
            let said = String::from_utf8_lossy(&run.get_output().stderr);
            assert!(
                said.contains(words) && said.lines().count() == usize::from(!words.is_empty()),
                "{file}: {said}"
            );
        }
    }
}
