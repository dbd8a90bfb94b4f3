//! The commands that need no display, run as a user would run them.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

mod arena;
mod campaign;
mod contest;
mod gauntlet;
mod odds;
mod programs;
mod refusals;
mod replay;
mod scripts;
mod settings;
mod simulate;
mod text;
mod tournament;

use assert_cmd::Command;

fn battlesim(arguments: &str) -> Command {
    // A download can be tried in place of the program that was built with the tests.
    let program = std::env::var_os("BATTLESIM_EXE");
    let mut command = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_battlesim").into()));
    command.args(arguments.split_whitespace());
    command
}

fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

fn json(arguments: &str) -> serde_json::Value {
    serde_json::from_str(&stdout(&mut battlesim(&format!("{arguments} --json")))).unwrap()
}
