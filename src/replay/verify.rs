//! Plays a replay's orders again, through the rules and with its seed's dice.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Replay, Round};
use crate::rules::{Field, FighterId, Order, Phase, Snapshot};

/// Where a replay first goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Disagreement {
    /// 0 is what comes before the first.
    pub round: u32,
    pub cause: String,
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.round {
            0 => write!(f, "the opening, before round 1, does not agree: {}", self.cause),
            round => write!(f, "round {round} does not agree: {}", self.cause),
        }
    }
}

impl Replay {
    pub fn verify(&self) -> Result<(), Disagreement> {
        let mut battle = Snapshot::new(self.proper_fighters());
        let (mut dice, mut events) = (self.seed.dice(), Vec::new());
        let mut table = battle.table(&mut dice, &mut events);
        let in_round = |round: u32| move |cause: String| Disagreement { round, cause };

        compare("fighters", &self.starting_fighters(), &self.proper_fighters())
            .map_err(in_round(0))?;
        self.rules.run_phase(&mut table);
        compare("opening", &self.opening, table.events).map_err(in_round(0))?;

        for (number, round) in (1..).zip(&self.rounds) {
            let disagreement = in_round(number);
            if table.field.outcome().is_some() {
                return Err(disagreement("the battle was already over".into()));
            }
            table.events.clear();
            // A duel's round has a second turn.
            let takes_turns = self.rules.duel().is_some();
            let is_over = |field: &Field| {
                field.outcome().is_some()
                    || (field.phase == Phase::Initiative
                        && !(takes_turns && field.up_next.is_some()))
            };
            while table.events.is_empty() || !is_over(table.field) {
                for id in FighterId::BOTH {
                    if self.rules.awaits(table.field, id) {
                        let refuse = |what: &str| {
                            disagreement(format!("the {id} fighter's order is {what}"))
                        };
                        let order = round.orders[id].ok_or_else(|| refuse("missing"))?;
                        if order == Order::Forfeit && !self.is_script(id) {
                            return Err(refuse("a forfeit, which only a script can give"));
                        }
                        self.rules
                            .give_order(&mut table, id, order)
                            .map_err(|_| refuse("not one that it could give"))?;
                    }
                }
                self.rules.run_phase(&mut table);
            }
            compare("", round, &Round::of(number, &table.events[1..])).map_err(disagreement)?;
        }
        let missing =
            in_round(table.field.round + 1)("it is missing, and the battle is not over".into());
        table.field.outcome().map(drop).ok_or(missing)
    }
}

pub fn compare<T: Serialize + PartialEq>(
    path: &str,
    found: &T,
    expected: &T,
) -> Result<(), String> {
    if found == expected {
        Ok(())
    } else {
        Err(first_difference(path, &json!(found), &json!(expected)))
    }
}

fn first_difference(path: &str, found: &Value, expected: &Value) -> String {
    let within = match (found, expected) {
        (Value::Array(ours), Value::Array(theirs)) => (0..ours.len().max(theirs.len()))
            .find(|&index| found[index] != expected[index])
            .map(|index| (format!("{path}[{index}]"), &found[index], &expected[index])),
        (Value::Object(ours), Value::Object(theirs)) if ours.keys().eq(theirs.keys()) => ours
            .keys()
            .find(|&key| found[key] != expected[key])
            .map(|key| (format!("{path}.{key}"), &found[key], &expected[key])),
        _ => None,
    };
    match within {
        Some((path, found, expected)) => first_difference(&path, found, expected),
        None => {
            let [found, expected] = [found, expected]
                .map(|value| if value.is_null() { "nothing".into() } else { value.to_string() });
            format!(
                "{} has {found:.200}, but the rules, the orders and the seed give {expected}",
                path.trim_start_matches('.')
            )
        }
    }
}
