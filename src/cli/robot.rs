//! ROBOT on the command line: `BRAIN:A/D/S`, the path of a script, or `run:COMMAND`.

use std::{ffi::OsStr, path::Path, time::Duration};

use clap::Args;

use super::{
    failure::{Failure, tell},
    numbers::whole_number,
};
use crate::{
    brains::{Robot, RobotError, split_body},
    rules::arena::Body,
    scripting::Fault,
    store::{
        programs::{self, Language, PREFIX, TURN_MILLISECONDS, Terms},
        robots,
    },
};

const LONGEST_TURN: u64 = 3_600_000;

#[derive(Args)]
pub struct Programs {
    /// The time that a program has for each answer
    #[arg(long, value_name = "N", default_value_t = TURN_MILLISECONDS, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1, LONGEST_TURN))]
    turn_ms: u64,
    /// A command to put before each program's own, such as a sandbox
    #[arg(long, value_name = "COMMAND", value_parser = wrapper)]
    wrap: Option<Box<[String]>>,
}

fn wrapper(command: &str) -> Result<Box<[String]>, String> {
    let mut words = programs::split(command)?;
    // A class's programs each run in a folder of their own.
    if Path::new(&words[0]).components().count() > 1 {
        words[0] = std::path::absolute(&words[0])
            .map_err(|error| error.to_string())?
            .display()
            .to_string();
    }
    Ok(words.into())
}

impl Programs {
    pub fn terms(&self) -> Terms {
        let wrapper = self.wrap.clone().unwrap_or_default().into();
        Terms { wrapper, turn_time: Duration::from_millis(self.turn_ms) }
    }
}

/// It needs a thread with a deep stack.
pub fn read(argument: &OsStr, terms: &Terms) -> Result<Robot, Failure> {
    let text = argument.to_string_lossy();
    if let Some(command) = text.strip_prefix(PREFIX) {
        let (command, body) = split_body(command).unwrap_or((command, Body::Robot));
        let script = programs::run(command, terms).map_err(Failure::bad_input)?;
        return Ok(Robot { body, ..Robot::of_script(script) });
    }
    let refusal = match text.parse() {
        Ok(robot) => return Ok(robot),
        Err::<_, RobotError>(refusal) => refusal,
    };
    let is_script =
        |path: &Path| robots::is_script(path) || Language::of(path).is_some() || path.exists();
    let (path, body) = match text.rsplit_once('@') {
        _ if is_script(Path::new(argument)) => (Path::new(argument), Body::Robot),
        Some((path, _)) if is_script(Path::new(path)) => {
            (Path::new(path), split_body(&text).map_err(Failure::bad_input)?.1)
        }
        _ if text.contains(':') => return Err(Failure::bad_input(format_args!("{refusal}."))),
        _ => {
            return Err(Failure::bad_input(format_args!(
                "{refusal}, the path of a .rhai script, or \"run:COMMAND\"."
            )));
        }
    };
    if let Some(language) = Language::of(path) {
        let advice = match text.contains(' ') && !path.exists() {
            true => text.to_string(),
            false => language.command(path),
        };
        return Err(Failure::bad_input(format_args!(
            "{text} is a program. It would not be sandboxed, so it runs only if you ask: write \"{PREFIX}{advice}\"."
        )));
    }
    let script = robots::open(path, path).map_err(Failure::bad_input)?;
    Ok(Robot { body, ..Robot::of_script(script) })
}

/// It needs a thread with a deep stack.
pub fn tell_of_warnings(robots: &[Robot]) {
    for robot in robots.chunk_by(PartialEq::eq).map(|same| &same[0]) {
        let warning = robot.script().and_then(|script| script.warning());
        warning.inspect(|warning| tell_of_warning(robot, warning));
    }
}

pub fn tell_of_warning(robot: &Robot, warning: &Fault) {
    tell(format_args!("warning: {}", warning.in_file(&robot.to_string())));
}

/// For a program that is holding a run up.
pub fn describe_breakdowns(robot: &Robot) -> Option<String> {
    let program = robot.script()?.program().filter(|program| program.breakdowns() > 1)?;
    Some(format!(
        "slow: {}\nIt has to be started again after each such battle. Ctrl+C stops this, and --battles 5 is quicker.",
        program.last_fault()?.in_file(&robot.to_string())
    ))
}

/// `fault` is the cause of one: for a script, the first.
pub fn tell_of_forfeits(robot: &Robot, count: u64, fault: &Fault) {
    let battles = match count {
        1 => "1 battle".to_owned(),
        _ if robot.is_program() => format!("{count} battles, one"),
        _ => format!("{count} battles, the first"),
    };
    tell(format_args!("forfeit: {battles} at {}", fault.in_full(&robot.to_string())));
}
