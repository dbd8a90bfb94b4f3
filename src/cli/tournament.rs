//! `battlesim tournament`

use std::{
    ffi::OsString,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use clap::Args;
use serde_json::json;

use super::{
    entrants::Entrants,
    failure::Failure,
    numbers::{add_seed, whole_number},
    robot,
    ruleset::{RulesName, brains_help},
    workers::Workers,
};
use crate::{
    analysis::tournament::{Results, Tournament},
    platform,
    rules::Seed,
    store::{self, standings},
};

const MOST_BATTLES: u64 = 1_000_000_000;

#[derive(Args)]
#[command(after_help = brains_help())]
pub struct Arguments {
    /// Two or more, as BRAIN:A/D/S, scripts, or folders of scripts [default: every full build with every brain but random and champion]
    #[arg(value_name = "ROBOT")]
    entrants: Vec<OsString>,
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

impl Arguments {
    pub fn run(&self, seed: Seed, out: impl Write) -> Result<(), Failure> {
        let entrants = Entrants::gather(&self.entrants)?;
        let ruleset = self.rules.admit(&entrants.robots)?;
        let tournament = Tournament {
            ruleset,
            entrants: entrants.robots.clone(),
            battles: self.battles,
            first: seed,
        };
        let results = self.workers.run(tournament.pairs() * self.battles, |bar| {
            tournament.play(|| true, || bar.inc(self.battles))
        })?;
        let results = results.expect("nothing stops it");

        for ((robot, &count), fault) in
            entrants.robots.iter().zip(&results.forfeits).zip(&results.faults)
        {
            fault.iter().for_each(|fault| robot::tell_of_forfeits(robot, count, fault));
        }
        let export = |path: &PathBuf| match standings::export(path, &entrants.labels, &results) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::bad_input(
                format_args!("{} cannot be written: {}.", path.display(), store::cause(&error)),
            )),
            _ => Ok(()),
        };
        // Neither a closed pipe nor a bad path may lose the other's copy of a long run. A stream
        // comes last, since it may be the file that the table is being written to.
        let (streams, files): (Vec<_>, Vec<_>) =
            self.csv.iter().partition(|path| platform::is_stream(path));
        let exported = files.into_iter().try_for_each(export);
        let printed = self.print(&entrants, &results, seed, BufWriter::new(out));
        exported.and(streams.into_iter().try_for_each(export))?;
        Ok(printed?)
    }

    fn print(
        &self,
        entrants: &Entrants,
        results: &Results,
        seed: Seed,
        mut out: impl Write,
    ) -> io::Result<()> {
        if self.json {
            let ranking = results.ranking.iter().map(|rank| json!({ "entrant": rank.entrant, "score": rank.score, "margin": rank.margin }));
            let broken = entrants.broken.iter().map(|script| json!({ "file": script.file, "line": script.fault.line, "cause": script.fault.cause }));
            let mut json = json!({
                "entrants": entrants.spellings,
                "broken": broken.collect::<Vec<_>>(),
                "forfeits": results.forfeits,
                "faults": results.faults,
                "score": results.score,
                "draw_rate": results.draw_rate,
                "median_rounds": results.median_rounds,
                "equilibrium": results.equilibrium,
                "ranking": ranking.collect::<Vec<_>>(),
            });
            add_seed(&mut json, seed);
            writeln!(out, "{json}")?;
            return out.flush();
        }
        let names = &entrants.labels;
        let width = names.iter().map(|name| name.chars().count()).fold("Robot".len(), usize::max);
        writeln!(out, "Rank  {:<width$}   Score  Margin  Equilibrium", "Robot")?;
        for (place, rank) in (1..).zip(&results.ranking) {
            let weight = results.equilibrium[rank.entrant];
            let forfeits = match results.forfeits[rank.entrant] {
                0 => String::new(),
                count => format!("  ({count} forfeited)"),
            };
            let weight =
                if weight > 0.0 { format!("{:>12.1}%", 100.0 * weight) } else { String::new() };
            writeln!(
                out,
                "{place:>4}  {:<width$}  {:>5.1}%  ± {:>4.1}{weight}{forfeits}",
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
        if !entrants.broken.is_empty() {
            let files: Vec<&str> =
                entrants.broken.iter().map(|script| script.file.as_str()).collect();
            writeln!(out, "Broken, and so left out: {}", files.join(", "))?;
        }
        out.flush()
    }
}
