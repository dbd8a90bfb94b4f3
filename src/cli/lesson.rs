//! `battlesim lesson`

use std::{ffi::OsString, io::Write};

use clap::Args;
use serde_json::{Value, json};

use super::{failure::Failure, robot, workers::Workers};
use crate::{
    analysis::{
        lessons::{self, BATTLES, FIRST, Lesson},
        series::Series,
    },
    content::percent,
    rules::FighterId,
};

#[derive(Args)]
pub struct Arguments {
    /// Its number or its id [default: list them all]
    #[arg(value_parser = find)]
    lesson: Option<usize>,
    /// A script, or "run:COMMAND", to check. It exits 1 if that does not pass
    robot: Option<OsString>,
    #[command(flatten)]
    programs: robot::Programs,
    #[command(flatten)]
    workers: Workers,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn find(text: &str) -> Result<usize, String> {
    let is_meant = |&(index, lesson): &(usize, &Lesson)| {
        text.parse() == Ok(index + 1) || lesson.id.eq_ignore_ascii_case(text)
    };
    let found = lessons::all().iter().enumerate().find(is_meant);
    found.map(|(index, _)| index).ok_or(format!("give a number from 1 to {}", lessons::all().len()))
}

fn describe((index, lesson): (usize, &Lesson)) -> Value {
    let Lesson { id, title, rules, mark, goal, .. } = lesson;
    let build = lesson.build.map(|build| build.to_string());
    json!({ "number": index + 1, "id": id, "title": title, "rules": rules, "build": build, "mark": mark, "goal": goal })
}

impl Arguments {
    pub fn run(&self, mut out: impl Write) -> Result<(), Failure> {
        let all = lessons::all();
        let text = match (self.lesson, &self.robot) {
            (Some(index), Some(robot)) => return self.check(index, robot, out),
            (Some(index), None) if self.json => describe((index, &all[index])).to_string(),
            (Some(index), None) => {
                let Lesson { title, teaching, goal, mark, .. } = &all[index];
                let lent =
                    all[index].lent_text().map(|lent| format!("\n{lent}")).unwrap_or_default();
                let teaching = teaching.trim_end().replace("**", "");
                format!(
                    "{}. {title}\n\n{teaching}\n\nGoal: {goal}\nTo pass, score {mark}% over {BATTLES} battles.{lent}\nThe lessons show Rhai. The starters have the same names.",
                    index + 1
                )
            }
            (None, _) if self.json => {
                json!({ "lessons": Value::from_iter(all.iter().enumerate().map(describe)) })
                    .to_string()
            }
            (None, _) => {
                let lines = (1..).zip(all).map(|(number, lesson)| {
                    format!("{number}  {:<20}{}", lesson.title, lesson.goal)
                });
                lines.collect::<Vec<_>>().join("\n")
            }
        };
        Ok(writeln!(out, "{text}")?)
    }

    fn check(&self, index: usize, robot: &OsString, mut out: impl Write) -> Result<(), Failure> {
        let lesson = &lessons::all()[index];
        let score = self.workers.run(BATTLES, |bar| {
            let own = robot::read(robot, &self.programs.terms())?;
            let refusal = || {
                Failure::bad_input("a lesson is for a script or a program, not a built-in brain.")
            };
            let robots = [lesson.pupil(own.script().ok_or_else(refusal)?), lesson.foe.clone()];
            bar.suspend(|| robot::tell_of_warnings(&robots[..1]));
            let series = Series::new(lesson.rules, robots.each_ref(), FIRST);
            let count = || {
                bar.inc(1);
                true
            };
            let score = series.score(BATTLES, &count).unwrap_or_default();
            if let Some(fault) = series.fault(&score.tally, FighterId::LEFT) {
                bar.suspend(|| {
                    robot::tell_of_forfeits(&own, score.tally.forfeits[0].count, &fault)
                });
            }
            Ok::<_, Failure>(score)
        })??;
        let has_passed = lesson.is_passed_by(&score);
        if self.json {
            let mut json = describe((index, lesson));
            (json["score"], json["passed"]) = (score.share().into(), has_passed.into());
            json["forfeits"] = score.tally.forfeits[0].count.into();
            writeln!(out, "{json}")?;
        } else {
            let (verdict, share) =
                (if has_passed { "Passed" } else { "Not yet" }, percent(score.share()));
            writeln!(
                out,
                "{verdict}: it scored {share} in \"{}\", and needs {}%.",
                lesson.title, lesson.mark
            )?;
            lesson.lent_text().iter().try_for_each(|lent| writeln!(out, "{lent}"))?;
            (!has_passed).then(|| writeln!(out, "Hint: {}", lesson.hint)).transpose()?;
        }
        has_passed.then_some(()).ok_or(Failure::Unmet)
    }
}
