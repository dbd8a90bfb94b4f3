//! Robots in Python and Java, on the real interpreters.

mod failures;
mod starters;

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{battlesim, stdout};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// With both starters, and `bad.py`.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    for language in ["python", "java"] {
        stdout(battlesim("starter").arg(language).current_dir(&folder));
    }
    fs::copy("tests/programs/bad.py", folder.path().join("bad.py")).unwrap();
    fs::copy("assets/templates/starter.rhai", folder.path().join("robot.rhai")).unwrap();
    folder
}

fn edit(folder: &TempDir, file: &str, from: &str, to: &str) {
    let text = fs::read_to_string(folder.path().join(file)).unwrap();
    assert!(text.contains(from), "{file} lacks {from}");
    fs::write(folder.path().join(file), text.replacen(from, to, 1)).unwrap();
}

fn simulate(folder: &TempDir, left: &str, flags: &str) -> Command {
    let mut command = battlesim(&format!("simulate robowar --seed 1 {flags}"));
    command.args(["--left", left]).current_dir(folder);
    command
}

/// Its JSON, and its messages.
fn outcome(command: &mut Command) -> (Value, String) {
    let output = command.arg("--json").assert().success().get_output().clone();
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn refusal(command: &mut Command) -> String {
    String::from_utf8(command.assert().code(2).get_output().stderr.clone()).unwrap()
}

fn heard(folder: &Path) -> Vec<Value> {
    let text = fs::read_to_string(folder.join("heard")).unwrap_or_default();
    text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

fn count(messages: &[Value], kind: &str) -> usize {
    messages.iter().filter(|message| message["type"] == kind).count()
}

#[test]
#[ignore = "needs Python and Java: run scripts/test"]
fn one_process_hears_every_battle_as_the_protocol_says_and_sees_its_input_end() {
    let folder = folder();
    let flags = "--right turret:6/2/0 --battles 20 --threads 1 --turn-ms 20000";
    let (json, said) =
        outcome(&mut simulate(&folder, &format!("run:{PYTHON} 'bad.py' none"), flags));
    let heard = heard(folder.path());
    assert_eq!((&heard[1], said.as_str()), (&json!({ "type": "hello", "protocol": 1 }), ""));
    assert_eq!(
        ["start", "hello", "battle", "end", "bye"].map(|kind| count(&heard, kind)),
        [1, 1, 20, 20, 1]
    );
    assert_eq!(json["rounds"], count(&heard, "turn"));
    assert_eq!(
        json["wins"]["left"],
        heard.iter().filter(|message| message["result"] == "win").count()
    );
    assert!(heard[2]["seed"].as_u64().unwrap() < 1 << 31);
    assert_eq!(
        (&heard[3]["me"]["energy"], &heard[3]["battle"]["distance"]),
        (&json!(100.0), &json!(19))
    );
}

#[test]
#[ignore = "needs Python and Java: run scripts/test"]
fn a_class_of_programs_is_ranked_from_its_zip_on_any_number_of_threads() {
    let folder = folder();
    let [python, java, script] = ["robot.py", "Robot.java", "robot.rhai"]
        .map(|file| fs::read_to_string(folder.path().join(file)).unwrap());
    let mut zip = zip::ZipWriter::new(File::create(folder.path().join("class.zip")).unwrap());
    for (name, text) in [
        (
            "a/-robot.py",
            python
                .replace("import sys\n", "import sys, far\n")
                .replace("> 8", "> far.FAR + roll(3)"),
        ),
        ("c/tidy.py", "def rebuild(): return 1".to_owned()),
        ("f/tidy.py", "def rebuild(): return 1".to_owned()),
        ("a/far.py", "FAR = 3".to_owned()),
        ("b/Robot.java", format!("\u{feff}// Zoë\n{java}")),
        ("c/robot.rhai", script),
        (
            "d/robot.py",
            python
                .replace("NAME = \"\"", "NAME = \"Dot\"")
                .replace("return fire()", "return 1 / 0"),
        ),
        ("e/robot.py", python.replace("> 8:", "> 8")),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let [one, other] = ["1", "3 --report site"].map(|threads| {
        let flags = format!("tournament class.zip --programs --battles 6 --seed 1 --turn-ms 20000 --threads {threads}");
        outcome(battlesim(&flags).current_dir(&folder)).0
    });
    assert_eq!((&one["score"], &one["names"]), (&other["score"], &json!(["a", "b", "c", "Dot"])));
    assert_eq!((&one["broken"][0]["line"], &one["faults"][3]["line"]), (&json!(21), &json!(23)));
    assert_eq!(
        one["steps"].as_array().unwrap().iter().map(Value::is_null).collect::<Vec<_>>(),
        [true, true, false, true]
    );
    assert_eq!(one["skipped"][0]["cause"], "it holds no .rhai script, only tidy.py");
    let mut folders = vec![folder.path().join("site")];
    while let Some(within) = folders.pop() {
        for path in fs::read_dir(within).unwrap().map(|entry| entry.unwrap().path()) {
            match fs::read_to_string(&path) {
                Ok(text) => assert!(
                    !text.contains("1 / 0") && !text.contains("battle.distance"),
                    "{path:?}"
                ),
                Err(_) => folders.push(path),
            }
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python and Java: run scripts/test"]
fn a_wrapper_comes_before_each_command() {
    let folder = folder();
    edit(&folder, "robot.py", "NAME = \"\"", "import os; NAME = os.environ[\"WRAPPED\"]");
    let mut command = battlesim("tournament robot.py turret:1/1/1 --programs --battles 1 --wrap");
    assert_eq!(
        outcome(command.arg("env 'WRAPPED=In a box'").current_dir(&folder)).0["names"][0],
        "In a box"
    );
}

#[test]
#[ignore = "needs Python and Java: run scripts/test"]
fn a_program_takes_a_lesson_with_the_build_that_it_lends() {
    let (folder, robot) = (folder(), format!("run:{PYTHON} robot.py"));
    let check = || {
        battlesim("lesson rest --json --turn-ms 20000")
            .arg(&robot)
            .current_dir(&folder)
            .output()
            .unwrap()
    };
    assert_eq!(check().status.code(), Some(1));
    edit(
        &folder,
        "robot.py",
        "battle.distance > 8:\n        return advance(2)",
        "me.can('mortar') and me.attack == 5:\n        return mortar()",
    );
    let json: Value = serde_json::from_slice(&check().stdout).unwrap();
    assert_eq!(
        (&json["passed"], &json["number"], &json["build"]),
        (&json!(true), &json!(3), &json!("5/3/2"))
    );
}
