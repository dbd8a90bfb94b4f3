//! A run of the campaign: where the Warrior is, what he carries, and what he may choose.
//! It is a plain value, and the seed and the choices decide all of it.

mod bout;
mod check;
mod map;
mod muster;
mod pack;
mod road;
#[cfg(test)]
pub mod tests;

pub use bout::Bout;
use jiff::Timestamp;
pub use map::{Map, Site};
pub use pack::Pack;
use serde::{Deserialize, Serialize};

use crate::{
    content::campaign::{Act, Difficulty, Gear, Tale, Upshot, Venture, campaign},
    replay::FightReplay,
    rules::{
        IllegalOrder, Roller, Seed,
        fight::{Order, Seat},
    },
};

/// What a run waits on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    Map,
    Fight(Box<Bout>),
    /// The ids of the gear to choose from.
    Reward(Vec<String>),
    /// What to leave behind for the gear with that id. Its reward waits after it.
    Trade(String),
    Forge,
    Tale(String),
    /// What came of one of a tale's options. `check` is its d20, and `change` the hit points
    /// that it really gave or took.
    Told {
        tale: String,
        option: usize,
        check: Option<u32>,
        change: i32,
    },
    Over {
        won: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Order(Order),
    /// A lane of the map's next row, an offer, something to leave or to forge, or a tale's option.
    Pick(usize),
    /// Goes on without.
    Pass,
}

/// A fight that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub foe: String,
    pub look: String,
    pub rounds: u32,
    pub lost: i64,
    /// Its file's name among the replays, if it was saved.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: Seed,
    /// Tells apart two runs of one seed. A simulated run has none.
    pub begun: Option<Timestamp>,
    pub difficulty: Difficulty,
    pub pack: Pack,
    /// From 0.
    pub act: usize,
    pub map: Map,
    /// The lane taken in each row of this act's map.
    pub path: Vec<usize>,
    /// The present one first. With none, the run is at the map.
    stops: Vec<Stop>,
    pub deeds: Vec<Deed>,
}

/// Each has its own stream at each place, so that no choice shifts another's dice.
#[derive(Clone, Copy)]
enum Purpose {
    Map = 1,
    Pools,
    Mirror,
    Offers,
    Venture,
    Mockery,
}

impl Run {
    /// It opens on its first fight.
    pub fn new(seed: Seed, difficulty: Difficulty) -> Self {
        Self::with_pack(seed, difficulty, Pack::new(difficulty))
    }

    pub fn with_pack(seed: Seed, difficulty: Difficulty, pack: Pack) -> Self {
        let mut run = Self {
            seed,
            begun: None,
            difficulty,
            pack,
            act: 0,
            map: Map::default(),
            path: Vec::new(),
            stops: Vec::new(),
            deeds: Vec::new(),
        };
        run.begin_act(0);
        run.travel(0);
        run
    }

    pub fn stop(&self) -> &Stop {
        self.stops.first().unwrap_or(&Stop::Map)
    }

    pub fn bout(&self) -> Option<&Bout> {
        if let Stop::Fight(bout) = self.stop() { Some(bout) } else { None }
    }

    pub fn won(&self) -> Option<bool> {
        if let Stop::Over { won } = *self.stop() { Some(won) } else { None }
    }

    pub fn content(&self) -> &'static Act {
        &campaign().acts[self.act]
    }

    /// The one list that buttons and players choose from. It is empty only when the run is over.
    pub fn choices(&self) -> Vec<Choice> {
        let picks = |count: usize| (0..count).map(Choice::Pick);
        match self.stop() {
            Stop::Map => self.map.ways(&self.path).into_iter().map(Choice::Pick).collect(),
            Stop::Fight(bout) => {
                bout.fight().legal_orders(&bout.state).map(Choice::Order).collect()
            }
            Stop::Reward(_) => picks(self.offers().len()).chain([Choice::Pass]).collect(),
            Stop::Trade(_) => {
                picks(self.trade().map_or(0, |(_, old)| old.len())).chain([Choice::Pass]).collect()
            }
            Stop::Forge => picks(self.pack.forgeable().count()).chain([Choice::Pass]).collect(),
            Stop::Tale(_) if let Some(tale) = self.tale() => picks(tale.options.len()).collect(),
            Stop::Tale(_) | Stop::Told { .. } => vec![Choice::Pass],
            Stop::Over { .. } => Vec::new(),
        }
    }

    /// Returns the replay of a fight that it ended.
    pub fn choose(&mut self, choice: Choice) -> Result<Option<FightReplay>, IllegalOrder> {
        if !self.choices().contains(&choice) {
            return Err(IllegalOrder::Impossible);
        }
        let index = match choice {
            Choice::Order(order) => return Ok(self.fight_on(|bout| bout.play(order))),
            Choice::Pass => {
                self.stops.remove(0);
                return Ok(None);
            }
            Choice::Pick(index) => index,
        };
        match self.stop().clone() {
            Stop::Reward(_) if self.pack.has_room_for(self.offers()[index]) => {
                self.pack.take(self.offers()[index])
            }
            Stop::Reward(_) => {
                self.stops.insert(0, Stop::Trade(self.offers()[index].id.clone()));
                return Ok(None);
            }
            Stop::Trade(_) if let Some((new, old)) = self.trade() => {
                self.pack.trade(old[index], new);
                self.stops.remove(0);
            }
            Stop::Forge => self.pack.forge(index),
            Stop::Tale(tale) => self.venture(tale, index),
            _ => {
                self.travel(index);
                return Ok(None);
            }
        }
        self.stops.remove(0);
        Ok(None)
    }

    /// Takes back the last order of a fight. Returns false if it has revealed a roll.
    pub fn undo(&mut self) -> bool {
        let earlier = self.bout().and_then(Bout::undone);
        earlier.map(|bout| self.stops[0] = Stop::Fight(bout.into())).is_some()
    }

    /// Lets `advance` take the present fight further. Returns its replay if that ended it.
    pub fn fight_on(&mut self, advance: impl FnOnce(&mut Bout)) -> Option<FightReplay> {
        let Some(Stop::Fight(bout)) = self.stops.first_mut() else { return None };
        advance(bout);
        let won = bout.state.field.won()?;
        let Stop::Fight(bout) = self.stops.remove(0) else { return None };
        let (fight, left) = (bout.fight(), bout.state[Seat::WARRIOR].hit_points);
        let foe = fight.kit(&fight.start(), Seat::FOES[0]);
        self.deeds.push(Deed {
            foe: foe.name.clone(),
            look: foe.look.clone(),
            rounds: bout.state.field.round,
            lost: fight.hit_points.current - left.current,
            replay: None,
        });
        self.pack.hit_points = left;
        let (site, hardship) = (self.site(), self.difficulty.numbers());
        if !won || self.is_at_the_last_boss() {
            self.stops = vec![Stop::Over { won }];
            return Some(bout.replay);
        }
        self.pack.hit_points.heal(hardship.recovery.into());
        let aim = fight.meets_aim(&bout.state.field);
        if aim != Some(false) {
            self.offer_gear();
        }
        if aim.unwrap_or(site == Some(Site::Elite)) {
            self.offer_forge();
        }
        if site == Some(Site::Boss) {
            self.pack.hit_points.heal(self.pack.share(hardship.boss_recovery));
            self.begin_act(self.act + 1);
        }
        Some(bout.replay)
    }

    /// Where the Warrior is on the map, once he has set out on this act.
    pub fn site(&self) -> Option<Site> {
        Some(self.map.rows[self.path.len().checked_sub(1)?][*self.path.last()?].site)
    }

    fn is_at_the_last_boss(&self) -> bool {
        self.site() == Some(Site::Boss) && self.act + 1 == campaign().acts.len()
    }

    /// Those that this game has.
    pub fn offers(&self) -> Vec<&'static Gear> {
        let Stop::Reward(ids) = self.stop() else { return Vec::new() };
        let gear = ids.iter().filter_map(|id| campaign().gear(id));
        gear.filter(|gear| self.pack.lacks(gear)).collect()
    }

    /// What would be taken, and what could be left for it.
    pub fn trade(&self) -> Option<(&'static Gear, Vec<&'static Gear>)> {
        let Stop::Trade(id) = self.stop() else { return None };
        let new = campaign().gear(id).filter(|gear| self.pack.lacks(gear))?;
        Some((new, self.pack.tradable(new)))
    }

    pub fn tale(&self) -> Option<&'static Tale> {
        match self.stop() {
            Stop::Tale(tale) | Stop::Told { tale, .. } => campaign().tales.get(tale),
            _ => None,
        }
    }

    /// The option that was taken, and what came of it.
    pub fn upshot(&self) -> Option<(&'static Venture, &'static Upshot)> {
        let Stop::Told { option, check, .. } = *self.stop() else { return None };
        let venture = self.tale()?.options.get(option)?;
        Some((venture, venture.upshot(check)))
    }

    pub fn mockery(&self) -> &'static str {
        let lines = &campaign().story.mockery[self.act + usize::from(self.is_at_the_last_boss())];
        self.roller_here(Purpose::Mockery).pick(lines.iter()).map_or("", String::as_str)
    }

    /// Such as 213 for the second act's row 1, lane 3.
    fn stop_number(&self, row: usize, lane: usize) -> u32 {
        (100 * (self.act + 1) + 10 * row + lane) as u32
    }

    fn roller(&self, purpose: Purpose, row: usize, lane: usize) -> Roller {
        self.seed.branch(1000 * purpose as u64 + u64::from(self.stop_number(row, lane))).dice()
    }

    fn here(&self) -> (usize, usize) {
        (self.path.len().saturating_sub(1), self.path.last().copied().unwrap_or(0))
    }

    fn roller_here(&self, purpose: Purpose) -> Roller {
        self.roller(purpose, self.here().0, self.here().1)
    }
}
