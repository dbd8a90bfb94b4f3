//! The record of a battle. It holds all that playback needs, so no rule, brain or content is run.

mod coherence;
mod fight;
mod json;
#[cfg(test)]
pub mod tests;
mod verify;

use std::sync::Arc;

pub use fight::{FightReplay, Setting};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use json::{Unreadable, brief};
pub use verify::Disagreement;

use crate::{
    battle::Setup,
    content::Narrator,
    rules::{Event, Fighter, FighterId, Order, Outcome, Rules, Seed, duel::Duel, robowar},
    scripting::{self, Diary, Fault},
};

const FORMAT: &str = "battlesim replay";
const VERSION: u64 = 1;
/// Both classic games are fixed, and an Arena replay holds its own numbers. Only new mechanics raise it.
const RULES_VERSION: u64 = 1;

/// Whatever a replay file holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Recording {
    Battle(Arc<Replay>),
    Fight(Arc<FightReplay>),
}

impl Recording {
    pub fn check(&self) -> Result<(), Unreadable> {
        match self {
            Self::Battle(replay) => replay.check(),
            Self::Fight(replay) => replay.check(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    format: String,
    version: u64,
    pub rules: Rules,
    rules_version: u64,
    pub seed: Seed,
    /// Left out of simulated battles, so that a seed always gives the same file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Timestamp>,
    pub fighters: [Combatant; 2],
    /// What happened before the first round.
    opening: Vec<Event>,
    pub rounds: Vec<Round>,
    /// For each side that a script played. Playing and verifying need none.
    #[serde(default, skip_serializing_if = "has_no_notes", deserialize_with = "notes_or_none")]
    pub notes: [Option<Diary>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combatant {
    pub name: String,
    /// `None` for a person, and for the Mugwump, whose actions are rolled.
    pub brain: Option<String>,
    #[serde(flatten)]
    pub start: Fighter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    round: u32,
    /// Kept beside the events, since a miss can look the same whichever attack was ordered.
    orders: [Option<Order>; 2],
    events: Vec<Event>,
}

/// Notes of a shape that this game does not know cost only themselves.
fn notes_or_none<'de, D: serde::Deserializer<'de>>(
    source: D,
) -> Result<[Option<Diary>; 2], D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(source)?).unwrap_or_default())
}

fn has_no_notes(notes: &[Option<Diary>; 2]) -> bool {
    notes.iter().all(Option::is_none)
}

impl Round {
    /// From a round's events, without the one that began it.
    fn of(round: u32, events: &[Event]) -> Self {
        let orders = FighterId::BOTH.map(|id| events.iter().find_map(|event| event.order(id)));
        Self { round, orders, events: events.to_vec() }
    }
}

impl Replay {
    /// A battle that has yet to be fought.
    pub fn new(setup: &Setup, names: [String; 2], seed: Seed) -> Self {
        let combatant = |id: FighterId| Combatant {
            name: names[id].clone(),
            brain: setup.strategies[id].as_ref().map(|strategy| strategy.name().to_owned()),
            start: setup.fighters[id],
        };
        Self {
            format: FORMAT.into(),
            version: VERSION,
            rules: setup.rules.clone(),
            rules_version: RULES_VERSION,
            seed,
            played: None,
            fighters: FighterId::BOTH.map(combatant),
            opening: Vec::new(),
            rounds: Vec::new(),
            notes: [None, None],
        }
    }

    pub fn with_events(self, events: &[Event]) -> Self {
        let mut parts = events.split(|event| matches!(event, Event::RoundBegan { .. }));
        Self {
            opening: parts.next().unwrap_or_default().to_vec(),
            rounds: (1..).zip(parts).map(|(round, events)| Round::of(round, events)).collect(),
            ..self
        }
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        (0..=self.rounds.len() as u32).flat_map(|round| self.events_of(round))
    }

    /// Round 0 is the opening. After the last there is nothing.
    pub fn events_of(&self, round: u32) -> impl Iterator<Item = Event> {
        let (began, events) = match round
            .checked_sub(1)
            .map(|index| self.rounds.get(index as usize))
        {
            None => (None, &self.opening[..]),
            Some(None) => (None, &[][..]),
            Some(Some(Round { events, .. })) => (Some(Event::RoundBegan { round }), &events[..]),
        };
        began.into_iter().chain(events.iter().cloned())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.rounds.last()?.events.last()? {
            Event::Ended { outcome } => Some(*outcome),
            _ => None,
        }
    }

    /// `None` for a draw.
    pub fn winner(&self) -> Option<FighterId> {
        if let Outcome::Victory(winner) = self.outcome()? { Some(winner) } else { None }
    }

    pub fn has_a_script(&self) -> bool {
        FighterId::BOTH.into_iter().any(|id| self.is_script(id))
    }

    fn is_script(&self, id: FighterId) -> bool {
        self.fighters[id].brain.as_deref() == Some(scripting::BRAIN)
    }

    /// Why that fighter's script forfeited, if it did and the notes say.
    pub fn fault(&self, id: FighterId) -> Option<&Fault> {
        self.notes[id].as_ref()?.fault()
    }

    pub fn starting_fighters(&self) -> [Fighter; 2] {
        self.fighters.each_ref().map(|fighter| fighter.start)
    }

    pub fn narrator(&self) -> Narrator {
        Narrator {
            rules: self.rules.clone(),
            names: self.fighters.each_ref().map(|fighter| fighter.name.clone()),
        }
    }

    /// As in its JSON.
    pub fn game(&self) -> &'static str {
        match self.rules {
            Rules::Duel(_) => "duel",
            Rules::Robowar => "robowar",
            Rules::Arena(_) => "arena",
        }
    }

    /// Whether a person gave that fighter's orders.
    pub fn is_person(&self, id: FighterId) -> bool {
        self.fighters[id].brain.is_none() && !(self.rules.duel().is_some() && id == Duel::MUGWUMP)
    }

    /// The side whose win is a victory: the duel's Warrior, or the only one that a person played.
    pub fn player(&self) -> Option<FighterId> {
        let alone = |&id: &FighterId| self.is_person(id) && !self.is_person(id.foe());
        self.rules.duel().map(|_| Duel::WARRIOR).or(FighterId::BOTH.into_iter().find(alone))
    }

    /// The fighters as the rules would start them.
    fn proper_fighters(&self) -> [Fighter; 2] {
        let builds = self.starting_fighters().map(|fighter| fighter.stats);
        match &self.rules {
            Rules::Duel(_) => Duel::fighters(),
            Rules::Robowar => robowar::fighters(builds),
            Rules::Arena(arena) => arena.fighters(builds),
        }
    }
}
