//! The command line.

mod settings;
mod simulate;
mod text;
mod trace;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

/// Battle Simulator 3000: a dice duel against the Mugwump, and ROBOWAR.
///
/// With no command, the game opens in a window.
#[derive(Parser)]
#[command(name = "battlesim", version)]
struct Arguments {
    /// Repeats the same dice. Without it, a fresh seed is chosen and shown
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 0, u64::MAX))]
    seed: Option<u64>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play the duel in the terminal
    Text,
    /// Play many battles and count the results
    Simulate(simulate::Arguments),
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
    let seed = || arguments.seed.unwrap_or_else(fresh_seed);
    let done = |result: io::Result<()>| result.map(|()| ExitCode::SUCCESS);
    let result = match &arguments.command {
        None => done(open_window(seed())),
        Some(Command::Text) => done(text::play(seed(), io::stdin().lock(), io::stdout().lock())),
        Some(Command::Simulate(simulation)) => done(simulation.run(seed(), io::stdout().lock())),
        Some(Command::Settings { json }) => settings::print(*json, io::stdout().lock()),
    };
    match result {
        Ok(code) => code,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

/// Short enough to read out to a friend.
fn fresh_seed() -> u64 {
    let seed = u64::from(rand::random::<u32>());
    tell(format_args!("Seed {seed}"));
    seed
}

#[cfg(feature = "window")]
fn open_window(seed: u64) -> io::Result<()> {
    crate::shell::open(seed, |app| {
        app.add_plugins((crate::stage::plugin, crate::ui::plugin));
    })
    .map_err(no_window)
}

#[cfg(not(feature = "window"))]
fn open_window(_seed: u64) -> io::Result<()> {
    Err(no_window("this battlesim was built without its window."))
}

fn no_window(cause: impl Display) -> io::Error {
    io::Error::other(format!(
        "{cause}\nYou can still play the duel in this terminal: run `battlesim text`."
    ))
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn whole_number(text: &str, lowest: u64, highest: u64) -> Result<u64, String> {
    let number = text.trim().parse().ok().filter(|number| (lowest..=highest).contains(number));
    number.ok_or_else(|| format!("give a whole number from {lowest} to {highest}"))
}
