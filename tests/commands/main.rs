//! The commands that need no display, run as a user would run them.

mod arena;
mod campaign;
mod odds;
mod refusals;
mod replay;
mod scripts;
mod settings;
mod simulate;
mod text;
mod tournament;

use assert_cmd::Command;

fn battlesim(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battlesim"));
    command.args(arguments.split_whitespace());
    command
}

fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

fn json(arguments: &str) -> serde_json::Value {
    serde_json::from_str(&stdout(&mut battlesim(&format!("{arguments} --json")))).unwrap()
}
