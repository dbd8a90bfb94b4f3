//! ROBOT on the command line: `BRAIN:A/D/S`, or the path of a script.

use std::{ffi::OsStr, path::Path};

use super::failure::{Failure, tell};
use crate::{
    brains::{Robot, RobotError, split_body},
    rules::arena::Body,
    scripting::Fault,
    store::robots,
};

/// It needs a thread with a deep stack.
pub fn read(argument: &OsStr) -> Result<Robot, Failure> {
    let text = argument.to_string_lossy();
    let refusal = match text.parse() {
        Ok(robot) => return Ok(robot),
        Err::<_, RobotError>(refusal) => refusal,
    };
    let is_script = |path: &Path| robots::is_script(path) || path.exists();
    let (path, body) = match text.rsplit_once('@') {
        _ if is_script(Path::new(argument)) => (Path::new(argument), Body::Robot),
        Some((path, _)) if is_script(Path::new(path)) => {
            (Path::new(path), split_body(&text).map_err(Failure::bad_input)?.1)
        }
        _ if text.contains(':') => return Err(Failure::bad_input(format_args!("{refusal}."))),
        _ => {
            return Err(Failure::bad_input(format_args!(
                "{refusal}, or the path of a .rhai script."
            )));
        }
    };
    let script = robots::open(path, path).map_err(Failure::bad_input)?;
    Ok(Robot { body, ..Robot::of_script(script) })
}

/// `fault` is the cause of the first.
pub fn tell_of_forfeits(robot: &Robot, count: u64, fault: &Fault) {
    let battles =
        if count == 1 { "1 battle".to_owned() } else { format!("{count} battles, the first") };
    tell(format_args!("forfeit: {battles} at {}", fault.in_file(&robot.to_string())));
}
