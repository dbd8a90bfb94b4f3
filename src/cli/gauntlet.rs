//! `battlesim gauntlet`

use std::{ffi::OsString, io::Write};

use clap::Args;
use serde_json::{Value, json};

use super::{
    failure::{Failure, tell},
    robot,
    workers::Workers,
};
use crate::{
    analysis::gauntlet::{BATTLES, Challenge},
    brains::Robot,
    content::{Rung, percent},
    rules::{FighterId, Seed},
    store::{
        self, Home,
        gauntlet::{Win, Wins},
    },
};

#[derive(Args)]
pub struct Arguments {
    /// A script, "run:COMMAND" or BRAIN:A/D/S, to climb with [default: list the rivals]
    robot: Option<OsString>,
    #[command(flatten)]
    programs: robot::Programs,
    #[command(flatten)]
    workers: Workers,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Each rival that a robot met, with its score and whether it passed.
struct Climb {
    robot: Robot,
    steps: Vec<(Rung, f64, bool)>,
    remark: Option<String>,
}

fn describe(rung: Rung) -> Value {
    let (rival, robot) = (rung.rival(), Robot::of_rival(rung).to_string());
    json!({ "number": rung.number(), "id": rival.id, "name": rival.name, "robot": robot, "style": rival.style })
}

impl Arguments {
    pub fn run(&self, seed: impl FnOnce() -> Seed, mut out: impl Write) -> Result<(), Failure> {
        let text = match &self.robot {
            Some(robot) => self.report(&self.climb(robot, seed())?),
            None if self.json => {
                json!({ "rivals": Value::from_iter(Rung::all().map(describe)) }).to_string()
            }
            None => {
                let line = |rung: Rung| {
                    let (rival, robot) = (rung.rival(), Robot::of_rival(rung));
                    format!("{}  {} ({robot})\n   {}", rung.number(), rival.name, rival.style)
                };
                Rung::all().map(line).collect::<Vec<_>>().join("\n")
            }
        };
        Ok(writeln!(out, "{text}")?)
    }

    fn climb(&self, robot: &OsString, seed: Seed) -> Result<Climb, Failure> {
        let climb = self.workers.run(BATTLES * Rung::all().len() as u64, |bar| {
            let robot = robot::read(robot, &self.programs.terms())?;
            bar.suspend(|| robot::tell_of_warnings(std::slice::from_ref(&robot)));
            let mut steps = Vec::new();
            let count = || {
                bar.inc(1);
                true
            };
            for rung in Rung::all() {
                let challenge = Challenge::play(&robot, rung, seed, &count);
                let tally = &challenge.score.tally;
                if let Some(fault) = challenge.series.fault(tally, FighterId::LEFT) {
                    bar.suspend(|| {
                        robot::tell_of_forfeits(&robot, tally.forfeits[0].count, &fault)
                    });
                }
                steps.push((rung, challenge.score.share(), challenge.is_won()));
                if !challenge.is_won() {
                    return Ok(Climb { remark: challenge.remark(), robot, steps });
                }
            }
            Ok::<_, Failure>(Climb { robot, steps, remark: None })
        })??;
        if let Err(cause) = climb.save() {
            tell(format_args!("warning: progress in the Gauntlet can't be saved: {cause}"));
        }
        Ok(climb)
    }

    fn report(&self, climb: &Climb) -> String {
        let beaten = climb.beaten().count();
        if self.json {
            let step = |&(rung, score, is_won): &(Rung, f64, bool)| {
                let mut json = describe(rung);
                (json["score"], json["beaten"]) = (score.into(), is_won.into());
                json
            };
            let (rivals, robot) =
                (Value::from_iter(climb.steps.iter().map(step)), climb.robot.to_string());
            return json!({ "robot": robot, "beaten": beaten, "rivals": rivals, "remark": climb.remark }).to_string();
        }
        let line = |&(rung, score, is_won): &(Rung, f64, bool)| {
            let (name, verdict) = (&rung.rival().name, if is_won { "beaten" } else { "not yet" });
            format!("{}  {name:<18}{:>6}  {verdict}\n", rung.number(), percent(score))
        };
        let lines: String = climb.steps.iter().map(line).collect();
        let remark =
            climb.remark.as_ref().map(|remark| format!("\nIts first loss there: {remark}"));
        format!(
            "{lines}\n{} beat {beaten} of the {} rivals. To beat one, score over 50% in {BATTLES} battles.{}",
            climb.robot.title(),
            Rung::all().len(),
            remark.unwrap_or_default()
        )
    }
}

impl Climb {
    fn beaten(&self) -> impl Iterator<Item = Rung> {
        self.steps.iter().filter(|step| step.2).map(|step| step.0)
    }

    fn save(&self) -> Result<(), String> {
        store::save_at(Home::usual().data().as_deref(), |home| {
            let mut wins = Wins::read(home)?;
            let won = self.beaten().map(|rung| Win::new(&self.robot, false, rung));
            won.filter(|win| wins.note(win)).try_for_each(|win| win.add(home))
        })
    }
}
