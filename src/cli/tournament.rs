//! `battlesim tournament`

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use clap::Args;
use serde_json::json;

use super::{
    Failure,
    ruleset::{RulesName, brains_help},
    whole_number,
    workers::Workers,
};
use crate::{
    analysis::tournament::{self, Results, Tournament},
    brains::{Robot, RobotError},
    rules::Seed,
    store::{self, standings},
};

const MOST_BATTLES: u64 = 1_000_000_000;
/// The scores take memory by the square of this.
const MOST_ENTRANTS: usize = 2000;

#[derive(Args)]
#[command(after_help = brains_help())]
pub struct Arguments {
    /// Two or more, as BRAIN:A/D/S [default: every full build with every brain but random and champion]
    #[arg(value_name = "ROBOT", value_parser = as_spelt)]
    entrants: Vec<(String, Robot)>,
    /// The rules to play by
    #[arg(long, ignore_case = true, default_value = "classic")]
    rules: RulesName,
    /// How many battles each pair plays
    #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1, MOST_BATTLES))]
    battles: u64,
    #[command(flatten)]
    workers: Workers,
    /// Also write the ranking and every score to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
}

fn as_spelt(text: &str) -> Result<(String, Robot), RobotError> {
    Ok((text.to_owned(), text.parse()?))
}

impl Arguments {
    pub fn run(&self, seed: Seed, out: impl Write) -> Result<(), Failure> {
        let (names, entrants): (Vec<String>, Vec<Robot>) = match self.entrants.len() {
            0 => tournament::whole_field()
                .into_iter()
                .map(|robot| (robot.to_string(), robot))
                .unzip(),
            2..=MOST_ENTRANTS => self.entrants.iter().cloned().unzip(),
            count => {
                return Err(Failure::bad_input(format_args!(
                    "a tournament takes 2 to {MOST_ENTRANTS} robots, not {count}, or none for the whole field."
                )));
            }
        };
        let ruleset = self.rules.admit(&entrants)?;
        let tournament = Tournament { ruleset, entrants, battles: self.battles, first: seed };
        let results = self.workers.run(tournament.pairs() * self.battles, |bar| {
            tournament.play(|| {
                bar.inc(self.battles);
                true
            })
        })?;
        let results = results.expect("nothing stops it");

        // Neither a closed pipe nor a bad path may lose the other's copy of a long run.
        let exported = self.csv.as_ref().map(|path| {
            standings::export(path, &names, &results).map_err(|error| {
                Failure::bad_input(format_args!(
                    "{} cannot be written: {}.",
                    path.display(),
                    store::cause(&error)
                ))
            })
        });
        let printed = self.print(&names, &results, seed, BufWriter::new(out));
        exported.transpose()?;
        Ok(printed?)
    }

    fn print(
        &self,
        names: &[String],
        results: &Results,
        seed: Seed,
        mut out: impl Write,
    ) -> io::Result<()> {
        if self.json {
            let ranking = results.ranking.iter().map(|rank| json!({ "entrant": rank.entrant, "score": rank.score, "margin": rank.margin }));
            let mut json = json!({
                "entrants": names,
                "score": results.score,
                "draw_rate": results.draw_rate,
                "median_rounds": results.median_rounds,
                "equilibrium": results.equilibrium,
                "ranking": ranking.collect::<Vec<_>>(),
            });
            super::add_seed(&mut json, seed);
            writeln!(out, "{json}")?;
            return out.flush();
        }
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        writeln!(out, "Rank  {:<width$}   Score  Margin  Equilibrium", "Robot")?;
        for (place, rank) in (1..).zip(&results.ranking) {
            let weight = results.equilibrium[rank.entrant];
            let weight =
                if weight > 0.0 { format!("{:>12.1}%", 100.0 * weight) } else { String::new() };
            writeln!(
                out,
                "{place:>4}  {:<width$}  {:>5.1}%  ± {:>4.1}{weight}",
                names[rank.entrant],
                100.0 * rank.score,
                100.0 * rank.margin
            )?;
        }
        writeln!(
            out,
            "\n{} battles a pair, {:.1}% drawn, a median of {} rounds.",
            self.battles,
            100.0 * results.draw_rate,
            results.median_rounds
        )?;
        out.flush()
    }
}
