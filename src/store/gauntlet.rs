//! `gauntlet.jsonl`: a line for each first win over a rival. Lines are only ever added.

use std::{io, path::Path};

use serde::{Deserialize, Serialize};

use super::files;
use crate::{brains::Robot, content::Rung, rules::arena::Body};

pub const FILE: &str = "gauntlet.jsonl";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    version: u64,
    /// The name of a script, a program or a brain. `None` for a person.
    climber: Option<String>,
    body: Body,
    /// The rival's id.
    beat: String,
}

impl Win {
    pub fn new(robot: &Robot, is_person: bool, rung: Rung) -> Self {
        let climber = (!is_person).then(|| robot.title());
        Self { version: 1, climber, body: robot.body, beat: rung.rival().id.clone() }
    }

    pub fn add(&self, home: &Path) -> io::Result<()> {
        files::append_json(&home.join(FILE), self)
    }
}

#[derive(Default)]
pub struct Wins(Vec<Win>);

impl Wins {
    pub fn read(home: &Path) -> io::Result<Self> {
        files::read_json_lines(&home.join(FILE)).map(Self)
    }

    /// Whether it is new.
    pub fn note(&mut self, win: &Win) -> bool {
        let is_new = !self.0.contains(win);
        self.0.extend(is_new.then(|| win.clone()));
        is_new
    }

    pub fn join(&mut self, other: Self) {
        other.0.iter().for_each(|win| _ = self.note(win));
    }

    /// Those in which that climber has beaten that rival.
    pub fn bodies(&self, robot: &Robot, is_person: bool, rung: Rung) -> Vec<Body> {
        let has_won =
            |&body: &Body| self.0.contains(&Win { body, ..Win::new(robot, is_person, rung) });
        Body::ALL.into_iter().filter(has_won).collect()
    }

    /// The lowest rival that it has yet to beat, in any body.
    pub fn next(&self, robot: &Robot, is_person: bool) -> Option<Rung> {
        Rung::all().find(|&rung| self.bodies(robot, is_person, rung).is_empty())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn released_progress_opens_keeps_climbers_apart_and_grows_past_a_torn_line() {
        let home = tempfile::tempdir().unwrap();
        let released = fs::read_to_string("tests/formats/gauntlet-1.jsonl").unwrap();
        fs::write(home.path().join(FILE), format!("\u{feff}{released}{{\"version\":1,\"cli"))
            .unwrap();
        let robot: Robot = "ranger:4/3/3".parse().unwrap();
        let next = |is_person| Wins::read(home.path()).unwrap().next(&robot, is_person);
        assert_eq!([next(true), next(false)], [None, Rung::of("kettle")]);
        let bodies = Wins::read(home.path()).unwrap().bodies(&robot, true, Rung::FIRST);
        assert_eq!(bodies, [Body::Warrior, Body::Mugwump]);
        Win::new(&robot, false, next(false).unwrap()).add(home.path()).unwrap();
        assert_eq!(next(false), Rung::of("billy"));
    }
}
