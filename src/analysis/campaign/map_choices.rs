//! What the greedy and the expert players choose between fights, by rules of thumb.

use super::gear_worth;
use crate::{
    campaign::{Choice, Run, Site, Stop, Ware},
    content::campaign::{Gear, School, Upshot, campaign},
    rules::fight::chance_of,
};

/// In hit points.
const GEAR: f64 = 8.0;
const FORGING: f64 = 6.0;
const ITEM: f64 = 2.5;
const COIN: f64 = 0.13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Random,
    Greedy,
    Expert,
}

#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    pub skill: Skill,
    /// Takes gear of these schools and no other.
    pub schools: Option<&'static [School]>,
    /// Never trades these away.
    pub keeps: &'a [&'static Gear],
}

impl Player<'_> {
    fn is_expert(self) -> bool {
        self.skill == Skill::Expert
    }

    fn worth(self, run: &Run, gear: &Gear) -> f64 {
        gear_worth::gear(run, gear, self.is_expert())
    }

    /// A relic is of no school, and goes with any.
    fn would_take(self, gear: &Gear) -> bool {
        self.schools.is_none_or(|schools| {
            gear.school.map_or(!schools.is_empty(), |it| schools.contains(&it))
        })
    }

    /// The one of those that it would miss least.
    fn spare(self, run: &Run, among: Vec<&'static Gear>) -> Option<&'static Gear> {
        let spares = among.into_iter().filter(|old| !self.keeps.contains(old));
        spares.min_by(|a, b| self.worth(run, a).total_cmp(&self.worth(run, b)))
    }

    /// What is best sold to make room for one of the shop's wares, and what that would gain.
    fn sale(self, run: &Run) -> Option<(&'static Gear, f64)> {
        let gain = |ware: Ware| {
            let Ware::Gear(new) = ware else { return None };
            let old = self.spare(run, run.pack.sellable(new.kind()))?;
            let can_pay = run.price(ware) <= run.pack.coins + Run::resale(old);
            (self.would_take(new) && !run.pack.has_room_for(new) && can_pay)
                .then(|| (old, self.worth(run, new) - self.worth(run, old) - 1.0))
        };
        run.wares().into_iter().filter_map(gain).max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

pub fn is_open(player: Player, run: &Run, choice: Choice) -> bool {
    let Choice::Pick(index) = choice else { return true };
    match run.stop() {
        Stop::Reward(_) => {
            let new = run.offers()[index];
            player.would_take(new)
                && (run.pack.has_room_for(new)
                    || player.spare(run, run.pack.tradable(new)).is_some())
        }
        Stop::Shop(_) if let Some(Ware::Gear(new)) = run.wares().get(index) => {
            player.would_take(new)
        }
        Stop::Sell => !player.keeps.contains(&run.sellable()[index]),
        Stop::Tale(_) if let Some(venture) = run.tale().map(|tale| &tale.options[index]) => {
            let is_at_stake = venture.result.takes_trinket || venture.failure.takes_trinket;
            !is_at_stake || run.forfeit().is_none_or(|trinket| !player.keeps.contains(&trinket))
        }
        _ => run.trade().is_none_or(|(_, old)| !player.keeps.contains(&old[index])),
    }
}

pub fn choose(player: Player, run: &Run) -> Choice {
    let worth = |choice: &Choice| match *choice {
        Choice::Pick(index) => pick(player, run, index),
        Choice::Use(index) if is_time_for(run, index) => f64::MAX,
        Choice::Use(_) => f64::MIN,
        _ => 0.0,
    };
    let open = run.choices().into_iter().filter(|&choice| is_open(player, run, choice));
    open.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(Choice::Pass)
}

fn pick(player: Player, run: &Run, index: usize) -> f64 {
    let upgraded = |gear: &Gear, which: usize| {
        let prospect = run.pack.prospects(gear).nth(which);
        prospect.map_or(0.0, |(_, action)| gear_worth::action(&action, player.is_expert()))
    };
    match run.stop() {
        Stop::Map => road(player, run, run.path.len(), index),
        Stop::Reward(_) => {
            let new = run.offers()[index];
            let old =
                player.spare(run, run.pack.tradable(new)).filter(|_| !run.pack.has_room_for(new));
            player.worth(run, new) - old.map_or(0.0, |old| player.worth(run, old))
        }
        Stop::Trade(_) if let Some((new, old)) = run.trade() => {
            player.worth(run, new) - player.worth(run, old[index])
        }
        Stop::Forge => {
            upgraded(run.pack.forgeable()[index], 0).max(upgraded(run.pack.forgeable()[index], 1))
        }
        Stop::Upgrade(_) if let Some(gear) = run.on_the_anvil() => upgraded(gear, index),
        Stop::Shop(_) => match run.wares().get(index) {
            Some(Ware::Gear(gear)) => player.worth(run, gear) - 2.0,
            Some(Ware::Item(_)) => 0.1 * f64::from(run.act > 0),
            None => player.sale(run).map_or(-1.0, |(_, gain)| gain),
        },
        Stop::Sell => match player.sale(run) {
            Some((old, _)) if old == run.sellable()[index] => 1.0,
            _ => -1.0,
        },
        Stop::Tale(_) if let Some(tale) = run.tale() => {
            let (venture, chance) = (&tale.options[index], chance_of(tale.options[index].needs));
            chance * upshot(run, &venture.result) + (1.0 - chance) * upshot(run, &venture.failure)
        }
        _ => 0.0,
    }
}

/// It heals when none would be wasted, and keeps the rest for a boss: the last, unless it is hurt.
fn is_time_for(run: &Run, index: usize) -> bool {
    let (left, is_boss_next) = (run.pack.hit_points, run.path.len() + 1 == run.map.rows.len());
    let is_last = is_boss_next && run.is_in_the_last_act();
    run.pack.items().nth(index).is_some_and(|item| match item.heals {
        0 => is_last || (is_boss_next && left.share() < 0.6),
        share => is_last || run.pack.share(share) <= left.start - left.current,
    })
}

/// Of the best way on to the boss through that site.
fn road(player: Player, run: &Run, row: usize, lane: usize) -> f64 {
    let (node, health) = (&run.map.rows[row][lane], f64::from(run.pack.hit_points.share()));
    let own = match node.site {
        Site::Elite if player.is_expert() && health > 0.85 => 1.0,
        Site::Elite => -1.0,
        Site::Fight | Site::Boss => 0.0,
        Site::Camp => 3.6 - 3.0 * health,
        Site::Forge => 1.1,
        Site::Shop => f64::from(run.pack.coins.min(90)) / 60.0,
        Site::Tale => 1.0,
    };
    let onward = node.roads.iter().map(|&next| road(player, run, row + 1, next));
    own + 0.6 * onward.reduce(f64::max).unwrap_or(0.0)
}

fn upshot(run: &Run, upshot: &Upshot) -> f64 {
    let need = 1.6 - f64::from(run.pack.hit_points.share());
    let next_fight = upshot.next_fight.as_ref().and_then(|id| campaign().item(id));
    need * (run.change(upshot) + i64::from(upshot.toughens)) as f64
        + 0.3 * f64::from(upshot.toughens)
        + GEAR * (f64::from(upshot.gear || upshot.relic) + 1.3 * f64::from(upshot.rare))
        - 0.8 * GEAR * f64::from(upshot.takes_trinket)
        + FORGING * f64::from(upshot.forge)
        + ITEM * f64::from(upshot.items)
        + next_fight.map_or(0.0, |item| if item.curse { -2.0 * ITEM } else { ITEM })
        + COIN * f64::from(upshot.coins)
}
