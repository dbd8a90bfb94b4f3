//! Who plays in `battlesim tournament`.

use std::{ffi::OsString, path::Path};

use super::{
    failure::{Failure, tell},
    robot,
};
use crate::{
    analysis::tournament::whole_field,
    brains::Robot,
    scripting::one_line,
    store::{
        self,
        robots::{self, Broken},
    },
};

/// The scores take memory by the square of this.
const MOST_ENTRANTS: usize = 2000;

#[derive(Default)]
pub struct Entrants {
    pub robots: Vec<Robot>,
    /// Each as a ROBOT.
    pub spellings: Vec<String>,
    /// The same for people: a script from the only folder goes without that folder's name.
    pub labels: Vec<String>,
    /// From folders. One that is named by itself is bad input.
    pub broken: Vec<Broken>,
}

impl Entrants {
    pub fn gather(arguments: &[OsString]) -> Result<Self, Failure> {
        let mut entrants = Self::default();
        let folders = arguments.iter().filter(|argument| Path::new(argument).is_dir()).count();
        for argument in arguments {
            if Path::new(argument).is_dir() {
                entrants.enter_folder(Path::new(argument), folders == 1)?;
            } else {
                let spelling = argument.to_string_lossy();
                entrants.enter(robot::read(argument)?, &spelling, &spelling);
            }
        }
        for robot in if arguments.is_empty() { whole_field() } else { Vec::new() } {
            let spelling = robot.to_string();
            entrants.enter(robot, &spelling, &spelling);
        }
        match entrants.robots.len() {
            2..=MOST_ENTRANTS => Ok(entrants),
            count => Err(Failure::bad_input(format_args!(
                "a tournament takes 2 to {MOST_ENTRANTS} robots{}, not {count}, or none for the whole field.",
                if entrants.broken.is_empty() { "" } else { " that work" }
            ))),
        }
    }

    fn enter(&mut self, robot: Robot, spelling: &str, label: &str) {
        self.robots.push(robot);
        self.spellings.push(spelling.to_owned());
        self.labels.push(one_line(label, usize::MAX));
    }

    fn enter_folder(&mut self, folder: &Path, is_alone: bool) -> Result<(), Failure> {
        let files = robots::list(folder)
            .map_err(|error| Failure::bad_input(store::unreadable(folder, &error)))?;
        if !(1..=MOST_ENTRANTS).contains(&files.len()) {
            return Err(Failure::bad_input(format_args!(
                "{} has {} .rhai scripts: a folder may have 1 to {MOST_ENTRANTS}.",
                folder.display(),
                files.len()
            )));
        }
        for file in files {
            let path = folder.join(&file);
            match robots::open(&path, &path) {
                Ok(script) => {
                    let label = if is_alone { &file } else { &path };
                    self.enter(
                        Robot::of_script(script),
                        &path.to_string_lossy(),
                        &label.to_string_lossy(),
                    );
                }
                Err(broken) => {
                    tell(format_args!("broken: {broken}"));
                    self.broken.push(broken);
                }
            }
        }
        Ok(())
    }
}
