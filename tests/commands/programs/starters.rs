//! The files that `battlesim starter` writes, as a student would fill them in.

use super::*;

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
