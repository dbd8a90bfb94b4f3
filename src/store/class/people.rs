//! Everyone in a contest: those who play, and those who cannot.

use std::{collections::HashMap, fmt};

use serde::{Deserialize, Serialize};

use super::intake::MOST_ENTRANTS;
use crate::{brains::Robot, scripting::Fault};

const FILES_NAMED: usize = 3;

/// Whoever has a row in the results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Person {
    /// Different for each row.
    pub name: String,
    /// For a report that is to be shared.
    pub alias: String,
    /// As a ROBOT, or the path of what was sent. Empty for one who sent nothing.
    pub file: String,
    /// How many rows the same student has.
    pub sent: usize,
    /// Whether there is a roster, and it has no such student.
    pub is_unlisted: bool,
    /// The name on the submission, if its place on the roster is only a guess.
    pub sent_as: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub person: Person,
    pub robot: Robot,
    pub warning: Option<Fault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Absence {
    Broken(Fault),
    /// With the names of the files that it does hold.
    NoScript(Vec<String>),
    /// The file of a program, which no one has asked to run.
    Unasked(String),
    /// A folder or a zip, and why.
    Unopened(String),
    Missing,
}

impl Absence {
    pub fn status(&self) -> &'static str {
        match self {
            Self::Broken(_) => "broken",
            Self::NoScript(_) | Self::Unasked(_) | Self::Unopened(_) => "skipped",
            Self::Missing => "missing",
        }
    }
}

impl fmt::Display for Absence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Broken(fault) => fault.fmt(f),
            Self::Unopened(cause) => write!(f, "it cannot be opened: {cause}"),
            Self::Unasked(file) => {
                write!(f, "{file} is a program, and programs were not allowed to run")
            }
            Self::Missing => f.write_str("nothing was handed in"),
            Self::NoScript(files) if files.is_empty() => f.write_str("it is empty"),
            Self::NoScript(files) => {
                let (named, rest) = files.split_at(files.len().min(FILES_NAMED));
                write!(f, "it holds no .rhai script, only {}", named.join(", "))?;
                if rest.is_empty() { Ok(()) } else { write!(f, " and {} more", rest.len()) }
            }
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Class {
    pub entrants: Vec<Entrant>,
    pub absent: Vec<(Person, Absence)>,
    /// Groups of entrants whose scripts differ only in spaces and comments.
    pub copies: Vec<Vec<usize>>,
}

impl Class {
    pub(super) fn of(rows: impl Iterator<Item = (Person, Result<Robot, Absence>)>) -> Self {
        let (mut class, mut alike) = (Self::default(), HashMap::<u64, Vec<usize>>::new());
        for (person, entry) in rows {
            match entry {
                Err(absence) => class.absent.push((person, absence)),
                Ok(mut robot) => {
                    let warning = robot.script_mut().and_then(|script| {
                        script.name.clone_from(&person.name);
                        alike.entry(script.likeness()?).or_default().push(class.entrants.len());
                        script.warning()
                    });
                    class.entrants.push(Entrant { person, robot, warning });
                }
            }
        }
        class.copies = alike.into_values().filter(|group| group.len() > 1).collect();
        class.copies.sort();
        class
    }

    /// The error says what would be accepted.
    pub fn check_size(&self) -> Result<(), String> {
        match self.entrants.len() {
            2..=MOST_ENTRANTS => Ok(()),
            count => Err(format!(
                "a tournament takes 2 to {MOST_ENTRANTS} robots{}, not {count}",
                if self.absent.is_empty() { "" } else { " that work" }
            )),
        }
    }

    pub fn has_unasked_programs(&self) -> bool {
        self.absent.iter().any(|(_, absence)| matches!(absence, Absence::Unasked(_)))
    }

    pub fn has_scripts(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.robot.script().is_some())
    }

    /// Each script with that `budget` of steps for a battle.
    pub fn robots(&self, budget: Option<u64>) -> Vec<Robot> {
        let mut robots: Vec<Robot> = self.entrants.iter().map(|one| one.robot.clone()).collect();
        let scripts = robots.iter_mut().filter(|_| budget.is_some()).filter_map(Robot::script_mut);
        scripts.for_each(|script| script.budget = budget);
        robots
    }
}
