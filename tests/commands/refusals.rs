use std::process::{Command, Stdio};

use crate::battlesim;

#[test]
fn bad_input_exits_2_naming_the_cause_and_what_is_accepted() {
    let robot = |left: &str| format!("simulate robowar --right turret:8/1/1 --left {left}");
    let refusals = [
        (robot("turret:8/2/1"), ["spends 11 points", "10 at most"]),
        (robot("turret:-1/5/5"), ["attack -1 is negative", "from 0 to 10"]),
        (robot("turret:5/x/1"), ["defense \"x\" is not a whole number", "from 0 to 10"]),
        (robot("turret:5/1/1.5"), ["speed \"1.5\" is not a whole number", "from 0 to 10"]),
        (robot("turret:99999999999/0/0"), ["attack \"99999999999\"", "from 0 to 10"]),
        (robot("turret:2147483647/2147483647/2"), ["spends 4294967296 points", "10 at most"]),
        (robot("turret:5/5"), ["is not a build", "8/1/1"]),
        (robot("wizard:8/1/1"), ["no brain called \"wizard\"", "turret"]),
        (robot("8/1/1"), ["is not a robot", "BRAIN:A/D/S"]),
        ("simulate duel --battles 0".into(), ["'0' for '--battles", "from 1 to"]),
        ("simulate duel --battles -3".into(), ["'-3' for '--battles", "from 1 to"]),
        ("simulate duel --threads 0".into(), ["'0' for '--threads", "from 1 to"]),
        ("simulate duel --policy axe".into(), ["'axe'", "sword, shield, random"]),
        (
            "odds --warrior 61 --mugwump 5 --mugwump-max 50".into(),
            ["Warrior's hit points cannot be 61", "1 to 60"],
        ),
        (
            "odds --warrior 5 --mugwump 51 --mugwump-max 50".into(),
            ["Mugwump's hit points cannot be 51", "1 to 50"],
        ),
        (
            "odds --warrior 5 --mugwump 5 --mugwump-max 9".into(),
            ["starting hit points cannot be 9", "10 to 100"],
        ),
        (
            "odds --warrior -5 --mugwump 5 --mugwump-max 50".into(),
            ["'-5' for '--warrior", "1 or more"],
        ),
        ("odds --warrior 5".into(), ["--mugwump <M>", "--mugwump-max <X>"]),
        ("odds --variant Cargo.toml".into(), ["Cargo.toml cannot be used", "The keys are"]),
        ("text --variant none.toml".into(), ["none.toml", "no such file"]),
        (
            robot("turret:8/1/1 --variant examples/house-rules.toml"),
            ["none of the Arena's keys", "arena.hit_points"],
        ),
        (
            robot("turret:8/1/1 --variant examples/arena-rules.toml"),
            ["rules are fixed", "--rules arena"],
        ),
        ("odds --variant examples/arena-rules.toml".into(), ["only the Arena", "sword.damage"]),
        (
            "settings --variant examples/arena-rules.toml".into(),
            ["--variant is for", "simulate duel"],
        ),
        ("tournament none.zip".into(), ["none.zip", "no such file"]),
        ("tournament --roster docs/lab.png".into(), ["not text", "save it as CSV"]),
        ("tournament turret:8/1/1".into(), ["not 1", "2 to 2000"]),
        ("tournament turret:8/1/1 wizard:1/1/1".into(), ["no brain called", "turret"]),
        ("text --seed lucky".into(), ["'lucky' for '--seed", "whole number"]),
    ];
    for (arguments, expected) in refusals {
        let refusal = battlesim(&arguments).assert().code(2).stdout("");
        let message = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(expected.iter().all(|part| message.contains(part)), "{arguments}: {message}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let trace = "simulate robowar --left random:4/3/3 --right turret:8/1/1 --trace --seed 1";
    for arguments in [trace, "simulate duel --seed 1", "text --seed 1"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_battlesim"));
        let output = command
            .args(arguments.split(' '))
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}
