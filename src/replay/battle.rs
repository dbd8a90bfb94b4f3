//! The record of a one-against-one battle.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Record, Unreadable,
    difference::compare,
    json::{self, FORMAT, VERSION, identify, parse},
};
use crate::{
    battle::{Controller, Setup},
    content::{Narrator, Rung},
    rules::{
        Event, Fighter, FighterId, Game, Match, Order, Outcome, Rules, Seat, Seed, Snapshot,
        duel::Duel, robowar,
    },
    scripting::{self, Diary, Fault},
};

/// Both classic games are fixed, and an Arena replay holds its own numbers. Only new mechanics raise it,
/// and only in the replays that use them. Version 2 is a duel with such amounts as `2d6+3`.
const RULES_VERSION: u64 = 2;

const LONGEST_NAME: usize = 60;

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
    pub(super) opening: Vec<Event>,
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
    pub(super) round: u32,
    /// Kept beside the events, since a miss can look the same whichever attack was ordered.
    orders: [Option<Order>; 2],
    pub(super) events: Vec<Event>,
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
            brain: setup.controllers[id].brain().map(|strategy| strategy.name().to_owned()),
            start: setup.fighters[id],
        };
        Self {
            format: FORMAT.into(),
            version: VERSION,
            rules: setup.rules.clone(),
            rules_version: match setup.rules.duel() {
                Some(duel) if !duel.has_plain_dice() => 2,
                _ => 1,
            },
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

    /// A draw counts as half.
    pub fn score(&self, id: FighterId) -> f64 {
        self.winner().map_or(0.5, |winner| f64::from(winner == id))
    }

    /// Each round of an Arena battle as it waited for orders, and those that came.
    pub fn choices(&self) -> impl Iterator<Item = (Snapshot, [Order; 2])> {
        let mut battle = self.start().state;
        self.events().filter_map(move |event| {
            let waiting = battle;
            battle.follow(&event);
            match event {
                Event::Ordered { orders } | Event::Forfeited { orders } => Some((waiting, orders)),
                _ => None,
            }
        })
    }

    pub fn has_a_script(&self) -> bool {
        FighterId::BOTH.into_iter().any(|id| self.is_script(id))
    }

    fn is_script(&self, id: FighterId) -> bool {
        self.fighters[id].brain.as_deref().is_some_and(|brain| scripting::BRAINS.contains(&brain))
    }

    /// The rival of the Gauntlet that fought there, in its own body.
    pub fn rung(&self, id: FighterId) -> Option<Rung> {
        let rung = Rung::of(self.fighters[id].brain.as_deref()?)?;
        (self.rules.arena()?.kits[id].body == rung.rival().body).then_some(rung)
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

    /// With a brain's name.
    pub fn controller(&self, id: FighterId) -> Controller<String> {
        match &self.fighters[id].brain {
            Some(brain) => Controller::Brain(brain.clone()),
            None if self.rules.duel().is_some() && id == Duel::MUGWUMP => Controller::Rules,
            None => Controller::Person,
        }
    }

    pub fn is_person(&self, id: FighterId) -> bool {
        self.controller(id).is_person()
    }

    /// The side whose win is a victory: the duel's Warrior, or the only one that a person played.
    pub fn player(&self) -> Option<FighterId> {
        let alone = |&id: &FighterId| self.is_person(id) && !self.is_person(id.foe());
        self.rules.duel().map(|_| Duel::WARRIOR).or(FighterId::BOTH.into_iter().find(alone))
    }

    /// Accepts any battle of the right shape. `check` says if it can be shown, `verify` if it is true.
    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        identify(text, RULES_VERSION)?;
        let replay: Self = parse(text)?;
        let damaged = |cause: String| Err(Unreadable::Damaged(cause));
        if replay.version == 0 || replay.rules_version == 0 {
            return damaged("there is no version 0".into());
        }
        if let Some(Err(error)) = replay.rules.duel().map(|duel| duel.check()) {
            return damaged(error.to_string());
        }
        if let Some(Err(cause)) = replay.rules.arena().map(|arena| arena.check()) {
            return damaged(cause.into());
        }
        if !replay
            .names()
            .all(|name| name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control))
        {
            return damaged(format!("a name is one line of {LONGEST_NAME} characters at most"));
        }
        Ok(replay)
    }

    pub fn to_json(&self) -> String {
        json::to_json(self)
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        let fighters =
            self.fighters.iter().flat_map(|fighter| fighter.brain.iter().chain([&fighter.name]));
        let kits = self.rules.arena().into_iter().flat_map(|arena| &arena.kits);
        let actions = kits.flat_map(|kit| &kit.actions).map(|action| &action.name);
        fighters.chain(actions).chain(self.rules.duel().into_iter().flat_map(|duel| {
            duel.actions()
                .map(|action| &action.name)
                .chain([&duel.warrior.name, &duel.mugwump.name])
        }))
    }

    /// The fighters as the rules would start them.
    pub(super) fn proper_fighters(&self) -> [Fighter; 2] {
        let builds = self.starting_fighters().map(|fighter| fighter.stats);
        match &self.rules {
            Rules::Duel(_) => Duel::fighters(),
            Rules::Robowar => robowar::fighters(builds),
            Rules::Arena(arena) => arena.fighters(builds),
        }
    }
}

impl Record for Replay {
    type Game = Rules;

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn start(&self) -> Match<Rules> {
        Match {
            state: Snapshot::new(self.starting_fighters()),
            dice: self.seed.dice(),
            events: Vec::new(),
        }
    }

    fn last_round(&self) -> u32 {
        self.rounds.len() as u32
    }

    fn events_of(&self, round: u32) -> impl Iterator<Item = Event> {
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

    fn order(&self, round: u32, who: Seat, _: usize) -> Result<Order, &'static str> {
        match self.rounds[round as usize - 1].orders[who.team()].ok_or("missing")? {
            Order::Forfeit if !self.is_script(who.team()) => {
                Err("a forfeit, which only a script can give")
            }
            order => Ok(order),
        }
    }

    fn whose(who: Seat) -> String {
        format!("the {} fighter's", who.team())
    }

    fn verify_opening(&self, play: &mut Match<Rules>) -> Result<(), String> {
        compare("fighters", &self.starting_fighters(), &self.proper_fighters())?;
        self.rules.step(play);
        compare("opening", &self.opening, &play.events)
    }

    fn compare_round(&self, round: u32, events: &[Event]) -> Result<(), String> {
        compare("", &self.rounds[round as usize - 1], &Round::of(round, &events[1..]))
    }
}
