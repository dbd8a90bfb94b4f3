//! A run of the campaign: where the hero is, what it carries, and what it may choose.
//! It is a plain value, and the outset, the seed and the choices decide all of it.

mod bout;
mod check;
mod daily;
mod deed;
mod map;
mod muster;
mod offers;
mod outset;
mod pack;
mod progress;
mod road;
mod shop;
mod tales;
#[cfg(test)]
pub mod tests;

pub use bout::Bout;
pub use deed::Deed;
use jiff::Timestamp;
pub use map::{Map, Site};
pub use outset::Outset;
pub use pack::Pack;
pub use progress::{Ending, FIGHTS, Met, Progress};
use serde::{Deserialize, Serialize};
pub use shop::{Hitch, Ware};
pub use tales::Lack;

use crate::{
    content::campaign::{Act, Difficulty, Gear, Knacks, campaign},
    replay::FightReplay,
    rules::{
        IllegalOrder, Roller, Seed,
        fight::{Order, Seat, is_default},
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
    /// Which upgrade the gear with that id gets. The forge waits after it.
    Upgrade(String),
    /// The ids of the gear and the items that are left.
    Shop(Vec<String>),
    /// What to sell. The shop waits after it.
    Sell,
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
    /// A lane of the map's next row, or one of whatever else the stop offers.
    Pick(usize),
    /// One of the pack's items, at the map.
    Use(usize),
    /// Goes on without.
    Pass,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: Seed,
    /// Tells apart two runs of one seed. A simulated run has none.
    pub begun: Option<Timestamp>,
    pub difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "is_default")]
    pub outset: Outset,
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
    Relics,
    Items,
    Veteran,
}

impl Run {
    /// It opens on its first fight.
    pub fn new(seed: Seed, difficulty: Difficulty, outset: Outset) -> Self {
        let pack = Pack::new(difficulty, &outset);
        Self::with_pack(seed, difficulty, outset, pack)
    }

    pub fn with_pack(seed: Seed, difficulty: Difficulty, outset: Outset, pack: Pack) -> Self {
        let mut run = Self {
            seed,
            begun: None,
            difficulty,
            outset,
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

    /// All that holds from fight to fight: the hero's own, the ladder's, and those of its gear.
    pub fn knacks(&self) -> Knacks {
        [&self.outset.knacks(), &self.pack.knacks()].into_iter().collect()
    }

    /// The one list that buttons and players choose from. It is empty only when the run is over.
    pub fn choices(&self) -> Vec<Choice> {
        let or_pass = |count: usize| (0..count).map(Choice::Pick).chain([Choice::Pass]).collect();
        match self.stop() {
            Stop::Map => {
                let items =
                    self.pack.items().enumerate().filter(|(_, item)| self.pack.can_use(item));
                let ways = self.map.ways(&self.path).into_iter().map(Choice::Pick);
                ways.chain(items.map(|(index, _)| Choice::Use(index))).collect()
            }
            Stop::Fight(bout) => {
                bout.fight().legal_orders(&bout.state).map(Choice::Order).collect()
            }
            Stop::Reward(_) => or_pass(self.offers().len()),
            Stop::Trade(_) => or_pass(self.trade().map_or(0, |(_, old)| old.len())),
            Stop::Forge => or_pass(self.pack.forgeable().len()),
            Stop::Upgrade(_) => or_pass(self.on_the_anvil().map_or(0, |gear| gear.upgrades.len())),
            Stop::Shop(_) => self.shop_choices().chain([Choice::Pass]).collect(),
            Stop::Sell => or_pass(self.sellable().len()),
            Stop::Tale(_) if let Some(tale) = self.tale() => {
                let open =
                    tale.options.iter().enumerate().filter(|(_, it)| self.lack(it).is_none());
                open.map(|(index, _)| Choice::Pick(index)).collect()
            }
            Stop::Tale(_) | Stop::Told { .. } => vec![Choice::Pass],
            Stop::Over { .. } => Vec::new(),
        }
    }

    /// Returns the replay of a fight that it ended.
    pub fn choose(&mut self, choice: Choice) -> Result<Option<FightReplay>, IllegalOrder> {
        match choice {
            _ if !self.choices().contains(&choice) => return Err(IllegalOrder::Impossible),
            Choice::Order(order) => return Ok(self.fight_on(|bout| bout.play(order))),
            Choice::Use(index) => self.pack.use_item(index),
            Choice::Pass => _ = self.stops.remove(0),
            Choice::Pick(index) => self.pick(index),
        }
        Ok(None)
    }

    fn pick(&mut self, index: usize) {
        // A trade and an upgrade also end the stop that they came from.
        let done = match self.stop().clone() {
            Stop::Reward(_) if self.pack.has_room_for(self.offers()[index]) => {
                self.pack.take(self.offers()[index]);
                1
            }
            Stop::Reward(_) => {
                return self.stops.insert(0, Stop::Trade(self.offers()[index].id.clone()));
            }
            Stop::Trade(_) if let Some((new, old)) = self.trade() => {
                self.pack.trade(old[index], new);
                2
            }
            Stop::Forge => {
                return self
                    .stops
                    .insert(0, Stop::Upgrade(self.pack.forgeable()[index].id.clone()));
            }
            Stop::Upgrade(_) if let Some(gear) = self.on_the_anvil() => {
                self.pack.upgrade(gear, index);
                2
            }
            Stop::Shop(_) => return self.shop(index),
            Stop::Sell => {
                self.sell(self.sellable()[index]);
                1
            }
            Stop::Tale(tale) => {
                self.venture(tale, index);
                1
            }
            _ => return self.travel(index),
        };
        self.stops.drain(..done);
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
        let deed = self.deed(&bout);
        self.pack.coins += u32::from(deed.coins);
        self.pack.hit_points = bout.state[Seat::WARRIOR].hit_points;
        self.deeds.push(deed);
        match !won || self.is_at_the_last_boss() {
            true => self.stops = vec![Stop::Over { won }],
            false => self.reap(bout.fight().meets_aim(&bout.state.field)),
        }
        Some(bout.replay)
    }

    /// Where the hero is on the map, once it has set out on this act.
    pub fn site(&self) -> Option<Site> {
        Some(self.map.rows[self.path.len().checked_sub(1)?][*self.path.last()?].site)
    }

    pub fn is_in_the_last_act(&self) -> bool {
        self.act + 1 == campaign().acts.len()
    }

    fn is_at_the_last_boss(&self) -> bool {
        self.site() == Some(Site::Boss) && self.is_in_the_last_act()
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

    /// The action whose upgrade is being chosen.
    pub fn on_the_anvil(&self) -> Option<&'static Gear> {
        let Stop::Upgrade(id) = self.stop() else { return None };
        self.pack.forgeable().into_iter().find(|gear| gear.id == *id)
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
