//! `battlesim odds`

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::{failure::Failure, numbers::whole_number, policy::PolicyName};
use crate::{
    odds::{Moment, Policy, Situation, Solver},
    rules::{
        HitPoints,
        duel::{ActionId, Duel},
    },
};

#[derive(Args)]
pub struct Arguments {
    /// How the Warrior chooses
    #[arg(long, ignore_case = true, default_value = "optimal")]
    policy: PolicyName,
    #[command(flatten)]
    position: Option<Position>,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
#[group(requires_all = ["warrior", "mugwump", "mugwump_max"])]
struct Position {
    /// The Warrior's hit points, for the odds from one position
    #[arg(long, value_name = "W", required = false, allow_negative_numbers = true, value_parser = hit_points)]
    warrior: i64,
    /// The Mugwump's hit points
    #[arg(long, value_name = "M", required = false, allow_negative_numbers = true, value_parser = hit_points)]
    mugwump: i64,
    /// What the Mugwump began with, above which it cannot heal
    #[arg(long, value_name = "X", required = false, allow_negative_numbers = true, value_parser = hit_points)]
    mugwump_max: i64,
}

fn hit_points(text: &str) -> Result<i64, &'static str> {
    let number = whole_number(text, 0, u32::MAX.into());
    number.map(|number| number as i64).map_err(|_| "give a whole number of hit points, 1 or more")
}

impl Arguments {
    pub fn run(&self, duel: &Duel, mut out: impl Write) -> Result<(), Failure> {
        let policy = Policy::from(self.policy);
        let solver = Solver::new(duel, policy);
        let (mut json, mut rows) = (json!({ "policy": policy.name() }), Vec::new());
        if let Some(position) = &self.position {
            let mugwump = HitPoints { current: position.mugwump, start: position.mugwump_max };
            let here = Situation::reachable(duel, position.warrior, mugwump)
                .map_err(Failure::bad_input)?;
            let odds = solver.solve(here.hit_points);
            json["win"] = odds.chance(here).into();
            rows.push(("Before initiative".to_owned(), odds.chance(here)));
            for (order, moment) in
                [("first", Moment::First(Duel::WARRIOR)), ("second", Moment::Second(Duel::WARRIOR))]
            {
                for &action in ActionId::OF[Duel::WARRIOR] {
                    let chance = odds.chance_with(here.at(moment), action);
                    json[order][action.name()] = chance.into();
                    rows.push((format!("Going {order}, with the {}", action.name()), chance));
                }
            }
        } else {
            let chance = solver.shares().sum::<f64>().min(1.0);
            json["win"] = chance.into();
            rows.push(("Over all starting rolls".to_owned(), chance));
        }

        if self.json {
            return Ok(writeln!(out, "{json}")?);
        }
        writeln!(out, "The Warrior's chance to win, with the {} policy", policy.name())?;
        for (what, chance) in rows {
            writeln!(out, "{what:<31}{}", nine_places(chance))?;
        }
        Ok(())
    }
}

fn nine_places(chance: f64) -> String {
    match chance {
        ..1e-9 => "<0.000000001".to_owned(),
        ..=0.999999999 => format!("{chance:.9}"),
        _ => ">0.999999999".to_owned(),
    }
}
