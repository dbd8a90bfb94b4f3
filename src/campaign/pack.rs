//! What the Warrior takes from fight to fight.

use serde::{Deserialize, Serialize};

use crate::{
    content::campaign::{Difficulty, Gear, Upshot, campaign},
    rules::{
        HitPoints,
        fight::{Action, Kit, MOST_ACTIONS, Perk},
    },
};

/// Gear is named by id. One that this game does not know is kept, and does nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub hit_points: HitPoints,
    gear: Vec<String>,
    /// An id for each time that it was forged.
    forged: Vec<String>,
}

impl Pack {
    pub fn new(difficulty: Difficulty) -> Self {
        Self {
            hit_points: HitPoints::full(difficulty.numbers().hit_points.into()),
            gear: campaign().warrior.starts_with.clone(),
            forged: Vec::new(),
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

    /// As it is now, which may be forged.
    pub fn action(&self, gear: &Gear) -> Option<Action> {
        Some((0..self.forgings(gear)).fold(gear.action.clone()?, |action, _| forged(action)))
    }

    fn forgings(&self, gear: &Gear) -> usize {
        self.forged
            .iter()
            .filter(|&id| *id == gear.id)
            .count()
            .min(campaign().warrior.most_forgings)
    }

    /// Each that has an amount to add to, and what it would become.
    pub fn forgeable(&self) -> impl Iterator<Item = (&'static Gear, Action)> {
        let unfinished = |gear: &&Gear| self.forgings(gear) < campaign().warrior.most_forgings;
        self.gear().filter(unfinished).filter_map(|gear| {
            Some((gear, forged(self.action(gear).filter(|action| !action.amount.is_nothing())?)))
        })
    }

    /// For more actions, and for more trinkets.
    pub fn room(&self) -> [usize; 2] {
        let actions = self.gear().filter(|gear| gear.action.is_some()).count();
        let trinkets = self.gear().count() - actions;
        [
            MOST_ACTIONS.saturating_sub(actions),
            campaign().warrior.most_trinkets.saturating_sub(trinkets),
        ]
    }

    pub fn has_room_for(&self, gear: &Gear) -> bool {
        self.room()[usize::from(gear.action.is_none())] > 0
    }

    /// What could be left behind for `new`. He never gives up walking.
    pub fn tradable(&self, new: &Gear) -> Vec<&'static Gear> {
        let same_kind = self.gear().filter(|gear| gear.action.is_some() == new.action.is_some());
        same_kind.filter(|gear| !gear.action.as_ref().is_some_and(Action::is_plain_step)).collect()
    }

    /// That percentage of all his hit points.
    pub fn share(&self, percent: u8) -> i64 {
        self.hit_points.start * i64::from(percent) / 100
    }

    pub(super) fn kit(&self) -> Kit {
        let mut perks = campaign().warrior.perks.clone();
        self.gear().for_each(|gear| perks.add(&gear.perks));
        Kit {
            name: "Warrior".into(),
            look: "warrior".into(),
            hit_points: self.hit_points.start as u16,
            perks,
            actions: self.gear().filter_map(|gear| self.action(gear)).take(MOST_ACTIONS).collect(),
            ..Kit::default()
        }
    }

    pub(super) fn lacks(&self, gear: &Gear) -> bool {
        !self.gear.contains(&gear.id)
    }

    /// The `new` takes the place of the `old`, so that every other action keeps its key.
    pub(super) fn trade(&mut self, old: &Gear, new: &Gear) {
        self.gear.iter_mut().filter(|id| **id == old.id).for_each(|id| id.clone_from(&new.id));
        self.forged.retain(|id| *id != old.id);
        self.hit_points.start = (self.hit_points.start - i64::from(old.perks[Perk::Vigour])).max(1);
        self.hit_points.current = self.hit_points.current.min(self.hit_points.start);
        self.toughen(new.perks[Perk::Vigour].into());
    }

    pub(super) fn take(&mut self, gear: &Gear) {
        self.gear.push(gear.id.clone());
        self.toughen(gear.perks[Perk::Vigour].into());
    }

    pub(super) fn forge(&mut self, index: usize) {
        let chosen = self.forgeable().nth(index).map(|(gear, _)| gear.id.clone());
        self.forged.extend(chosen);
    }

    /// What `upshot` would heal or, below 0, hurt. It never kills.
    pub fn change(&self, upshot: &Upshot) -> i64 {
        let mut after = self.hit_points;
        after.heal(self.share(upshot.heals));
        (after.current - i64::from(upshot.hurts)).max(1) - self.hit_points.current
    }

    /// Returns its `change`.
    pub(super) fn undergo(&mut self, upshot: &Upshot) -> i64 {
        let change = self.change(upshot);
        self.hit_points.current += change;
        self.toughen(upshot.toughens.into());
        change
    }

    fn toughen(&mut self, more: i64) {
        self.hit_points.start += more;
        self.hit_points.current += more;
    }

    pub(super) fn is_sound(&self) -> bool {
        let HitPoints { current, start } = self.hit_points;
        let has_twice = |(index, id): (usize, &String)| self.gear[..index].contains(id);
        (1..1000).contains(&start)
            && (0..=start).contains(&current)
            && self.gear.len() < 100
            && !self.gear.iter().enumerate().any(has_twice)
            && self.gear().any(|gear| gear.action.as_ref().is_some_and(Action::is_plain_step))
    }
}

fn forged(mut action: Action) -> Action {
    action.amount.plus += campaign().warrior.forging;
    action.name.push('+');
    action
}
