//! `battlesim replay`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::failure::Failure;
use crate::{
    analysis::review::{ArenaReview, DuelReview, NoReview, Story},
    content,
    replay::{Record, Recording, Replay},
    rules::{FighterId, Order},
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
    /// Split the result of a duel or an Arena battle into its start, its luck and its choices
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
                "this replay cannot be reviewed: it is a campaign fight, and only a duel and an Arena battle have a review.",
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
        let refuse = |error: NoReview| {
            let message = format!("this replay cannot be reviewed: {error}.");
            match error {
                NoReview::Untrue(_) => Failure::other(message),
                _ => Failure::bad_input(message),
            }
        };
        let (story, extras, aside) = match replay.rules.arena() {
            Some(_) => of_the_arena(ArenaReview::of(replay).map_err(refuse)?, replay),
            None => of_a_duel(DuelReview::of(replay).map_err(refuse)?, replay),
        };
        Ok(match self.json {
            true => writeln!(out, "{}", to_json(&story, extras)),
            false => print(&story, &aside, out),
        }?)
    }
}

/// With what is particular to that game: as JSON, and in words.
type Reviewed = (Story, Value, String);

fn of_a_duel(DuelReview { story, hits, .. }: DuelReview, replay: &Replay) -> Reviewed {
    let line = |who: FighterId| {
        let (name, hits) = (replay.narrator().duel().duelist(who).name.clone(), hits[who]);
        format!(
            "{name} hit {} of {} times, against {:.1} expected.",
            hits.rolled, hits.tries, hits.expected
        )
    };
    let [warrior, mugwump] = hits.map(|hits| json!(hits));
    let extras = json!({ "hits": { "warrior": warrior, "mugwump": mugwump } });
    (story, extras, FighterId::BOTH.map(line).join("\n"))
}

fn of_the_arena(ArenaReview { side, story, tell }: ArenaReview, replay: &Replay) -> Reviewed {
    let name = &replay.fighters[side].name;
    let aside = format!(
        "These are the champion's estimates, for {name}.\n{}: {}",
        tell.verdict(),
        tell.evidence()
    );
    (story, json!({ "estimate": true, "side": side, "habit": tell }), aside)
}

fn to_json(story: &Story, mut json: Value) -> Value {
    let turns = story.choices().map(|(step, choice)| {
        let action = if let Order::Act(action) = choice.order { json!(action) } else { json!(choice.name) };
        json!({ "round": step.round, "action": action, "cost": choice.cost, "luck": step.luck(), "reason": choice.reason })
    });
    json["start"] = story.start.into();
    json["luck"] = story.luck().into();
    json["choices"] = story.cost().into();
    json["result"] = if story.result == 0.5 { json!(0.5) } else { json!(u8::from(story.won())) };
    json["turns"] = turns.collect();
    json
}

fn print(story: &Story, aside: &str, mut out: impl Write) -> io::Result<()> {
    for (what, figure) in
        ["  Start", "+ Luck", "+ Choices", "= Result"].into_iter().zip(story.sum_text())
    {
        writeln!(out, "{what:<10}{figure:>7}")?;
    }
    let turning_points = story.turning_points();
    let none = if turning_points.is_empty() { ": none" } else { "" };
    writeln!(out, "{}\n\n{aside}\n\nTurning points{none}", story.verdict())?;
    for step in turning_points.into_iter().map(|index| &story.steps[index]) {
        let (points, before) =
            (story.points_text(story.swing(step)), story.chance_text(story.opening(step)));
        writeln!(out, "Round {:<3} {points:>6}  {}, from {before}", step.round, step.summary)?;
    }
    writeln!(out, "\nChoices")?;
    for (step, choice) in story.choices() {
        let (cost, grade) = (story.points_text(choice.cost), choice.grade.name());
        let name = match choice.order {
            Order::Act(action) => format!("{:<7}", action.name()),
            _ => format!("{:<16}", choice.name),
        };
        writeln!(out, "Round {:<3} {cost:>6}  {name}{grade}. {}", step.round, choice.reason)?;
    }
    Ok(())
}
