//! A class's contest, from the files in `tests/contest`.

use std::{fs, path::Path};

use serde_json::json;
use tempfile::TempDir;

use crate::{battlesim, json, stdout};

const CLASS: &str = "tournament tests/contest/class --rules arena --battles 10 --seed 1";

/// The text of every file under it.
fn all_text(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { all_text(path) } else { fs::read_to_string(path).unwrap() }
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_student_has_a_row_in_the_json_the_table_and_the_csv() {
    let result = json(CLASS);
    assert_eq!(result["names"], json!([1, 2, 3, 4, 5].map(|number| format!("Student {number}"))));
    assert_eq!(result["copies"], json!([[0, 2, 3, 4]]));
    assert_eq!(
        [&result["skipped"][0]["name"], &result["broken"][0]["name"]],
        ["Student 6", "Student 7"]
    );
    assert!(result["skipped"][0]["file"].as_str().unwrap().ends_with("Robot.java"));
    assert!(result["steps"][0].as_f64().unwrap() > 1.0);

    let folder = TempDir::new().unwrap();
    let [roster, csv] = ["roster.csv", "marks.csv"].map(|name| folder.path().join(name));
    fs::write(&roster, "Name\nStudent 2\nStudent 4\nStudent 6\nStudent 7\nStudent 8").unwrap();
    let table = stdout(
        battlesim(CLASS).arg("--roster").arg(roster).args(["--semicolons", "--csv"]).arg(&csv),
    );
    let csv = fs::read_to_string(csv).unwrap();
    for (name, note) in [
        ("Student 3", "not on the roster"),
        ("Student 4", "a copy of Student 1"),
        ("Student 6", "only Robot.java"),
        ("Student 7", "line 2: "),
        ("Student 8", "nothing was handed in"),
    ] {
        for text in [&table, &csv] {
            assert!(
                text.lines().any(|line| line.contains(name) && line.contains(note)),
                "{name} in {text}"
            );
        }
    }
    let mut reader = csv::ReaderBuilder::new().delimiter(b';').from_reader(csv.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[0][6], &rows[7][0]), (8, "0,500000", ""));
}

#[test]
fn a_zip_is_a_class_and_equal_scores_share_a_rank() {
    let result = json("tournament tests/contest/submissions.zip turret:8/2/0 --seed 1");
    assert_eq!(
        (&result["names"], &result["steps"][2]),
        (&json!(["one", "two", "turret:8/2/0"]), &json!(null))
    );
    let result = json("tournament tests/contest/ties --seed 1");
    assert_eq!([0, 1, 2].map(|place| &result["ranking"][place]["rank"]), [1; 3]);
}

#[test]
fn only_a_classic_contest_is_warned_of_the_standing_robot() {
    let warns = |arguments: &str| {
        let output = battlesim(&format!("tournament --battles 1 {arguments}")).output().unwrap();
        String::from_utf8_lossy(&output.stderr).contains("8/2/0 that only stands")
    };
    let ties = "tests/contest/ties";
    assert!(
        warns(ties)
            && !warns(&format!("{ties} --rules arena"))
            && !warns("turret:1/1/1 turret:2/2/2")
    );
}

#[test]
fn one_battle_claims_no_certainty() {
    let table = stdout(&mut battlesim("tournament turret:1/9/0 rusher:6/1/3 --battles 1 --seed 1"));
    assert!(
        table.contains("100.0%       0–100%") && table.contains("\n1 battle a pair"),
        "{table}"
    );
}

#[test]
fn a_budget_has_only_the_slow_scripts_forfeit() {
    let result =
        json("tournament tests/contest/slow --rules arena --budget 2000 --battles 2 --seed 1");
    assert_eq!(result["forfeits"], json!([0, 0, 0, 8, 8]));
}

#[test]
#[cfg(unix)]
fn slow_scripts_are_named_and_ctrl_c_prints_what_is_known() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };

    let mut game = Command::new(battlesim("").get_program());
    game.args("tournament tests/contest/slow --rules arena --seed 1 --json".split(' '));
    let marks = tempfile::NamedTempFile::new().unwrap();
    game.arg("--csv").arg(marks.path());
    let mut game = game.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let told = BufReader::new(game.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut slow: Vec<String> = told.filter(|line| line.starts_with("slow: ")).take(2).collect();
    Command::new("kill").args(["-INT", &game.id().to_string()]).status().unwrap();
    let output = game.wait_with_output().unwrap();
    slow.sort();
    assert!(
        slow[0].starts_with("slow: shouter ") && slow[1].starts_with("slow: thinker "),
        "{slow:?}"
    );
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &result["partial"]), (Some(130), &json!(true)));
    assert_eq!(fs::read_to_string(marks).unwrap(), "");
}

#[test]
fn a_report_has_a_page_for_each_student_and_no_code() {
    let folder = TempDir::new().unwrap();
    let (class, report) = (folder.path().join("class"), folder.path().join("out"));
    fs::create_dir(&class).unwrap();
    let script = |name: &str, turn: &str| {
        format!(
            "// Name: {name}\nfn build() {{ #{{ attack: 6, defense: 2, speed: 2 }} }}
            fn turn(me, foe, battle) {{ this.secret = 1; print(\"secret\"); {turn} }}"
        )
    };
    fs::write(class.join("a.rhai"), script("<b>Ana</b> & co", "fire()")).unwrap();
    fs::write(class.join("b.rhai"), script("Benedict", "advance(1); hold()")).unwrap();
    fs::write(class.join("Cyrus.pdf"), "").unwrap();
    let write = |more: &str| {
        let mut command =
            battlesim(&format!("tournament --rules arena --battles 4 --seed 1 {more}"));
        command.arg(&class).arg("--report").arg(&report).assert()
    };
    write("").success();
    let page = |name: &str| fs::read_to_string(report.join("report").join(name)).unwrap();
    let (all, loser) = (all_text(&report), page("entrant-2.html"));
    assert!(all.contains("&lt;b&gt;Ana&lt;/b&gt; &amp; co") && !loser.contains("<b>Ana"));
    assert!(!all.contains("secret") && !all.contains("fn turn") && !all.contains("<script"));
    assert!(loser.contains("is thrown away") && loser.matches("class=\"loss\"").count() == 3);
    assert!(page("entrant-3.html").contains("only Cyrus.pdf"));
    battlesim("replay verify").arg(report.join("report/entrant-2-loss-3.json")).assert().success();

    fs::write(class.join("d.rhai"), script("Dora", "throw \"Dora gives up\"")).unwrap();
    write("--aliases").success();
    let all = all_text(&report);
    assert!(["Ana", "Benedict", "Cyrus", "Dora"].iter().all(|name| !all.contains(name)));
    assert!(all.contains("… gives up"));

    fs::write(report.join("index.html"), "the course's own").unwrap();
    write("").code(2).stdout("");
    assert_eq!(fs::read_to_string(report.join("index.html")).unwrap(), "the course's own");
}

#[test]
fn house_rules_change_the_arena_for_simulate_and_the_tournament() {
    for command in [
        "simulate robowar --left rusher:5/2/3 --right ranger:5/2/3",
        "tournament rusher:5/2/3 ranger:5/2/3",
    ] {
        let usual = format!("{command} --rules arena --seed 1");
        assert_ne!(json(&usual), json(&format!("{usual} --variant examples/arena-rules.toml")));
    }
}

#[test]
fn dice_with_a_bonus_or_none_have_exact_odds_and_replays_that_verify() {
    for (file, odds) in [("bonus", 0.444361490), ("flat", 0.316256474)] {
        let variant = format!("--variant tests/contest/dice/{file}.toml");
        let exact = json(&format!("odds --policy sword {variant}"))["win"].as_f64().unwrap();
        let played = json(&format!("simulate duel --battles 100000 --seed 1 {variant}"));
        assert!((exact - odds).abs() < 1e-9);
        assert!((played["wins"]["warrior"].as_f64().unwrap() / 1e5 - odds).abs() < 0.005);
    }
    for command in ["verify", "review"] {
        battlesim(&format!("replay {command} tests/formats/replay-1-rules-2-duel.json"))
            .assert()
            .success();
    }
}

#[test]
fn the_marks_never_overwrite_the_roster() {
    let roster = tempfile::NamedTempFile::new().unwrap();
    fs::write(&roster, "Name\nAna").unwrap();
    battlesim(CLASS)
        .arg("--roster")
        .arg(roster.path())
        .arg("--csv")
        .arg(roster.path())
        .assert()
        .code(2);
    assert_eq!(fs::read_to_string(roster).unwrap(), "Name\nAna");
}
