//! An event or a camp: which options are open, and what comes of one.

use super::{Purpose, Run, Stop};
use crate::{
    content::campaign::{Gear, Kind, RunRule, Tale, Upshot, Venture, campaign},
    rules::fight::TO_HIT,
};

/// What an option needs, and the hero has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Coins(u32),
    Trinket,
    PlainAction,
}

impl Run {
    /// The one at that row of this act's map.
    pub(super) fn event(&self, row: usize) -> String {
        let mut events: Vec<&String> = campaign().events().map(|(id, _)| id).collect();
        // In one order for the whole run, so that none comes twice.
        self.seed.branch(0).dice().shuffle(&mut events);
        events[(2 * self.act + row / 2) % events.len()].clone()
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

    /// The trinket that an event would take.
    pub fn forfeit(&self) -> Option<&'static Gear> {
        self.pack.of_kind(Kind::Trinket).last()
    }

    pub fn lack(&self, Venture { result, failure, .. }: &Venture) -> Option<Lack> {
        let stake = (-result.coins.min(failure.coins)).max(0) as u32;
        if stake > self.pack.coins {
            Some(Lack::Coins(stake))
        } else if (result.takes_trinket || failure.takes_trinket) && self.forfeit().is_none() {
            Some(Lack::Trinket)
        } else {
            (result.forge && self.pack.forgeable().is_empty()).then_some(Lack::PlainAction)
        }
    }

    /// What `upshot` would heal or, below 0, hurt. It never kills.
    pub fn change(&self, upshot: &Upshot) -> i64 {
        let (mut after, less) = (self.pack.hit_points, self.knacks().get(RunRule::Restless));
        after.heal(self.pack.share(upshot.heals) * i64::from(100_u8.saturating_sub(less)) / 100);
        (after.current - i64::from(upshot.hurts)).max(1) - self.pack.hit_points.current
    }

    pub(super) fn venture(&mut self, tale: String, option: usize) {
        let venture = &campaign().tales[&tale].options[option];
        let check =
            (venture.needs > 0).then(|| TO_HIT.roll(&mut self.roller_here(Purpose::Venture)));
        let upshot = venture.upshot(check);
        let change = self.change(upshot);
        self.pack.hit_points.current += change;
        self.pack.toughen(upshot.toughens.into());
        self.pack.coins = self.pack.coins.saturating_add_signed(upshot.coins.into());
        self.pack.items.extend(self.draw_items(upshot.items.into()));
        self.pack.primed.extend(upshot.next_fight.clone());
        if let Some(trinket) = self.forfeit().filter(|_| upshot.takes_trinket) {
            self.pack.leave(trinket);
        }
        self.stops.push(Stop::Told { tale, option, check, change: change as i32 });
        if upshot.gear || upshot.rare {
            self.offer_gear(if upshot.rare { [0, 0, 1] } else { self.rarities(false) });
        }
        if upshot.relic {
            self.offer_relics();
        }
        if upshot.forge {
            self.offer_forge();
        }
    }
}
