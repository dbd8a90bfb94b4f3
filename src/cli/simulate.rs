//! `battlesim simulate`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Once},
    time::Duration,
};

use clap::{Args, Subcommand};
use rayon::prelude::*;
use serde_json::json;

use super::{
    campaign,
    failure::{Failure, tell, unwritable},
    numbers::{add_seed, whole_number},
    policy::PolicyName,
    robot,
    ruleset::{RulesName, brains_help},
    trace,
    workers::Workers,
};
use crate::{
    analysis::{self, Batch, Tally},
    battle::{Controller, Setup},
    content::Narrator,
    rules::{FighterId, Seed},
    store::{class::names, house_rules::HouseRules, replays},
};

/// Keeps the total of rounds exact in JSON readers that hold numbers as floats.
const MOST_BATTLES: u64 = 1_000_000_000_000;
/// Before a program that keeps breaking down is named.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Args)]
pub struct Arguments {
    /// How many battles to play [default: 1000]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1, MOST_BATTLES))]
    battles: Option<u64>,
    #[command(flatten)]
    workers: Workers,
    /// Print one JSON object in place of the table
    #[arg(long, global = true)]
    json: bool,
    /// Write a replay of each battle in this folder
    #[arg(long, global = true, value_name = "DIR")]
    record: Option<PathBuf>,
    #[command(subcommand)]
    game: Game,
}

#[derive(Subcommand)]
enum Game {
    /// The Valiant Warrior against the Mugwump
    Duel {
        /// How the Warrior chooses
        #[arg(long, ignore_case = true, default_value = "sword")]
        policy: PolicyName,
    },
    /// Two robots on a 20 m line
    #[command(after_help = brains_help())]
    Robowar {
        /// The robot on the left, as BRAIN:A/D/S, such as turret:8/1/1, the path of a script, or "run:COMMAND"
        #[arg(long, value_name = "ROBOT")]
        left: OsString,
        /// The robot on the right
        #[arg(long, value_name = "ROBOT")]
        right: OsString,
        /// The rules to play by
        #[arg(long, ignore_case = true, default_value = "classic")]
        rules: RulesName,
        /// Print a JSON line for each round in place of the summary
        #[arg(long)]
        trace: bool,
        #[command(flatten)]
        programs: robot::Programs,
    },
    /// Whole runs of Save the Kingdom
    Campaign(campaign::Arguments),
}

impl Arguments {
    fn battles(&self) -> u64 {
        self.battles.unwrap_or(1000)
    }

    pub fn is_duel(&self) -> bool {
        matches!(self.game, Game::Duel { .. })
    }

    pub fn is_campaign(&self) -> bool {
        matches!(self.game, Game::Campaign(_))
    }

    pub fn run(
        &self,
        seed: Seed,
        variant: Option<&HouseRules>,
        mut out: impl Write + Send,
    ) -> Result<(), Failure> {
        let duel = variant.cloned().unwrap_or_default().duel;
        let (setup, names, robots) = match &self.game {
            Game::Campaign(_) if self.battles.is_some() => {
                return Err(Failure::bad_input("a campaign is counted in runs: use --runs N."));
            }
            Game::Campaign(campaign) => {
                return campaign.run(seed, &self.workers, self.record.as_deref(), self.json, out);
            }
            Game::Duel { policy } => (
                Setup::duel(Arc::clone(&duel), Controller::Brain((*policy).into())),
                Narrator::of_duel(duel).names,
                None,
            ),
            Game::Robowar { left, right, rules, programs, .. } => {
                let read = |robot: &OsString| robot::read(robot, &programs.terms());
                let (left, right) =
                    self.workers.run_quietly(|| rayon::join(|| read(left), || read(right)))?;
                let robots = [left?, right?];
                let rules = rules.admit(&robots, variant)?;
                self.workers.run_quietly(|| robot::tell_of_warnings(&robots))?;
                let file = |id: FighterId| {
                    robots[id].script().map_or(["Left", "Right"][id], |script| {
                        match script.program() {
                            Some(_) => &script.name,
                            None => &script.file,
                        }
                    })
                };
                let names = names::of_files(&FighterId::BOTH.map(file));
                let names = FighterId::BOTH.map(|id| names[id.index()].clone());
                (Setup::between(rules, robots.each_ref()), names, Some(robots))
            }
        };
        let recorded = self
            .record
            .as_ref()
            .map(|folder| self.record(folder, &setup, &names, seed))
            .transpose()?;
        let batch = Batch::starting_at(self.battles(), seed);
        let traced = matches!(self.game, Game::Robowar { trace: true, .. });
        let tally = match recorded {
            _ if traced => self.workers.run_quietly(|| trace::print(&setup, batch, &mut out))??,
            Some(tally) => tally,
            None => self.workers.run(self.battles(), |bar| {
                let told = Once::new();
                analysis::simulate_while(&setup, batch, |battles| {
                    bar.inc(battles);
                    if bar.elapsed() > PATIENCE && bar.position() < self.battles() / 2 {
                        let stuck = robots.iter().flatten().find_map(robot::describe_breakdowns);
                        stuck.inspect(|words| told.call_once(|| bar.suspend(|| tell(words))));
                    }
                    true
                })
                .unwrap_or_default()
            })?,
        };
        for (id, robot) in FighterId::BOTH.into_iter().zip(robots.iter().flatten()) {
            let Some(played) = tally.forfeits[id].first else { continue };
            let fault =
                self.workers.run_quietly(|| analysis::fault(&setup, seed.later(played), id))?;
            fault.inspect(|fault| robot::tell_of_forfeits(robot, tally.forfeits[id].count, fault));
        }
        if traced {
            return Ok(());
        }
        let (mut json, rows) = if let Some([left, right]) = &robots {
            let forfeits = tally.forfeits.map(|forfeits| forfeits.count);
            let json = json!({
                "wins": { "left": tally.left_wins, "right": tally.right_wins },
                "draws": tally.draws,
                "forfeits": { "left": forfeits[0], "right": forfeits[1] },
            });
            let mut rows = vec![
                (format!("Left wins ({left})"), tally.left_wins),
                (format!("Right wins ({right})"), tally.right_wins),
                ("Draws".to_owned(), tally.draws),
            ];
            let sides = ["Left forfeits", "Right forfeits"].map(String::from).into_iter();
            rows.extend(sides.zip(forfeits).filter(|&(_, count)| count > 0));
            (json, rows)
        } else {
            let json =
                json!({ "wins": { "warrior": tally.left_wins, "mugwump": tally.right_wins } });
            let rows = vec![
                ("Warrior wins".to_owned(), tally.left_wins),
                ("Mugwump wins".to_owned(), tally.right_wins),
            ];
            (json, rows)
        };
        if self.json {
            json["battles"] = tally.battles.into();
            json["rounds"] = tally.rounds.into();
            add_seed(&mut json, seed);
            Ok(writeln!(out, "{json}")?)
        } else {
            Ok(print_table(&rows, tally, out)?)
        }
    }

    fn record(
        &self,
        folder: &Path,
        setup: &Setup,
        names: &[String; 2],
        first: Seed,
    ) -> Result<Tally, Failure> {
        let recorded = self.workers.run(self.battles(), |bar| {
            let record = |played: u64| {
                let (replay, end) =
                    analysis::record_to_the_end(setup, names.clone(), first.later(played));
                replays::save(folder, &replay)?;
                bar.inc(1);
                Ok(Tally::of(&end, played))
            };
            let tallies = (0..self.battles()).into_par_iter().map(record);
            tallies.try_reduce(Tally::default, |ours, theirs| Ok(ours.plus(theirs)))
        })?;
        recorded.map_err(|error| unwritable(folder, &error))
    }
}

fn print_table(rows: &[(String, u64)], tally: Tally, mut out: impl Write) -> io::Result<()> {
    let battles = tally.battles as f64;
    let names = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or_default();
    let digits = tally.rounds.to_string().len();
    writeln!(out, "{:<names$}  {:>digits$}", "Battles", tally.battles)?;
    for (name, count) in rows {
        writeln!(
            out,
            "{name:<names$}  {count:>digits$}  {:>6.2}%",
            100.0 * *count as f64 / battles
        )?;
    }
    writeln!(
        out,
        "{:<names$}  {}  {:>6.2} a battle",
        "Rounds",
        tally.rounds,
        tally.rounds as f64 / battles
    )
}
