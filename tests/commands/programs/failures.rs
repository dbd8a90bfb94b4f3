//! Programs that crash, hang or break the protocol.

use super::*;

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
