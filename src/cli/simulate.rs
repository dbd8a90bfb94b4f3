//! `battlesim simulate`

use std::io::{self, Write};

use clap::{Args, Subcommand, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{trace, whole_number};
use crate::{
    analysis::{self, Batch, Tally},
    battle::Setup,
    brains::{Brain, Policy, Robot},
    content,
};

/// Keeps the total of rounds exact in JSON readers that hold numbers as floats.
const MOST_BATTLES: u64 = 1_000_000_000_000;
const MOST_THREADS: u64 = 1024;

#[derive(Args)]
pub struct Arguments {
    /// How many battles to play
    #[arg(
        long,
        global = true,
        value_name = "N",
        default_value = "1000",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = |text: &str| whole_number(text, 1, MOST_BATTLES))]
    battles: u64,
    /// How many threads to use; the results are the same [default: one a core]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1, MOST_THREADS))]
    threads: Option<u64>,
    /// Print one JSON object in place of the table
    #[arg(long, global = true)]
    json: bool,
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
        /// The robot at place 0, as BRAIN:A/D/S, such as turret:8/1/1
        #[arg(long, value_name = "ROBOT")]
        left: Robot,
        /// The robot at place 19
        #[arg(long, value_name = "ROBOT")]
        right: Robot,
        /// The rules to play by
        #[arg(long, ignore_case = true, default_value = "classic")]
        rules: RulesName,
        /// Print a JSON line for each round in place of the summary
        #[arg(long)]
        trace: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum PolicyName {
    /// Always the Trusty Sword
    Sword,
    /// Always the Shield of Light
    Shield,
    /// A coin flip each turn
    Random,
}

#[derive(Clone, Copy, ValueEnum)]
enum RulesName {
    Classic,
}

impl From<PolicyName> for Policy {
    fn from(name: PolicyName) -> Self {
        match name {
            PolicyName::Sword => Self::Sword,
            PolicyName::Shield => Self::Shield,
            PolicyName::Random => Self::Random,
        }
    }
}

fn brains_help() -> String {
    let lines = Brain::ALL.map(|brain| format!("  {:<11}{}", brain.name(), brain.plan()));
    format!("Brains:\n{}", lines.join("\n"))
}

impl Arguments {
    pub fn run(&self, seed: u64, mut out: impl Write) -> io::Result<()> {
        let batch = Batch::new(self.battles, seed);
        let (tally, mut json, rows) = match &self.game {
            Game::Duel { policy } => {
                let tally = self.simulate(
                    &Setup::duel(content::classic_duel(), Some((*policy).into())),
                    batch,
                )?;
                let json =
                    json!({ "wins": { "warrior": tally.left_wins, "mugwump": tally.right_wins } });
                let rows = vec![
                    ("Warrior wins".to_owned(), tally.left_wins),
                    ("Mugwump wins".to_owned(), tally.right_wins),
                ];
                (tally, json, rows)
            }
            Game::Robowar { left, right, rules: RulesName::Classic, trace } => {
                let setup = Setup::between([left, right]);
                if *trace {
                    return trace::print(&setup, batch, out);
                }
                let tally = self.simulate(&setup, batch)?;
                let json = json!({
                    "wins": { "left": tally.left_wins, "right": tally.right_wins },
                    "draws": tally.draws,
                    // A forfeit is an illegal order, which no built-in brain gives.
                    "forfeits": { "left": 0, "right": 0 },
                });
                let rows = vec![
                    (format!("Left wins ({left})"), tally.left_wins),
                    (format!("Right wins ({right})"), tally.right_wins),
                    ("Draws".to_owned(), tally.draws),
                ];
                (tally, json, rows)
            }
        };
        if self.json {
            json["battles"] = tally.battles.into();
            json["rounds"] = tally.rounds.into();
            json["seed"] = seed.into();
            writeln!(out, "{json}")
        } else {
            print_table(&rows, tally, out)
        }
    }

    fn simulate(&self, setup: &Setup, batch: Batch) -> io::Result<Tally> {
        // Rayon reads 0 as one thread a core.
        let threads = self.threads.unwrap_or(0) as usize;
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(io::Error::other)?;
        let style = ProgressStyle::with_template(
            "{wide_bar} {human_pos} of {human_len} battles, {eta} left",
        );
        let bar = ProgressBar::new(self.battles).with_style(style.map_err(io::Error::other)?);
        let tally = pool.install(|| analysis::simulate(setup, batch, |battles| bar.inc(battles)));
        bar.finish_and_clear();
        Ok(tally)
    }
}

fn print_table(rows: &[(String, u64)], tally: Tally, mut out: impl Write) -> io::Result<()> {
    let battles = tally.battles as f64;
    let names = rows.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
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
