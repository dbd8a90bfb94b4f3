//! `battlesim replay`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::failure::Failure;
use crate::{
    analysis::review::{NoReview, Review},
    content::{self, chance_to_win, points},
    replay::{Record, Recording, Replay},
    rules::{FighterId, duel::Duel},
    store::{records::Category, replays},
};

#[derive(Args)]
pub struct Arguments {
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Play it again through the rules. Exits 0 if all agrees, and 1 if not
    Verify { file: PathBuf },
    /// Split a duel's result into its start, its luck and its choices
    Review { file: PathBuf },
}

impl Arguments {
    pub fn run(&self, out: impl Write) -> Result<(), Failure> {
        let (Task::Verify { file } | Task::Review { file }) = &self.task;
        let replay = replays::read(file).map_err(Failure::bad_input)?;
        match (&self.task, &replay) {
            (Task::Verify { .. }, _) => self.verify(&replay, out),
            (Task::Review { .. }, Recording::Battle(replay)) => self.review(replay, out),
            (Task::Review { .. }, Recording::Fight(_)) => Err(Failure::bad_input(
                "this replay cannot be reviewed: it is a campaign fight, and only a duel has exact odds.",
            )),
        }
    }

    fn verify(&self, recording: &Recording, mut out: impl Write) -> Result<(), Failure> {
        let (verdict, rounds, seed) = match recording {
            Recording::Battle(replay) => (replay.verify(), replay.last_round(), replay.seed),
            Recording::Fight(replay) => (replay.verify(), replay.last_round(), replay.seed),
        };
        let (classic, standard, rules) = match recording {
            Recording::Fight(_) => (false, false, "its own numbers for a campaign fight"),
            Recording::Battle(replay) => match replay.rules.arena() {
                Some(arena) if *arena == content::arena(arena.bodies()) => {
                    (false, true, "the Arena's rules")
                }
                Some(_) => {
                    (false, false, "its own numbers for the Arena, which are not this game's,")
                }
                None if Category::of(replay) == Category::HouseRules => {
                    (false, false, "its house rules")
                }
                None => (true, true, "the classic rules"),
            },
        };
        let said = match &verdict {
            Ok(()) if self.json => {
                writeln!(
                    out,
                    "{}",
                    json!({ "agrees": true, "rounds": rounds, "classic": classic, "standard": standard })
                )
            }
            Ok(()) => {
                let agree = match rounds {
                    1 => "Its one round agrees".to_owned(),
                    _ => format!("All {rounds} rounds agree"),
                };
                writeln!(out, "{agree} with {rules} and the dice of seed {seed}.")
            }
            Err(error) if self.json => writeln!(
                out,
                "{}",
                json!({ "agrees": false, "round": error.round, "cause": error.cause })
            ),
            Err(_) => Ok(()),
        };
        // First, so that a closed pipe cannot turn a failure into a success.
        verdict.map_err(Failure::other)?;
        Ok(said?)
    }

    fn review(&self, replay: &Replay, mut out: impl Write) -> Result<(), Failure> {
        let review = Review::of(replay).map_err(|error| {
            let message = format!("this replay cannot be reviewed: {error}.");
            if matches!(error, NoReview::Untrue(_)) {
                Failure::other(message)
            } else {
                Failure::bad_input(message)
            }
        })?;
        Ok(if self.json {
            writeln!(out, "{}", to_json(&review))
        } else {
            print(&review, replay.narrator().duel(), out)
        }?)
    }
}

fn to_json(review: &Review) -> Value {
    let turns = review.choices().map(|(step, choice)| {
        json!({ "round": step.round, "action": choice.action, "cost": choice.cost, "luck": step.luck(), "reason": choice.reason })
    });
    let [warrior, mugwump] = review.hits.map(
        |hits| json!({ "tries": hits.tries, "rolled": hits.rolled, "expected": hits.expected }),
    );
    json!({
        "start": review.start,
        "luck": review.luck(),
        "choices": review.cost(),
        "result": u8::from(review.won()),
        "turns": turns.collect::<Vec<_>>(),
        "hits": { "warrior": warrior, "mugwump": mugwump },
    })
}

fn print(review: &Review, duel: &Duel, mut out: impl Write) -> io::Result<()> {
    for (what, figure) in
        ["  Start", "+ Luck", "+ Choices", "= Result"].into_iter().zip(review.sum_text())
    {
        writeln!(out, "{what:<10}{figure:>7}")?;
    }
    writeln!(out, "{}\n", review.verdict())?;
    for who in FighterId::BOTH {
        let (name, hits) = (&duel.duelist(who).name, review.hits[who]);
        writeln!(
            out,
            "{name} hit {} of {} times, against {:.1} expected.",
            hits.rolled, hits.tries, hits.expected
        )?;
    }
    writeln!(
        out,
        "\nTurning points{}",
        if review.turning_points().is_empty() { ": none" } else { "" }
    )?;
    for step in review.turning_points().into_iter().map(|index| &review.steps[index]) {
        writeln!(
            out,
            "Round {:<3} {:>6}  {}, from {}",
            step.round,
            points(step.luck()),
            step.summary(duel),
            chance_to_win(step.before)
        )?;
    }
    writeln!(out, "\nChoices")?;
    for (step, choice) in review.choices() {
        writeln!(
            out,
            "Round {:<3} {:>6}  {:<7}{}. {}",
            step.round,
            points(choice.cost),
            choice.action.name(),
            choice.grade.name(),
            choice.reason
        )?;
    }
    Ok(())
}
