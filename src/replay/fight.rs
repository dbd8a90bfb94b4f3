//! The record of a campaign fight.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Record, Unreadable,
    difference::compare,
    json::{self, FORMAT, VERSION},
};
use crate::rules::{
    Match, Seat, Seed,
    fight::{Board, Cup, Event, Fight, HAND, HAND_DIE, Harm, Order, State, TO_HIT},
};

/// Far more than a hand of dice and three foes can cause.
const FULLEST_ROUND: usize = 1000;
const LONGEST_LINE: usize = 120;
const MOST_CARRIED: usize = 300;

/// Where in a run a fight is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    /// Numbers the place on the run's maps. With the run's seed, it decides the dice.
    pub stop: u32,
    pub title: String,
    pub backdrop: String,
    pub taunt: Option<String>,
    /// The ids of the hero's trinkets, relics and items, to show. What they do is in its kit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub carried: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
enum Rules {
    Campaign(Fight),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightReplay {
    format: String,
    version: u64,
    rules: Rules,
    rules_version: u64,
    /// The run's.
    pub seed: Seed,
    pub setting: Setting,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Timestamp>,
    rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Round {
    events: Vec<Event>,
}

impl FightReplay {
    pub const GAME: &str = "campaign";
    /// Version 2 only adds mechanics, so the same rules play a fight of version 1.
    pub(super) const RULES_VERSION: u64 = 2;

    /// A fight that has yet to be fought.
    pub fn new(fight: Fight, seed: Seed, setting: Setting) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            rules: Rules::Campaign(fight),
            rules_version: Self::RULES_VERSION,
            seed,
            setting,
            played: None,
            rounds: Vec::new(),
        }
    }

    pub fn add(&mut self, event: Event) {
        match self.rounds.last_mut() {
            Some(round) if !matches!(event, Event::RoundBegan { .. }) => round.events.push(event),
            _ => self.rounds.push(Round { events: vec![event] }),
        }
    }

    /// With only its first events.
    pub fn cut_to(&self, events: usize) -> Self {
        let mut cut = Self { rounds: Vec::new(), ..self.clone() };
        self.events().take(events).for_each(|event| cut.add(event));
        cut
    }

    pub fn won(&self) -> Option<bool> {
        if let Event::Ended { won } = self.rounds.last()?.events.last()? {
            Some(*won)
        } else {
            None
        }
    }

    /// Whether it was won without a wound, even one that healed.
    pub fn is_won_unhurt(&self) -> bool {
        let hurts =
            |event: Event| matches!(event, Event::Wounded { who: Seat::WARRIOR, damage: 1.., .. });
        self.won() == Some(true) && !self.events().any(hurts)
    }

    /// How many foes were beaten by another foe's action.
    pub fn betrayals(&self) -> u32 {
        let (mut actor, mut count) = (Seat::WARRIOR, 0);
        for event in self.events() {
            match event {
                Event::Used { who, .. } => actor = who,
                Event::RoundBegan { .. } => actor = Seat::WARRIOR,
                Event::Wounded { who, harm: Harm::Blow | Harm::Slam, hit_points: 0, .. } => {
                    count += u32::from(actor.is_foe() && who.is_foe() && who != actor)
                }
                _ => {}
            }
        }
        count
    }

    pub fn to_json(&self) -> String {
        json::to_json(self)
    }

    /// Whether its fight can be played, and its words shown.
    pub fn check_header(&self) -> Result<(), &'static str> {
        let mut lines = self.setting.taunt.iter().chain([&self.setting.title]);
        if self.version == 0 || self.rules_version == 0 {
            Err("there is no version 0")
        } else if lines.any(|line| line.len() > LONGEST_LINE || line.contains(char::is_control)) {
            Err("its title or its taunt is not one short line")
        } else if self.setting.carried.len() > MOST_CARRIED {
            Err("its hero carries too much")
        } else {
            self.rules().check()
        }
    }

    /// Whether it is whole, and makes enough sense to be shown. No rule is run.
    pub fn check(&self) -> Result<(), Unreadable> {
        let end = self.follow().map_err(Unreadable::Damaged)?;
        end.field.won().map(drop).ok_or(Unreadable::Damaged("its fight has no end".into()))
    }

    /// The state that its events lead to, unless one of them makes no sense.
    pub fn follow(&self) -> Result<State, String> {
        let (fight, mut state) = (self.rules(), self.rules().start());
        for (number, Round { events }) in (1..).zip(&self.rounds) {
            let is_sound = events.iter().enumerate().all(|(index, event)| {
                let opens = matches!(*event, Event::RoundBegan { round, .. } if round == number);
                let fits = opens == (index == 0) && (opens || fits(event, fight, &state));
                let is_over = state.field.won().is_some();
                event.apply(&mut state);
                fits && !is_over && fight.admits(&state)
            });
            if !is_sound || !state.is_spaced() || !(1..=FULLEST_ROUND).contains(&events.len()) {
                return Err(format!("round {number} makes no sense"));
            }
        }
        let has_won = state.decision() == Some(true);
        match state.field.won() {
            Some(won) if won != has_won => Err("its result makes no sense".into()),
            _ => Ok(state),
        }
    }
}

impl Record for FightReplay {
    type Game = Fight;

    fn rules(&self) -> &Fight {
        let Rules::Campaign(fight) = &self.rules;
        fight
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn start(&self) -> Match<Fight> {
        let dice = Cup::new(self.seed.branch(self.setting.stop.into()));
        Match { state: self.rules().start(), dice, events: Vec::new() }
    }

    fn last_round(&self) -> u32 {
        self.rounds.len() as u32
    }

    fn events_of(&self, round: u32) -> impl Iterator<Item = Event> {
        let round = round.checked_sub(1).and_then(|index| self.rounds.get(index as usize));
        round.into_iter().flat_map(|round| round.events.iter().cloned())
    }

    fn order(&self, round: u32, _: Seat, nth: usize) -> Result<Order, &'static str> {
        let order =
            |event: Event| if let Event::Ordered { order } = event { Some(order) } else { None };
        self.events_of(round).filter_map(order).nth(nth).ok_or("missing")
    }

    fn whose(_: Seat) -> String {
        "the Warrior's".into()
    }

    fn compare_round(&self, round: u32, events: &[Event]) -> Result<(), String> {
        compare("", &self.rounds[round as usize - 1], &Round { events: events.to_vec() })
    }
}

/// What the state after it would not show. `state` is as before the event.
fn fits(event: &Event, fight: &Fight, state: &State) -> bool {
    let has = |who: Seat, action: u8| usize::from(action) < fight.kit(state, who).actions.len();
    match *event {
        Event::RoundBegan { .. } => false,
        Event::Moved { who, from, .. } => from == state[who].position,
        Event::Committed { who, .. }
        | Event::Built { who, .. }
        | Event::Arrived { who, .. }
        | Event::Changed { who, .. }
        | Event::Left { who } => who.is_foe(),
        Event::Stolen { slot, .. } | Event::Eaten { slot } => state.field.face(slot).is_some(),
        Event::Dealt { slot, .. } => usize::from(slot) < HAND,
        Event::Spent { slot, action, .. } => {
            state.field.face(slot).is_some() && has(Seat::WARRIOR, action)
        }
        Event::Used { who, action, face } => {
            has(who, action) && u32::from(face) <= HAND_DIE.sides()
        }
        Event::Initiative { beat, .. } => u32::from(beat) <= HAND_DIE.sides(),
        Event::Aimed { check, .. } => TO_HIT.has(check),
        Event::Rolled { ref roll, bonus, .. } => roll.adds_up() && bonus >= 0,
        Event::Wounded { damage, blocked, .. } => damage >= 0 && blocked >= 0,
        Event::Trapped { place, .. } => place.is_on_the_line(),
        _ => true,
    }
}
