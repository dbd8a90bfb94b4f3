//! What the record of any game offers: its rounds to play back, and a check against the rules.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Match, Seat, Seed};

pub type EventOf<R> = <<R as Record>::Game as Game>::Event;
pub type OrderOf<R> = <<R as Record>::Game as Game>::Order;
pub type StateOf<R> = <<R as Record>::Game as Game>::State;

/// Where a replay first goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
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

/// Round 0 is the opening: whatever happened before the first round.
pub trait Record: Send + Sync + Sized + 'static {
    type Game: Game;

    fn rules(&self) -> &Self::Game;

    fn seed(&self) -> Seed;

    /// Before any event or throw.
    fn start(&self) -> Match<Self::Game>;

    fn last_round(&self) -> u32;

    /// After the last round there are none.
    fn events_of(&self, round: u32) -> impl Iterator<Item = EventOf<Self>>;

    /// That fighter's `nth` order of a round, or else what is wrong with it.
    fn order(&self, round: u32, who: Seat, nth: usize) -> Result<OrderOf<Self>, &'static str>;

    /// As in "the left fighter's order".
    fn whose(who: Seat) -> String;

    /// Plays the opening, and says how the record's differs.
    fn verify_opening(&self, _: &mut Match<Self::Game>) -> Result<(), String> {
        Ok(())
    }

    /// Says how the record's `round` differs from one with these `events`.
    fn compare_round(&self, round: u32, events: &[EventOf<Self>]) -> Result<(), String>;

    fn events(&self) -> impl Iterator<Item = EventOf<Self>> {
        (0..=self.last_round()).flat_map(|round| self.events_of(round))
    }

    /// Plays its orders again, through the rules and with its seed's dice.
    fn verify(&self) -> Result<(), Disagreement> {
        let mut play = self.start();
        self.verify_opening(&mut play).map_err(|cause| Disagreement { round: 0, cause })?;
        for round in 1..=self.last_round() {
            play_again(self, round, &mut play)
                .and_then(|()| self.compare_round(round, &play.events))
                .map_err(|cause| Disagreement { round, cause })?;
        }
        Self::Game::is_over(&play.state).then_some(()).ok_or(Disagreement {
            round: self.last_round() + 1,
            cause: "it is missing, and the battle is not over".into(),
        })
    }
}

/// Leaves only that round's events in `play`.
fn play_again<R: Record>(record: &R, round: u32, play: &mut Match<R::Game>) -> Result<(), String> {
    let (rules, mut given) = (record.rules(), [0; Seat::ALL.len()]);
    if R::Game::is_over(&play.state) {
        return Err("the battle was already over".into());
    }
    play.events.clear();
    while play.events.is_empty()
        || !(R::Game::is_over(&play.state) || rules.is_between_rounds(&play.state))
    {
        for who in Seat::ALL {
            if rules.is_awaited(&play.state, who) {
                record
                    .order(round, who, given[who.index()])
                    .and_then(|order| {
                        rules.give(play, who, order).or(Err("not one that it could give"))
                    })
                    .map_err(|fault| format!("{} order is {fault}", R::whose(who)))?;
                given[who.index()] += 1;
            }
        }
        rules.step(play);
    }
    Ok(())
}
