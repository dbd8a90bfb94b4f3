//! Events in words, for the terminal and the window's log alike.

use std::sync::Arc;

use super::{energy_text, roll_sum};
use crate::rules::{Draw, Event, Fighter, FighterId, Outcome, Rules, duel::Duel, robowar};

#[derive(Clone, Debug)]
pub struct Narrator {
    pub rules: Rules,
    pub names: [String; 2],
}

impl Narrator {
    pub fn of_duel(duel: Arc<Duel>) -> Self {
        Self {
            names: FighterId::BOTH.map(|id| duel.duelist(id).name.clone()),
            rules: Rules::Duel(duel),
        }
    }

    /// For the events that only a duel has.
    pub fn duel(&self) -> &Duel {
        self.rules.duel().expect("a duel's events come with its rules")
    }

    pub fn describe(&self, event: &Event) -> String {
        let names = &self.names;
        match *event {
            Event::HitPointsRolled { fighter, ref roll } => {
                format!("{} rolls {} hit points.", names[fighter], roll_sum(roll))
            }
            Event::RoundBegan { round } => format!("Round {round}"),
            Event::Initiative { rolls: [left, right], first } => match first {
                Some(first) => {
                    format!("Initiative {left} to {right}: {} goes first.", names[first])
                }
                None => format!("Initiative {left} to {right}: a tie, so both roll again."),
            },
            Event::Attacked { actor, action, check, ref damage, .. } => {
                let action = self.duel().action(action);
                let result = damage.as_ref().map_or("miss.".to_owned(), |roll| {
                    format!("hit for {} damage.", roll_sum(roll))
                });
                format!(
                    "{} attacks with the {}, rolls {check}, needs {}: {result}",
                    names[actor],
                    action.name,
                    action.needs()
                )
            }
            Event::Healed { actor, action, ref roll, regained, .. } => {
                let name = self.duel().action(action).name.to_lowercase();
                format!("{} {name}, rolls {} and heals {regained}.", names[actor], roll_sum(roll))
            }
            Event::Moved { actor, ordered: 0, .. } => format!("{} holds still.", names[actor]),
            Event::Moved { actor, from, to, .. } if from == to => {
                format!("{} is blocked.", names[actor])
            }
            Event::Moved { actor, ordered, from, to, cost, .. } => {
                let verb =
                    if ordered.signum() == actor.forward() { "advances" } else { "retreats" };
                let metres = from.distance_to(to);
                let blocked = if metres < ordered.abs() { ", then is blocked" } else { "" };
                format!(
                    "{} {verb} {metres} m for {} energy{blocked}.",
                    names[actor],
                    energy_text(cost)
                )
            }
            Event::Fired { actor, roll, distance, damage, .. } => {
                let result = if damage == 0 {
                    "the shield holds".to_owned()
                } else {
                    format!("{} damage", energy_text(damage))
                };
                format!("{} fires at {distance} m and rolls {roll}: {result}.", names[actor])
            }
            Event::Ended { outcome: Outcome::Victory(winner) } => {
                format!("{} wins!", names[winner])
            }
            Event::Ended { outcome: Outcome::Draw(Draw::BothDead) } => {
                "A draw: both fell in the same round.".to_owned()
            }
            Event::Ended { outcome: Outcome::Draw(Draw::Stalemate) } => {
                format!(
                    "A draw: for {} rounds neither moved, and neither could hurt the other.",
                    robowar::STALEMATE_ROUNDS
                )
            }
            Event::Ended { outcome: Outcome::Draw(Draw::RoundLimit) } => {
                format!("A draw: both are still standing after {} rounds.", robowar::ROUND_LIMIT)
            }
        }
    }

    /// Both fighters' hit points, if `event` is an action.
    pub fn standings(&self, event: &Event, fighters: &[Fighter; 2]) -> Option<String> {
        let is_action =
            event.hit_points().is_some() && !matches!(event, Event::HitPointsRolled { .. });
        let standing = |id: FighterId| {
            format!("{} {}", self.names[id], self.amount(fighters[id].hit_points.current))
        };
        is_action.then(|| FighterId::BOTH.map(standing).join(", "))
    }

    /// Hit points or energy, as people read it.
    pub fn amount(&self, amount: i64) -> String {
        match self.rules {
            Rules::Duel(_) => amount.to_string(),
            Rules::Robowar => energy_text(amount),
        }
    }
}
