//! The lessons in `assets/lessons.toml`, and how a script is judged by one.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::series::Score;
use crate::{
    brains::Robot,
    content,
    rules::{Ruleset, Seed, Stats},
    scripting::Script,
};

/// A lesson and a test are always these battles, so that a change in the score is the script's.
pub const BATTLES: u64 = 300;
pub const FIRST: Seed = Seed { run: 1, battle: 1 };

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub rules: Ruleset,
    /// Lent in place of the script's own.
    pub build: Option<Stats>,
    /// The score to reach, in percent.
    pub mark: u8,
    /// These three are Markdown.
    pub teaching: String,
    pub goal: String,
    pub hint: String,
    pub start: String,
    #[serde(deserialize_with = "foe")]
    pub foe: Robot,
}

fn foe<'de, D: serde::Deserializer<'de>>(source: D) -> Result<Robot, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Foe {
        BuiltIn(String),
        Scripted { name: String, script: String },
    }
    match Foe::deserialize(source)? {
        Foe::BuiltIn(robot) => robot.parse().map_err(serde::de::Error::custom),
        Foe::Scripted { name, script } => {
            Script::compile(&name, &script).map(Robot::of_script).map_err(serde::de::Error::custom)
        }
    }
}

pub fn all() -> &'static [Lesson] {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    static FILE: LazyLock<File> =
        LazyLock::new(|| content::embedded(include_str!("../../assets/lessons.toml")));
    &FILE.lesson
}

impl Lesson {
    pub fn pupil(&self, script: &Arc<Script>) -> Robot {
        Robot { stats: self.build.unwrap_or(script.stats), ..Robot::of_script(Arc::clone(script)) }
    }

    pub fn lent_text(&self) -> Option<String> {
        Some(format!("This lesson lends you the build {}, in place of your own.", self.build?))
    }

    pub fn is_passed_by(&self, score: &Score) -> bool {
        let tally = score.tally;
        100 * tally.left_wins + 50 * tally.draws >= u64::from(self.mark) * tally.battles
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::analysis::series::Series;

    fn score(lesson: &Lesson, source: &str, first: Seed) -> Score {
        let pupil = lesson.pupil(&Script::compile("pupil", source).unwrap());
        Series::new(lesson.rules, [&pupil, &lesson.foe], first).score(BATTLES, &|| true).unwrap()
    }

    fn solution(lesson: &Lesson) -> String {
        fs::read_to_string(format!("tests/lessons/{}.rhai", lesson.id)).unwrap()
    }

    #[test]
    fn each_starting_code_fails_and_each_solution_passes_on_other_seeds_too() {
        assert_eq!(all().len(), 8);
        for lesson in all() {
            for first in [FIRST, Seed::of_battle(2, 1)] {
                let [start, solved] =
                    [&lesson.start, &solution(lesson)].map(|source| score(lesson, source, first));
                assert!(!lesson.is_passed_by(&start), "{}: {start:?}", lesson.id);
                assert!(lesson.is_passed_by(&solved), "{}: {solved:?}", lesson.id);
                assert_eq!(start.tally.forfeits[1].count + solved.tally.forfeits[1].count, 0);
                assert!(start.worst().is_some(), "{}", lesson.id);
            }
        }
    }

    #[test]
    fn from_the_third_on_no_lesson_is_passed_by_the_solution_before_it() {
        for pair in all()[1..].windows(2) {
            let score = score(&pair[1], &solution(&pair[0]), FIRST);
            assert!(!pair[1].is_passed_by(&score), "{}: {score:?}", pair[1].id);
        }
    }

    #[test]
    fn a_lent_build_is_the_one_in_the_starting_code() {
        for lesson in all() {
            let own = Script::compile("start", &lesson.start).unwrap().stats;
            assert_eq!(lesson.build.unwrap_or(own), own, "{}", lesson.id);
        }
    }
}
