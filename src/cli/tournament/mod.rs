//! `battlesim tournament`

mod output;
mod waiting;

use std::{
    ffi::OsString,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use self::waiting::{Interrupt, Waiting};
use super::{
    failure::{Failure, tell},
    numbers::whole_number,
    robot,
    ruleset::{RulesName, brains_help},
    workers::Workers,
};
use crate::{
    analysis::tournament::Tournament,
    brains::Robot,
    platform::{self, STORAGE},
    rules::Seed,
    scripting::one_line,
    store::{
        self,
        class::{self, Absence, Class, Enrolment, Roster},
        contest::{CLASSIC_WARNING, Contest},
        house_rules::HouseRules,
        programs::{self, Language},
        report::{self, Report},
        standings::{self, Style},
    },
};

const MOST_BATTLES: u64 = 1_000_000_000;
/// As shells report a command that Ctrl+C ended.
const INTERRUPTED: u8 = 130;

#[derive(Args)]
#[command(after_help = brains_help())]
pub struct Arguments {
    /// Two or more, as BRAIN:A/D/S, scripts, "run:COMMAND", or a class's folder or zip [default: every full build with every brain but random and champion]
    #[arg(value_name = "ROBOT")]
    entrants: Vec<OsString>,
    /// The rules to play by
    #[arg(long, ignore_case = true, default_value = "classic")]
    rules: RulesName,
    /// How many battles each pair plays
    #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1, MOST_BATTLES))]
    battles: u64,
    /// A CSV of the class, for real names, and to see who is missing or sent two
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The most steps that a script may take in one battle. Past that, it forfeits
    #[arg(long, value_name = "STEPS", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1, i64::MAX as u64))]
    budget: Option<u64>,
    /// Also run the .py and .java robots among them. They are not sandboxed: see --wrap
    #[arg(long)]
    programs: bool,
    #[command(flatten)]
    terms: robot::Programs,
    #[command(flatten)]
    workers: Workers,
    /// Also write the ranking and every score to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the CSV with semicolons and decimal commas
    #[arg(long, requires = "csv")]
    semicolons: bool,
    /// Also write a website in this folder, with a page of feedback for each entrant
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Use aliases in the report. The CSV and the JSON say whose each is
    #[arg(long, requires = "report")]
    aliases: bool,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
}

impl Arguments {
    /// `variant` has the path of its file.
    pub fn run(
        &self,
        seed: Seed,
        variant: Option<(&Path, &HouseRules)>,
        out: impl Write,
    ) -> Result<(), Failure> {
        let unwritable = |folder: &Path, error: io::Error| {
            Failure::bad_input(report::unwritable(folder, &error))
        };
        if let Some(folder) = &self.report {
            report::check_folder(folder).map_err(|error| unwritable(folder, error))?;
        }
        self.check_csv(variant.map(|(path, _)| path))?;
        let class =
            self.workers.run_quietly(|| self.gather(seed, variant.map(|(path, _)| path)))??;
        let entrants = class.robots(self.budget);
        let rules = self.rules.admit(&entrants, variant.map(|(_, rules)| rules))?;
        if class.needs_warning(rules.ruleset) {
            tell(format_args!("warning: {CLASSIC_WARNING}: add --rules arena."));
        }
        let tournament = Tournament { rules, entrants, battles: self.battles, first: seed };
        let interrupt = Interrupt::catch()?;
        let results = self.workers.run_estimating(tournament.all_battles(), |bar| {
            tournament.play(&Waiting::new(&class, bar, &interrupt))
        })?;
        for (robot, ledger) in tournament.entrants.iter().zip(&results.ledgers) {
            ledger.fault().inspect(|fault| robot::tell_of_forfeits(robot, ledger.forfeits, fault));
        }
        let contest = Contest { class, tournament, results };

        let printed = self.print_and_export(&contest, out);
        if let Some(folder) = self.report.as_ref().filter(|_| !contest.results.is_partial) {
            let written = self.write_report(&contest, folder, &interrupt)?;
            written.map_err(|error| match error.kind() {
                io::ErrorKind::Interrupted => {
                    Failure::Told(INTERRUPTED, "stopped. The report lacks some pages.".into())
                }
                _ => unwritable(folder, error),
            })?;
        }
        printed?;
        match contest.results.is_partial {
            true => Err(Failure::Told(INTERRUPTED, "stopped, so the results are partial.".into())),
            false => Ok(()),
        }
    }

    fn check_csv(&self, variant: Option<&Path>) -> Result<(), Failure> {
        let inputs =
            self.entrants.iter().map(Path::new).chain(self.roster.as_deref()).chain(variant);
        let mut inputs = inputs.filter(|input| !platform::is_stream(input));
        let csv = self.csv.as_deref().map(|csv| STORAGE.resolve(csv));
        match inputs.find(|input| Some(STORAGE.resolve(input)) == csv) {
            Some(input) => Err(Failure::bad_input(format_args!(
                "--csv would overwrite {}. Give it another name.",
                input.display()
            ))),
            None => Ok(()),
        }
    }

    fn gather(&self, seed: Seed, variant: Option<&Path>) -> Result<Class, Failure> {
        let roster = self.roster.as_deref().map(Roster::read).transpose();
        let terms = self.terms.terms();
        let mut enrolment = Enrolment::new(
            roster.map_err(Failure::bad_input)?,
            self.programs.then(|| terms.clone()),
        );
        let ours = [&self.roster, &self.csv, &self.report].into_iter().flatten();
        let ours: Vec<&Path> = ours.map(PathBuf::as_path).chain(variant).collect();
        for argument in &self.entrants {
            let (path, spelling) = (Path::new(argument), argument.to_string_lossy());
            if class::is_class(path) {
                enrolment.add_submissions(path, &ours).map_err(Failure::bad_input)?;
            } else if self.programs && Language::of(path).is_some() {
                let script = programs::open(path, &spelling, &terms).map_err(Failure::bad_input)?;
                enrolment.add_robot(Robot::of_script(script), &spelling);
            } else {
                enrolment.add_robot(robot::read(argument, &terms)?, &spelling);
            }
        }
        self.entrants.is_empty().then(|| enrolment.add_whole_field());
        let class = enrolment.finish(seed);
        for (person, absence) in &class.absent {
            let file = one_line(&person.file, usize::MAX);
            match absence {
                Absence::Broken(fault) => tell(format_args!("broken: {}", fault.in_full(&file))),
                Absence::Missing => tell(format_args!("missing: {}", person.name)),
                _ => tell(format_args!("skipped: {file}: {absence}")),
            }
        }
        if class.has_unasked_programs() {
            tell("To run the programs too, add --programs. They are not sandboxed: see --wrap.");
        }
        for entrant in &class.entrants {
            entrant
                .warning
                .iter()
                .for_each(|warning| robot::tell_of_warning(&entrant.robot, warning));
        }
        let refuse = |cause: String| Failure::bad_input(cause + ", or none for the whole field.");
        class.check_size().map_err(refuse)?;
        Ok(class)
    }

    fn print_and_export(&self, contest: &Contest, out: impl Write) -> Result<(), Failure> {
        let style = if self.semicolons { Style::Semicolons } else { Style::Commas };
        let export = |path: &PathBuf| match standings::export(path, contest, style) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::bad_input(
                format_args!("{} cannot be written: {}.", path.display(), store::cause(&error)),
            )),
            _ => Ok(()),
        };
        // Neither a closed pipe nor a bad path may lose the other's copy of a long run. A stream
        // comes last, since it may be the file that the table is being written to.
        let (streams, mut files): (Vec<_>, Vec<_>) =
            self.csv.iter().partition(|path| platform::is_stream(path));
        if let Some(path) =
            files.pop_if(|path| contest.results.is_partial && STORAGE.is_taken(path))
        {
            tell(format_args!(
                "{} is left as it was, since these results are partial.",
                path.display()
            ));
        }
        let (exported, mut out) = (files.into_iter().try_for_each(export), BufWriter::new(out));
        let print = if self.json { output::print_json } else { output::print_table };
        let printed = print(contest, &mut out).and_then(|()| out.flush());
        exported.and(streams.into_iter().try_for_each(export))?;
        Ok(printed?)
    }

    fn write_report(
        &self,
        contest: &Contest,
        folder: &Path,
        interrupt: &Interrupt,
    ) -> Result<io::Result<()>, Failure> {
        let written = self.workers.run_counting(contest.rows().len() as u64, "pages", |bar| {
            let (go_on, after_page) = (&|| !interrupt.has_come(), &|| bar.inc(1));
            Report { contest, has_aliases: self.aliases, go_on, after_page }.write(folder)
        })?;
        Ok(written
            .inspect(|()| tell(format_args!("Report: {}", folder.join("index.html").display()))))
    }
}
