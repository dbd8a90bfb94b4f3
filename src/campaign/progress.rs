//! What outlasts a run: how each one ended, what has been met, and what that unlocks.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Run, Stop, outset::Outset};
use crate::content::campaign::{Difficulty, Feat, Hero, Lock, campaign};

/// Three acts of four.
pub const FIGHTS: u32 = 12;

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ending {
    pub outset: Outset,
    pub difficulty: Difficulty,
    pub won: bool,
    /// Fought, whether won or lost.
    pub fights: u32,
    pub bosses: u32,
    pub unhurt: u32,
    pub betrayals: u32,
    /// Earned in fights.
    pub coins: u32,
    pub score: u64,
}

impl Ending {
    /// Of a run of which the records know only who won.
    pub fn bare(won: bool) -> Self {
        let (fights, bosses) = if won { (FIGHTS, campaign().acts.len() as u32) } else { (1, 0) };
        Self { won, fights, bosses, ..Self::default() }
    }

    fn of(run: &Run) -> Self {
        let won = run.won() == Some(true);
        Self {
            outset: run.outset.clone(),
            difficulty: run.difficulty,
            won,
            fights: run.deeds.len() as u32,
            bosses: run.act as u32 + u32::from(won),
            unhurt: run.total(|deed| deed.unhurt.into()) as u32,
            betrayals: run.total(|deed| deed.betrayals.into()) as u32,
            coins: run.total(|deed| deed.coins.into()) as u32,
            score: run.score(),
        }
    }
}

/// The compendium's pages, whose ids may be alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Met {
    Gear,
    Foe,
    Event,
}

impl Met {
    fn key(self, id: &str) -> String {
        format!("{}:{id}", ["gear", "foe", "event"][self as usize])
    }
}

/// It only ever grows, so any two can be joined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// By when each was begun.
    pub runs: BTreeMap<Timestamp, Ending>,
    met: BTreeSet<String>,
}

impl Progress {
    /// Of two accounts of one run, the fuller stays.
    pub fn join(&mut self, other: Self) {
        self.met.extend(other.met);
        for (begun, ending) in other.runs {
            let own = self.runs.entry(begun).or_default();
            if (ending.score, ending.fights) > (own.score, own.fights) {
                *own = ending;
            }
        }
    }

    /// Takes note of all that `run` now shows, and of its end. Returns whether any of it is new.
    pub fn note(&mut self, run: &Run, has_ended: bool) -> bool {
        let gear = run.pack.gear().chain(run.offers()).map(|gear| gear.id.as_str());
        let items = run.pack.items().chain(run.pack.primed()).map(|item| item.id.as_str());
        let things = gear.chain(items).chain(run.wares().into_iter().map(|ware| ware.id()));
        let foes = run.bout().into_iter().flat_map(|bout| &bout.fight().kits[1..]);
        let event = if let Stop::Tale(id) = run.stop() { Some(Met::Event.key(id)) } else { None };
        let met = things.map(|id| Met::Gear.key(id)).chain(foes.map(|kit| Met::Foe.key(&kit.look)));
        let ending = has_ended.then(|| (run.begun.unwrap_or_default(), Ending::of(run)));
        let known = self.met.len();
        self.join(Self { runs: ending.into_iter().collect(), met: met.chain(event).collect() });
        has_ended || self.met.len() > known
    }

    /// As it was before `run` ended.
    pub fn without(&self, run: &Run) -> Self {
        let mut before = self.clone();
        before.runs.remove(&run.begun.unwrap_or_default());
        before
    }

    pub fn has_met(&self, page: Met, id: &str) -> bool {
        self.met.contains(&page.key(id))
    }

    pub fn fights(&self) -> u32 {
        self.runs.values().fold(0, |sum, run| sum.saturating_add(run.fights))
    }

    pub fn wins(&self) -> impl Iterator<Item = &Ending> {
        self.runs.values().filter(|run| run.won)
    }

    pub fn count(&self, feat: Feat) -> u32 {
        let most = |count: fn(&Ending) -> u32| self.runs.values().map(count).max().unwrap_or(0);
        match feat {
            Feat::Wins => self.wins().count() as u32,
            Feat::Heroes => {
                self.wins().map(|run| &run.outset.hero).collect::<BTreeSet<_>>().len() as u32
            }
            Feat::Level => most(|run| if run.won { run.outset.level as u32 } else { 0 }),
            Feat::Bosses => most(|run| run.bosses),
            Feat::Unhurt => most(|run| run.unhurt),
            Feat::Betrayals => most(|run| run.betrayals),
            Feat::Coins => most(|run| run.coins),
        }
    }

    /// What still keeps that kit shut. The second waits for the first, which is the hero itself.
    pub fn lock(&self, hero: &Hero, kit: usize) -> Option<Lock> {
        let mut locks = hero.kits[..=kit].iter().filter_map(|kit| kit.lock);
        locks.find(|lock| self.count(lock.feat) < lock.count && self.fights() < lock.fights)
    }

    /// The highest level that has been won with that hero. A win on normal or hard is level 0.
    pub fn best_level(&self, hero: &Hero) -> Option<usize> {
        let counts =
            |run: &&Ending| run.outset.hero == hero.id && run.difficulty > Difficulty::Easy;
        self.wins().filter(counts).map(|run| run.outset.level).max()
    }

    /// The highest level that can be tried with that hero.
    pub fn open_level(&self, hero: &Hero) -> usize {
        let top = campaign().numbers.ladder.len();
        self.best_level(hero).map_or(0, |best| best.saturating_add(1).min(top))
    }

    pub fn best_score(&self, day: Date) -> Option<u64> {
        self.runs.values().filter(|run| run.outset.daily == Some(day)).map(|run| run.score).max()
    }
}
