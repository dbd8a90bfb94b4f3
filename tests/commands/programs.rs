//! Robots in Python and Java, on the real interpreters.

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

fn assert_the_same_battles(folder: &TempDir, matches: &[(&str, &str)]) {
    for (body, flags) in matches {
        let robots = [
            "robot.rhai".to_owned(),
            format!("run:{PYTHON} robot.py"),
            "run:java Robot.java".to_owned(),
        ];
        let flags = format!("{flags} --battles 12 --trace --turn-ms 20000");
        let [script, python, java] =
            robots.map(|robot| stdout(&mut simulate(folder, &(robot + body), &flags)));
        assert!(script.lines().count() > 50 && !script.contains("forfeit"), "{script}");
        assert!(
            script == python && script == java,
            "{flags}: {}, {}",
            script == python,
            script == java
        );
    }
}

#[test]
#[ignore = "needs Python and Java: run scripts/test"]
fn the_starters_and_the_starter_script_fight_the_same_battles() {
    let matches = [("", "--right rusher:6/1/3"), ("", "--right tactician:4/3/3 --rules arena")];
    assert_the_same_battles(&folder(), &matches);
}

#[test]
#[ignore = "needs Python and Java: run scripts/test"]
fn so_does_a_plan_that_hangs_on_every_helper_and_on_its_memory() {
    let folder = folder();
    for (file, kind, first, last) in [
        ("robot.rhai", "rhai", "    if battle", "fire()\n"),
        ("robot.py", "py", "    if battle", "return fire()\n"),
        ("Robot.java", "java", "        if (battle", "return fire();\n"),
    ] {
        let text = fs::read_to_string(folder.path().join(file)).unwrap();
        let turn = &text[text.find(first).unwrap()..text.find(last).unwrap() + last.len()];
        edit(
            &folder,
            file,
            turn,
            &fs::read_to_string(format!("tests/programs/plan.{kind}")).unwrap(),
        );
    }
    edit(&folder, "Robot.java", "    String name", "    int total;\n    String name");
    assert_the_same_battles(
        &folder,
        &[
            ("", "--right random:3/5/2"),
            ("", "--right random:1/5/4@mugwump --rules arena"),
            ("@warrior", "--right random:1/5/4 --rules arena"),
        ],
    );

    for robot in [&format!("run:{PYTHON} robot.py"), "run:java Robot.java"] {
        let replays = TempDir::new().unwrap();
        stdout(
            simulate(&folder, robot, "--right turret:5/5/0 --battles 1 --turn-ms 20000")
                .arg("--record")
                .arg(replays.path()),
        );
        let file = fs::read_dir(&replays).unwrap().next().unwrap().unwrap().path();
        let replay: Value = serde_json::from_str(&fs::read_to_string(&file).unwrap()).unwrap();
        for round in replay["notes"][0]["rounds"].as_array().unwrap() {
            assert!(
                round["printed"][0].as_str().unwrap().starts_with("picked") && round["prints"] == 1,
                "{round}"
            );
            assert!(
                round["memory"].as_str().unwrap().contains("total")
                    && round["order_line"].as_u64() > Some(30),
                "{round}"
            );
        }
        stdout(battlesim("replay verify").arg(file));
    }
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
fn a_mistake_forfeits_one_battle_with_its_cause_and_the_program_starts_again() {
    std::thread::scope(|scope| {
        for (mistake, cause) in [
            (
                "crash",
                "line 23: it stopped with exit code 1: IndexError: list index out of range\n",
            ),
            ("exit", "it ended before its input did"),
            ("silence", "no answer within 3000 ms"),
            #[cfg(unix)]
            ("runaway", "no answer within 3000 ms"),
            ("chatter", "it wrote `thinking...`"),
            ("dance", "did you mean `advance`?"),
            ("half", "needs whole metres"),
            ("unfinished", "end it with a newline"),
            ("enormous", "a line of over 64 kB"),
            ("endless", "a line of over 64 kB"),
            ("flood", "more than one line"),
            ("flood-log", "printed over 1 MB"),
            ("closed", "closed its standard input or output"),
        ] {
            scope.spawn(move || {
                let folder = folder();
                let flags = "--right turret:0/0/0 --battles 3 --threads 1 --turn-ms 3000";
                let (json, said) = outcome(&mut simulate(
                    &folder,
                    &format!("run:{PYTHON} bad.py {mistake}"),
                    flags,
                ));
                assert!(said.contains(cause), "{mistake}: {said}");
                assert_eq!(said.contains("  |     return [][1]"), mistake == "crash");
                assert_eq!(
                    (&json["forfeits"]["left"], &json["wins"]["left"]),
                    (&json!(1), &json!(2)),
                    "{mistake}"
                );
                assert_eq!(count(&heard(folder.path()), "start"), 2, "{mistake}");
            });
        }
    });
}

#[test]
#[ignore = "needs Python and Java: run scripts/test"]
fn one_that_answers_without_reading_is_told_so() {
    let folder = folder();
    let deaf = "import time\nprint('{\"build\": {\"attack\": 1, \"defense\": 9, \"speed\": 0}}', flush=True)\nwhile True:\n    time.sleep(0.05)\n    print('{\"order\": \"fire\"}', flush=True)\n";
    fs::write(folder.path().join("deaf.py"), deaf).unwrap();
    let (json, said) = outcome(&mut simulate(
        &folder,
        &format!("run:{PYTHON} deaf.py"),
        "--right turret:0/0/0 --battles 1",
    ));
    // On a busy machine, two of its answers may come at once first.
    assert!(said.contains("stopped reading") || said.contains("more than one line"), "{said}");
    assert_eq!(json["forfeits"]["left"], 1);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python and Java: run scripts/test"]
fn no_child_or_grandchild_outlives_the_game_even_one_that_is_killed() {
    use std::{process::Stdio, thread::sleep, time::Duration};

    let comes_true = |is_so: &dyn Fn() -> bool| {
        (0..3000).any(|_| is_so() || (sleep(Duration::from_millis(10)), false).1)
    };
    for turn_time in ["3000", "600000"] {
        let folder = folder();
        let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_battlesim"));
        game.args("simulate robowar --right turret:0/0/0 --battles 1 --turn-ms".split(' '))
            .arg(turn_time);
        game.args(["--left", "run:python3 bad.py family"]).current_dir(&folder);
        let mut game = game.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        assert!(comes_true(&|| count(&heard(folder.path()), "family") == 1));
        let are_all_gone = || File::open(folder.path().join("alive")).unwrap().try_lock().is_ok();
        if turn_time == "600000" {
            assert!(!are_all_gone());
            game.kill().unwrap();
        }
        game.wait().unwrap();
        assert!(comes_true(&are_all_gone), "{turn_time}");
    }
}

#[test]
#[ignore = "needs Python and Java: run scripts/test"]
fn a_slip_in_a_starter_is_given_with_its_line() {
    let (python, java) = (&*format!("run:{PYTHON} robot.py"), "run:java Robot.java");
    for (robot, file, from, to, is_refused, cause) in [
        (python, "robot.py", "return fire()", "return fier()", false, "line 23: NameError"),
        (python, "robot.py", "return fire()", "fire()", false, "turn returned None"),
        (
            python,
            "robot.py",
            "return fire()",
            "return ram()",
            false,
            "line 23: the classic rules have no `ram`",
        ),
        (
            python,
            "robot.py",
            "> 8:",
            "> 8",
            true,
            "line 21: it stopped with exit code 1: SyntaxError",
        ),
        (python, "robot.py", "\"attack\": 6", "\"attack\": 9", true, "spends 13 points"),
        (
            java,
            "Robot.java",
            "return fire();",
            "return advance(1 / foe.speed);",
            false,
            "line 28: java.lang.ArithmeticException",
        ),
        (
            java,
            "Robot.java",
            "return fire();",
            "return fire()",
            true,
            "line 28: it stopped with exit code 1: ';' expected",
        ),
    ] {
        let folder = folder();
        edit(&folder, file, from, to);
        let command = &mut simulate(
            &folder,
            robot,
            "--right turret:1/0/0 --battles 4 --threads 1 --turn-ms 20000",
        );
        let said = if is_refused { refusal(command) } else { outcome(command).1 };
        assert!(said.contains(cause), "{to}: {said}");
    }
}

#[test]
fn what_cannot_start_or_was_not_asked_to_is_refused() {
    let folder = folder();
    for (robot, cause) in [
        ("run:no-such-python robot.py", "`no-such-python` was not found"),
        ("run:", "it needs a command"),
        ("run:python3 'robot.py", "a quote in its command is not closed"),
        ("bad.py", &format!("write \"run:{PYTHON} bad.py\"")),
    ] {
        assert!(
            refusal(&mut simulate(&folder, robot, "--right turret:1/1/1")).contains(cause),
            "{robot}"
        );
    }
    assert!(refusal(battlesim("bad.py").current_dir(&folder)).contains("To run a program"));
    assert!(refusal(battlesim("starter python").current_dir(&folder)).contains("there already"));
    let (json, said) =
        outcome(battlesim("tournament . turret:1/1/1 --battles 1").current_dir(&folder));
    assert!(
        json["skipped"].as_array().unwrap().len() == 3 && said.contains("add --programs"),
        "{said}"
    );
    assert!(heard(folder.path()).is_empty());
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

#[test]
#[cfg(unix)]
#[ignore = "needs Python and Java: run scripts/test"]
fn the_guides_own_robots_pass_a_lesson() {
    let (folder, guide) = (folder(), fs::read_to_string("docs/programs.md").unwrap());
    let example = |language: &str| {
        guide.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    for (file, language, first, last, robot) in [
        ("robot.py", "python", "def turn", "return fire()\n", "run:python3 robot.py"),
        ("Robot.java", "java", "    Order turn", "return fire();\n    }\n", "run:java Robot.java"),
    ] {
        let text = fs::read_to_string(folder.path().join(file)).unwrap();
        edit(
            &folder,
            file,
            &text[text.find(first).unwrap()..text.find(last).unwrap() + last.len()],
            example(language),
        );
        assert!(
            stdout(battlesim("lesson 3 --turn-ms 20000").arg(robot).current_dir(&folder))
                .starts_with("Passed")
        );
    }
}

#[test]
#[ignore = "needs Python and Java: run scripts/test"]
fn a_starter_leaves_a_students_own_names_alone() {
    let folder = folder();
    edit(
        &folder,
        "robot.py",
        "NAME = \"\"",
        "from random import random\ndef charge(): return hold()\nNAME = \"\"",
    );
    edit(
        &folder,
        "robot.py",
        "return fire()",
        "return charge() if random() < 2 + roll(6) else fire()",
    );
    let (json, said) = outcome(&mut simulate(
        &folder,
        &format!("run:{PYTHON} robot.py"),
        "--right turret:9/0/0 --battles 2 --turn-ms 20000",
    ));
    assert_eq!((&json["wins"]["right"], said.as_str()), (&json!(2), ""));
}

#[test]
#[ignore = "needs Python and Java: run scripts/test"]
fn a_lesson_soon_gives_up_on_an_endless_loop() {
    let folder = folder();
    edit(
        &folder,
        "robot.py",
        "    if battle.distance",
        "    print('{}', file=open('heard', 'a'), flush=True)\n    while True: pass\n    if battle.distance",
    );
    let mut check = battlesim("lesson 1 --json --threads 1 --turn-ms 200");
    let output = check.arg(format!("run:{PYTHON} robot.py")).current_dir(&folder).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["forfeits"], 300);
    assert!(
        heard(folder.path()).len() <= 5
            && String::from_utf8_lossy(&output.stderr).contains("does a loop never end")
    );
}
