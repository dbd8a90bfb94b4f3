//! `battlesim simulate campaign`

use std::{
    cmp::Reverse,
    io::{self, Write},
    path::Path,
};

use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use serde_json::json;

use super::{
    failure::{Failure, unwritable},
    numbers::{add_seed, whole_number},
    workers::Workers,
};
use crate::{
    analysis::campaign::{self, Player, Report, Skill},
    campaign::{Outset, Pack, Run},
    content::campaign::{Difficulty, Gear, Hero, School, campaign as content},
    rules::{Seed, Stats},
    store::replays,
};

const MOST_RUNS: u64 = 1_000_000_000;

#[derive(Args)]
pub struct Arguments {
    /// Who plays
    #[arg(long, ignore_case = true, default_value = "greedy")]
    policy: PolicyName,
    /// How many runs to play
    #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1, MOST_RUNS))]
    runs: u64,
    /// How hard the runs are
    #[arg(long, ignore_case = true, default_value = "normal")]
    difficulty: DifficultyName,
    /// Who sets out
    #[arg(long, value_name = "ID", ignore_case = true, default_value = "warrior")]
    #[arg(value_parser = hero_by_id())]
    hero: &'static Hero,
    /// The hero's first kit or its second
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1, 2))]
    kit: u64,
    /// The Deserter's ten points, such as 4/3/3
    #[arg(long, value_name = "A/D/S")]
    build: Option<Stats>,
    /// The ladder's level, from 0, which is normal, to 10
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 0, content().numbers.ladder.len() as u64))]
    level: u64,
    /// Take gear of this school and no other
    #[arg(long, ignore_case = true)]
    school: Option<SchoolName>,
    /// Start with this gear as well, and never trade it away
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = gear_by_id(), hide_possible_values = true)]
    gear: Vec<&'static Gear>,
}

fn hero_by_id() -> impl TypedValueParser<Value = &'static Hero> {
    PossibleValuesParser::new(content().heroes.iter().map(|hero| hero.id.as_str()))
        .try_map(|id| content().hero(&id.to_lowercase()).ok_or("there is no such hero"))
}

fn gear_by_id() -> impl TypedValueParser<Value = &'static Gear> {
    PossibleValuesParser::new(content().gear.iter().map(|gear| gear.id.as_str()))
        .try_map(|id| content().gear(&id.to_lowercase()).ok_or("there is no such gear"))
}

#[derive(Clone, Copy, ValueEnum)]
enum PolicyName {
    /// Any legal choice
    Random,
    /// Closes in, and takes the most expected damage now
    Greedy,
    /// Searches the rest of its turn
    Expert,
}

#[derive(Clone, Copy, ValueEnum)]
enum DifficultyName {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, ValueEnum)]
enum SchoolName {
    Blade,
    Shield,
    Tricks,
    Ranger,
    Luck,
    /// No gear at all
    None,
}

impl Arguments {
    fn outset(&self, difficulty: Difficulty) -> Result<Outset, Failure> {
        if self.level > 0 && difficulty != Difficulty::Normal {
            return Err(Failure::bad_input(
                "the ladder rises from normal: give --level or --difficulty, not both.",
            ));
        }
        if self.build.is_some() && self.hero.build.is_none() {
            return Err(Failure::bad_input("--build is only for --hero deserter."));
        }
        let (kit, level) = (self.kit as usize - 1, self.level as usize);
        Ok(Outset { kit, level, build: self.build, ..Outset::of(self.hero) })
    }

    pub fn run(
        &self,
        seed: Seed,
        workers: &Workers,
        record: Option<&Path>,
        json: bool,
        mut out: impl Write,
    ) -> Result<(), Failure> {
        let player = Player {
            skill: [Skill::Random, Skill::Greedy, Skill::Expert][self.policy as usize],
            schools: self
                .school
                .map(|school| School::ALL.get(school as usize..=school as usize).unwrap_or(&[])),
            keeps: &self.gear,
        };
        let difficulty = Difficulty::ALL[self.difficulty as usize];
        let outset = self.outset(difficulty)?;
        let pack = Pack::new(difficulty, &outset).with(&self.gear).map_err(|gear| {
            let (kind, id) = (gear.kind().name(), &gear.id);
            Failure::bad_input(format!(
                "--gear has more {kind}s than can be carried: there is no room for {id}."
            ))
        })?;
        let report = workers.run_counting(self.runs, "runs", |bar| {
            campaign::simulate(self.runs, seed, |seed| {
                let (run, mut fights) =
                    (Run::with_pack(seed, difficulty, outset.clone(), pack.clone()), Vec::new());
                let report = campaign::play(player, run, |fight| fights.push(fight));
                bar.inc(1);
                for (folder, fight) in fights.iter().filter_map(|fight| Some((record?, fight))) {
                    replays::save_fight(folder, fight)
                        .map_err(|error| unwritable(folder, &error))?;
                }
                Ok::<_, Failure>(report)
            })
        })??;
        if !json {
            return Ok(print_table(&report, out)?);
        }
        let mut json = json!(report);
        add_seed(&mut json, seed);
        Ok(writeln!(out, "{json}")?)
    }
}

fn print_table(report: &Report, mut out: impl Write) -> io::Result<()> {
    let orders: u64 = report.actions.values().sum();
    let digits = orders.max(report.runs).to_string().len();
    let mut line = |name: &str, count: u64, whole: Option<u64>| {
        let share = whole.map(|whole| format!("  {:>6.2}%", 100.0 * count as f64 / whole as f64));
        writeln!(out, "{name:<15}  {count:>digits$}{}", share.unwrap_or_default())
    };
    line("Runs", report.runs, None)?;
    line("Wins", report.wins, Some(report.runs))?;
    for (act, &defeats) in (1..).zip(&report.defeats_by_act) {
        line(&format!("Lost in act {act}"), defeats, Some(report.runs))?;
    }
    line("Fights", report.fights, None)?;
    line("Won unhurt", report.unhurt, Some(report.fights))?;
    line("Rounds", report.rounds, None)?;
    line("Orders", orders, None)?;
    let mut actions: Vec<_> = report.actions.iter().collect();
    actions.sort_by_key(|&(_, &times)| Reverse(times));
    actions
        .into_iter()
        .try_for_each(|(name, &times)| line(&format!("  {name}"), times, Some(orders)))
}
