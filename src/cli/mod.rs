//! The command line.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the commands run only where there is a disk"
)]

mod campaign;
mod compendium;
#[cfg(feature = "window")]
mod desktop;
mod failure;
mod gauntlet;
mod lesson;
mod numbers;
mod odds;
mod policy;
mod replay;
mod robot;
mod ruleset;
mod settings;
mod simulate;
mod starter;
mod text;
mod tournament;
mod trace;
mod workers;

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use failure::{Failure, tell};

use crate::{
    platform,
    replay::Recording,
    rules::Seed,
    store::{
        Launch, class,
        house_rules::{self, HouseRules},
        programs::Language,
        replays, robots,
    },
};

/// Battle Simulator 3000: a dice duel against the Mugwump, and ROBOWAR.
///
/// With no command, the game opens in a window.
#[derive(Parser)]
#[command(name = "battlesim", version)]
struct Arguments {
    /// A replay to watch in the window, or a class's folder or zip for its tournament
    file: Option<PathBuf>,
    /// Show the replay to an audience: paused, and with nothing that gives its result away
    #[arg(long, requires = "file")]
    projector: bool,
    /// A CSV of the class, for the window's tournament
    #[arg(long, value_name = "FILE", requires = "file")]
    roster: Option<PathBuf>,
    /// Repeats the same dice. Without it, a fresh seed is chosen and shown
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// House rules for the duel or the Arena, in TOML
    #[arg(long, global = true, value_name = "FILE")]
    variant: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play the duel in the terminal
    Text,
    /// Play many battles and count the results
    Simulate(simulate::Arguments),
    /// Rank robots by playing everyone against everyone
    Tournament(tournament::Arguments),
    /// Write a Python or Java robot to start from
    Starter(starter::Arguments),
    /// List the robot lab's lessons, read one, or check a robot against one
    Lesson(lesson::Arguments),
    /// List the Gauntlet's rivals, or send a robot up it
    Gauntlet(gauntlet::Arguments),
    /// Work out the duel's exact odds
    Odds(odds::Arguments),
    /// Check or review a saved battle
    Replay(replay::Arguments),
    /// List the campaign's heroes, gear, foes and events, with their ids
    Compendium {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Show where the settings are kept, and how the game reads them
    Settings {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

/// Runs the `battlesim` command.
pub fn run_command_line() -> ExitCode {
    let arguments = Arguments::parse();
    #[cfg(feature = "window")]
    if arguments.command.is_none() {
        desktop::close_own_console();
    }
    let result = arguments.run();
    platform::end_programs();
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Unmet) => ExitCode::FAILURE,
        Err(Failure::Told(code, cause)) => {
            tell(format_args!("error: {cause}"));
            #[cfg(feature = "window")]
            if arguments.command.is_none() {
                desktop::show_failure(&cause);
            }
            ExitCode::from(code)
        }
    }
}

impl Arguments {
    fn run(&self) -> Result<(), Failure> {
        let class = self.file.as_ref().filter(|path| class::is_class(path));
        let replay =
            self.file.as_deref().filter(|_| class.is_none()).map(open_replay).transpose()?;
        if self.file.is_some() && self.command.is_some() {
            return Err(Failure::bad_input("give a file to open or a command, not both."));
        }
        let (variant, out) = (self.house_rules()?, io::stdout());
        let duel = variant.clone().unwrap_or_default().duel;
        let seed = || self.seed.unwrap_or_else(fresh_seed);
        match &self.command {
            None => {
                let (class, roster) = (class.cloned(), self.roster.clone());
                let (rules, on_projector) = (variant.unwrap_or_default(), self.projector);
                open_window(seed(), Launch { rules, replay, on_projector, class, roster })
            }
            Some(Command::Text) => Ok(text::play(seed(), duel, io::stdin().lock(), out.lock())?),
            Some(Command::Simulate(simulation)) => simulation.run(seed(), variant.as_ref(), out),
            Some(Command::Tournament(tournament)) => {
                tournament.run(seed(), self.variant.as_deref().zip(variant.as_ref()), out.lock())
            }
            Some(Command::Starter(starter)) => starter.run(out.lock()),
            Some(Command::Lesson(lesson)) => lesson.run(out.lock()),
            Some(Command::Gauntlet(gauntlet)) => gauntlet.run(seed, out.lock()),
            Some(Command::Odds(question)) => question.run(&duel, out.lock()),
            Some(Command::Replay(task)) => task.run(out.lock()),
            Some(Command::Compendium { json }) => Ok(compendium::print(*json, out.lock())?),
            Some(Command::Settings { json }) => settings::print(*json, out.lock()),
        }
    }

    fn house_rules(&self) -> Result<Option<HouseRules>, Failure> {
        let Some(path) = &self.variant else { return Ok(None) };
        let is_duel = match &self.command {
            Some(Command::Text | Command::Odds(_)) => true,
            Some(Command::Simulate(simulation)) if !simulation.is_campaign() => {
                simulation.is_duel()
            }
            None | Some(Command::Tournament(_)) => false,
            _ => {
                return Err(Failure::bad_input(
                    "--variant is for the window, text, odds, tournament, simulate duel and simulate robowar.",
                ));
            }
        };
        match house_rules::read(path).map_err(Failure::bad_input)? {
            rules if is_duel && rules.is_only_for_the_arena() => Err(Failure::bad_input(
                "--variant changes only the Arena, and none of the duel's keys, such as sword.damage.",
            )),
            rules => Ok(Some(rules)),
        }
    }
}

fn open_replay(path: &Path) -> Result<Recording, Failure> {
    replays::open(path).map_err(|refusal| {
        let advice = match path.extension() {
            None => " For the commands, see `battlesim --help`.",
            Some(extension) if extension.eq_ignore_ascii_case("toml") => {
                " For house rules, use --variant FILE."
            }
            Some(_) if robots::is_script(path) => {
                " To edit a script, use Open in the game. To run one, see `battlesim simulate robowar --help`."
            }
            Some(_) if Language::of(path).is_some() => {
                " To run a program, see `battlesim simulate robowar --help`."
            }
            Some(_) => "",
        };
        Failure::bad_input(format_args!("{refusal}{advice}"))
    })
}

fn fresh_seed() -> Seed {
    let seed = Seed::short(rand::random());
    tell(format_args!("Seed {seed}"));
    seed
}

#[cfg(feature = "window")]
fn open_window(seed: Seed, launch: Launch) -> Result<(), Failure> {
    crate::modes::launch(seed, launch).map_err(no_window)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Seed, _: Launch) -> Result<(), Failure> {
    Err(no_window("this battlesim was built without its window."))
}

fn no_window(cause: impl Display) -> Failure {
    Failure::other(format_args!(
        "{cause}\nYou can still play the duel in a terminal: run `battlesim text`."
    ))
}
