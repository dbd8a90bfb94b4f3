//! What a hero takes from fight to fight.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::outset::Outset;
use crate::{
    content::campaign::{Difficulty, Gear, Item, Kind, Knacks, RunRule, Upgrade, campaign},
    rules::{
        HitPoints,
        fight::{Action, MOST_ACTIONS, is_default},
    },
};

/// What each of an older save's forgings adds, and how many it allowed.
const FORGING: (u8, usize) = (2, 2);

/// Everything is named by id. One that this game does not know is kept, and does nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub hit_points: HitPoints,
    gear: Vec<String>,
    /// Only an older save has any: an id for each time that it was forged.
    forged: Vec<String>,
    /// By the gear that has it.
    #[serde(default, skip_serializing_if = "is_default")]
    upgrades: BTreeMap<String, String>,
    /// Gear that was left, sold or lost, the latest last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) discarded: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub coins: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) items: Vec<String>,
    /// Items that have been used for the next fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) primed: Vec<String>,
}

impl Pack {
    pub fn new(difficulty: Difficulty, outset: &Outset) -> Self {
        Self {
            hit_points: HitPoints::full(outset.hit_points(difficulty)),
            gear: outset.hero().kits[outset.kit].gear.clone(),
            coins: campaign().numbers.coins,
            ..Self::default()
        }
    }

    /// With those as well. The error is the first for which there is no room.
    pub fn with(mut self, more: &[&'static Gear]) -> Result<Self, &'static Gear> {
        for &gear in more {
            if self.lacks(gear) {
                self.has_room_for(gear).then(|| self.take(gear)).ok_or(gear)?;
            }
        }
        Ok(self)
    }

    pub fn gear(&self) -> impl Iterator<Item = &'static Gear> {
        self.gear.iter().filter_map(|id| campaign().gear(id))
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &'static Gear> {
        self.gear().filter(move |gear| gear.kind() == kind)
    }

    pub fn items(&self) -> impl Iterator<Item = &'static Item> {
        self.items.iter().filter_map(|id| campaign().item(id))
    }

    pub fn primed(&self) -> impl Iterator<Item = &'static Item> {
        self.primed.iter().filter_map(|id| campaign().item(id))
    }

    pub fn last_discarded(&self) -> Option<&'static Gear> {
        campaign().gear(self.discarded.last()?)
    }

    pub(super) fn knacks(&self) -> Knacks {
        self.gear().flat_map(|gear| [&gear.perks, &gear.price]).collect()
    }

    /// As the forge and the relics have made it.
    pub fn action(&self, gear: &Gear) -> Option<Action> {
        let (mut action, knacks) = (gear.action.clone()?, self.knacks());
        for _ in self.forged.iter().filter(|&id| *id == gear.id).take(FORGING.1) {
            action.amount.plus += if action.amount.is_nothing() { 0 } else { FORGING.0 };
            action.name.push('+');
        }
        if let Some(upgrade) =
            self.upgrades.get(&gear.id).and_then(|id| campaign().upgrades.get(id))
        {
            action = upgrade.of(action);
        }
        action.rests = action.rests.saturating_sub(knacks.get(RunRule::Tireless));
        action.repeats |= knacks.has(RunRule::Echo) && can_echo(&action);
        Some(action)
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.gear().filter_map(|gear| self.action(gear)).take(MOST_ACTIONS)
    }

    /// The actions that have no upgrade yet.
    pub fn forgeable(&self) -> Vec<&'static Gear> {
        let plain = self.of_kind(Kind::Action).filter(|gear| !self.upgrades.contains_key(&gear.id));
        plain.take(MOST_ACTIONS).collect()
    }

    /// How many of that kind can be carried. There is always room for a relic.
    pub fn most(kind: Kind) -> usize {
        [MOST_ACTIONS, campaign().numbers.most_trinkets, usize::MAX][kind as usize]
    }

    pub fn has_room_for(&self, gear: &Gear) -> bool {
        self.of_kind(gear.kind()).count() < Self::most(gear.kind())
    }

    /// What could be left behind for `new`. Nobody gives up walking.
    pub fn tradable(&self, new: &Gear) -> Vec<&'static Gear> {
        let walks = |gear: &Gear| gear.action.as_ref().is_some_and(Action::is_plain_step);
        self.of_kind(new.kind()).filter(|gear| !walks(gear)).collect()
    }

    /// Nobody buys a relic, and nobody sells the last weapon whose blow is a die.
    pub fn sellable(&self, kind: Kind) -> Vec<&'static Gear> {
        let deals = |gear: &&Gear| {
            gear.action.as_ref().is_some_and(|action| {
                action.strikes() && (action.amount.die > 0 || action.amount.roll.is_some())
            })
        };
        let has_spare = self.gear().filter(deals).count() > 1;
        let all = self.of_kind(kind).next().map_or(Vec::new(), |like| self.tradable(like));
        all.into_iter().filter(|gear| kind != Kind::Relic && (has_spare || !deals(gear))).collect()
    }

    /// That percentage of all the hit points.
    pub fn share(&self, percent: u8) -> i64 {
        self.hit_points.start * i64::from(percent) / 100
    }

    pub(super) fn lacks(&self, gear: &Gear) -> bool {
        !self.gear.contains(&gear.id)
    }

    pub(super) fn take(&mut self, gear: &Gear) {
        self.gear.push(gear.id.clone());
        self.toughen(gear.knacks().vigour());
    }

    /// The `new` takes the place of the `old`, so that every other action keeps its key.
    pub(super) fn trade(&mut self, old: &Gear, new: &Gear) {
        let place = self.gear.iter().position(|id| *id == old.id).unwrap_or(0);
        self.leave(old);
        self.take(new);
        self.gear[place..].rotate_right(1);
    }

    pub(super) fn leave(&mut self, gear: &Gear) {
        self.gear.retain(|id| *id != gear.id);
        self.forged.retain(|id| *id != gear.id);
        self.upgrades.remove(&gear.id);
        self.discarded.push(gear.id.clone());
        self.toughen(-gear.knacks().vigour());
    }

    /// With the first of its upgrades, or the second.
    pub(super) fn upgrade(&mut self, gear: &Gear, which: usize) {
        self.upgrades.insert(gear.id.clone(), gear.upgrades[which].clone());
    }

    /// Each of its upgrades, and what the action would then be.
    pub fn prospects(&self, gear: &Gear) -> impl Iterator<Item = (&'static Upgrade, Action)> {
        Self::upgrades_of(gear).enumerate().filter_map(|(which, upgrade)| {
            let mut after = self.clone();
            after.upgrade(gear, which);
            Some((upgrade, after.action(gear)?))
        })
    }

    pub fn upgrades_of(gear: &Gear) -> impl Iterator<Item = &'static Upgrade> {
        gear.upgrades.iter().map(|id| &campaign().upgrades[id])
    }

    /// Healing is of no use to the unhurt.
    pub fn can_use(&self, item: &Item) -> bool {
        item.heals == 0 || self.hit_points.current < self.hit_points.start
    }

    pub(super) fn use_item(&mut self, index: usize) {
        let Some(item) = self.items().nth(index) else { return };
        self.items.iter().position(|id| *id == item.id).map(|place| self.items.remove(place));
        self.hit_points.heal(self.share(item.heals));
        self.primed.extend((item.heals == 0).then(|| item.id.clone()));
    }

    /// Below 0 it takes hit points for good, but never the last.
    pub(super) fn toughen(&mut self, more: i64) {
        let HitPoints { current, start } = &mut self.hit_points;
        *start = (*start + more).max(1);
        *current = (*current + more.max(0)).min(*start);
    }

    pub(super) fn is_sound(&self) -> bool {
        let HitPoints { current, start } = self.hit_points;
        let has_twice = |(index, id): (usize, &String)| self.gear[..index].contains(id);
        let suits = |(gear, upgrade): (&String, &String)| {
            let is_known = campaign().upgrades.contains_key(upgrade);
            !is_known || campaign().gear(gear).is_none_or(|gear| gear.upgrades.contains(upgrade))
        };
        (1..1000).contains(&start)
            && (0..=start).contains(&current)
            && self.coins < 1_000_000
            && self.gear.len() + self.items.len() + self.primed.len() < 200
            && !self.gear.iter().enumerate().any(has_twice)
            && self.upgrades.iter().all(suits)
            && self.actions().any(|action| action.is_plain_step())
    }
}

/// One that does not count the die would make every die as good as the best.
pub(super) fn can_echo(action: &Action) -> bool {
    action.strikes() && action.amount.die > 0 && action.rests == 0 && !action.repeats
}
