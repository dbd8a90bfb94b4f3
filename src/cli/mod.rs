//! The command line.

#![allow(clippy::disallowed_methods, reason = "the commands run only where there is a disk")]

mod campaign;
mod compendium;
#[cfg(feature = "window")]
mod desktop;
mod entrants;
mod failure;
mod numbers;
mod odds;
mod policy;
mod replay;
mod robot;
mod ruleset;
mod settings;
mod simulate;
mod text;
mod tournament;
mod trace;
mod workers;

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use clap::{Parser, Subcommand};
use failure::{Failure, tell};

use crate::{
    content,
    replay::Recording,
    rules::{Seed, duel::Duel},
    store::{house_rules, replays, robots},
};

/// Battle Simulator 3000: a dice duel against the Mugwump, and ROBOWAR.
///
/// With no command, the game opens in a window.
#[derive(Parser)]
#[command(name = "battlesim", version)]
struct Arguments {
    /// A replay to watch in the window
    file: Option<PathBuf>,
    /// Repeats the same dice. Without it, a fresh seed is chosen and shown
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// House rules for the duel, in TOML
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
    match arguments.run() {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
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
        let replay = self.file.as_deref().map(open_replay).transpose()?;
        if replay.is_some() && self.command.is_some() {
            return Err(Failure::bad_input("give a replay to watch or a command, not both."));
        }
        let (duel, out) = (self.duel()?, io::stdout());
        let seed = || self.seed.unwrap_or_else(fresh_seed);
        match &self.command {
            None => open_window(seed(), duel, replay),
            Some(Command::Text) => Ok(text::play(seed(), duel, io::stdin().lock(), out.lock())?),
            Some(Command::Simulate(simulation)) => simulation.run(seed(), duel, out),
            Some(Command::Tournament(tournament)) => tournament.run(seed(), out.lock()),
            Some(Command::Odds(question)) => question.run(&duel, out.lock()),
            Some(Command::Replay(task)) => task.run(out.lock()),
            Some(Command::Compendium { json }) => Ok(compendium::print(*json, out.lock())?),
            Some(Command::Settings { json }) => settings::print(*json, out.lock()),
        }
    }

    fn duel(&self) -> Result<Arc<Duel>, Failure> {
        let Some(path) = &self.variant else { return Ok(content::classic_duel()) };
        match &self.command {
            None | Some(Command::Text | Command::Odds(_)) => {}
            Some(Command::Simulate(simulation)) if simulation.is_duel() => {}
            _ => {
                return Err(Failure::bad_input(
                    "--variant is for the window, text, simulate duel and odds.",
                ));
            }
        }
        house_rules::read(path).map(Arc::new).map_err(Failure::bad_input)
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
fn open_window(seed: Seed, duel: Arc<Duel>, replay: Option<Recording>) -> Result<(), Failure> {
    crate::modes::launch(seed, duel, replay).map_err(no_window)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Seed, _: Arc<Duel>, _: Option<Recording>) -> Result<(), Failure> {
    Err(no_window("this battlesim was built without its window."))
}

fn no_window(cause: impl Display) -> Failure {
    Failure::other(format_args!(
        "{cause}\nYou can still play the duel in a terminal: run `battlesim text`."
    ))
}
