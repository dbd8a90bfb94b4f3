//! Events in words, for the terminal and the window's log alike.

use std::sync::Arc;

use super::{bonus_sum, energy_text, roll_sum};
use crate::rules::{
    Aim, Draw, Event, Fighter, FighterId, Force, Harm, Order, Outcome, Rules,
    arena::{Arena, Effect},
    duel::Duel,
    robowar,
};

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

    /// For the events that only the Arena has.
    pub fn arena(&self) -> &Arena {
        self.rules.arena().expect("the Arena's events come with its rules")
    }

    /// An Arena order, as on its card.
    pub fn order(&self, id: FighterId, order: Order) -> String {
        match order {
            Order::Move(0) => "Hold".to_owned(),
            Order::Move(metres) if metres.signum() == id.forward() => {
                format!("Advance {} m", metres.abs())
            }
            Order::Move(metres) => format!("Retreat {} m", metres.abs()),
            _ => self
                .arena()
                .ordered(id, order)
                .map(|action| action.name.clone())
                .unwrap_or_default(),
        }
    }

    pub fn describe(&self, event: &Event, fighters: &[Fighter; 2]) -> String {
        let names = &self.names;
        match *event {
            Event::HitPointsRolled { fighter, ref roll } => {
                let unit = if roll.total == 1 { "hit point" } else { "hit points" };
                format!("{} rolls {} {unit}.", names[fighter], roll_sum(roll))
            }
            Event::RoundBegan { round } => format!("Round {round}"),
            Event::Initiative { rolls, first } => {
                let [left, right] = FighterId::BOTH.map(|id| match fighters[id].stats.speed() {
                    0 => rolls[id].to_string(),
                    speed => format!("{}+{speed}", rolls[id]),
                });
                match first {
                    Some(first) => {
                        format!("Initiative {left} to {right}: {} goes first.", names[first])
                    }
                    None => format!("Initiative {left} to {right}: a tie, so both roll again."),
                }
            }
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
                let price = if cost > 0 {
                    format!(" for {} energy", energy_text(cost))
                } else {
                    String::new()
                };
                format!("{} {verb} {metres} m{price}{blocked}.", names[actor])
            }
            Event::Fired { actor, roll, distance, damage, .. } => {
                let result = if damage == 0 {
                    "the shield holds".to_owned()
                } else {
                    format!("{} damage", energy_text(damage))
                };
                format!("{} fires at {distance} m and rolls {roll}: {result}.", names[actor])
            }
            Event::Ordered { orders } => FighterId::BOTH
                .map(|id| format!("{}: {}.", names[id], self.order(id, orders[id])))
                .join(" "),
            Event::Used { actor, action, .. } => {
                let action = self.arena().action(actor, action);
                let verb = if action.effect == Effect::Guard { "guards with" } else { "uses" };
                format!("{} {verb} {}.", names[actor], action.name)
            }
            Event::Displaced { fighter, from, to, by } => {
                let verb = match by {
                    Force::Run => "runs",
                    Force::Blow => "is knocked back",
                    Force::Wall => "is carried along",
                };
                format!("{} {verb} {} m.", names[fighter], from.distance_to(to))
            }
            Event::Aimed { actor, aim, .. } => match aim {
                Aim::Short => "It falls short.".to_owned(),
                Aim::Guarded => format!("{}'s guard turns it back.", names[actor.foe()]),
                Aim::BrokeGuard => format!("It breaks {}'s guard.", names[actor.foe()]),
                Aim::Rolled { check, needs } => format!(
                    "It rolls {check}, needs {needs}: {}.",
                    if aim.hits() { "hit" } else { "miss" }
                ),
            },
            Event::Wounded { target, harm, ref roll, bonus, .. } => {
                let verb = if harm == Harm::Wall { "hits the wall for" } else { "takes" };
                format!("{} {verb} {} damage.", names[target], bonus_sum(roll, bonus))
            }
            Event::Mended { actor, ref roll, bonus, regained, .. } => {
                format!("{} rolls {} and heals {regained}.", names[actor], bonus_sum(roll, bonus))
            }
            Event::Lobbed { shell, .. } => format!(
                "It will land on place {} at the end of round {}.",
                shell.place.0, shell.lands
            ),
            Event::Landed { actor, shell } => format!(
                "{}'s {} lands on place {}.",
                names[actor],
                self.arena().action(actor, shell.action).name,
                shell.place.0
            ),
            Event::WallsClosed { .. } => "The walls close in.".to_owned(),
            Event::Forfeited { orders } => match orders.map(|order| order == Order::Forfeit) {
                [true, true] => "Both robots' code fails.".to_owned(),
                [left, _] => {
                    format!("{}'s code fails, so it forfeits.", names[usize::from(!left)])
                }
            },
            Event::Ended { outcome: Outcome::Draw(Draw::BothForfeited) } => {
                "A draw: both forfeited.".to_owned()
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
                format!(
                    "A draw: both are still standing after {} rounds.",
                    self.rules.round_limit().unwrap_or_default()
                )
            }
        }
    }

    /// Both fighters' hit points, if `event` is an action.
    pub fn standings(&self, event: &Event, fighters: &[Fighter; 2]) -> Option<String> {
        let is_action = match event {
            Event::HitPointsRolled { .. } => false,
            Event::Moved { .. } => self.rules == Rules::Robowar,
            _ => event.hit_points().is_some(),
        };
        let standing = |id: FighterId| {
            format!("{} {}", self.names[id], self.amount(fighters[id].hit_points.current))
        };
        is_action.then(|| FighterId::BOTH.map(standing).join(", "))
    }

    /// Hit points or energy, as people read it.
    pub fn amount(&self, amount: i64) -> String {
        match self.rules {
            Rules::Duel(_) | Rules::Arena(_) => amount.to_string(),
            Rules::Robowar => energy_text(amount),
        }
    }
}
