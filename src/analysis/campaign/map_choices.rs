//! What the greedy and the expert players choose between fights, by rules of thumb.

use crate::{
    campaign::{Choice, Run, Site, Stop},
    content::campaign::{Gear, School, Upshot},
    rules::{
        Dice,
        fight::{Action, Effect, Perk, chance_of},
    },
};

/// In hit points.
const GEAR: f64 = 9.0;
const FORGING: f64 = 6.0;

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
    /// What it would be willing to leave behind for `new`.
    fn spares(self, run: &Run, new: &Gear) -> impl Iterator<Item = &'static Gear> {
        run.pack.tradable(new).into_iter().filter(move |old| !self.keeps.contains(old))
    }
}

pub fn is_open(player: Player, run: &Run, choice: Choice) -> bool {
    match (run.stop(), choice) {
        (Stop::Reward(_), Choice::Pick(offer)) => {
            let new = run.offers()[offer];
            player.schools.is_none_or(|schools| schools.contains(&new.school))
                && (run.pack.has_room_for(new) || player.spares(run, new).next().is_some())
        }
        (_, Choice::Pick(index)) if let Some((_, old)) = run.trade() => {
            !player.keeps.contains(&old[index])
        }
        _ => true,
    }
}

pub fn choose(player: Player, run: &Run) -> Choice {
    let worth = |choice: &Choice| match (run.stop(), *choice) {
        (Stop::Map, Choice::Pick(lane)) => {
            site(player, run, run.map.rows[run.path.len()][lane].site)
        }
        (Stop::Reward(_), Choice::Pick(offer)) => {
            let new = run.offers()[offer];
            let old = player.spares(run, new).filter(|_| !run.pack.has_room_for(new));
            gear(player, run, new)
                - old.map(|old| gear(player, run, old)).reduce(f64::min).unwrap_or(0.0)
        }
        (Stop::Trade(_), Choice::Pick(index)) if let Some((new, old)) = run.trade() => {
            gear(player, run, new) - gear(player, run, old[index])
        }
        (Stop::Forge, Choice::Pick(index)) => {
            run.pack.forgeable().nth(index).map_or(0.0, |(_, action)| forging(player, &action))
        }
        (Stop::Tale(_), Choice::Pick(option)) if let Some(tale) = run.tale() => {
            let (venture, chance) = (&tale.options[option], chance_of(tale.options[option].needs));
            chance * upshot(run, &venture.result) + (1.0 - chance) * upshot(run, &venture.failure)
        }
        _ => 0.0,
    };
    let open = run.choices().into_iter().filter(|&choice| is_open(player, run, choice));
    open.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(Choice::Pass)
}

fn site(player: Player, run: &Run, site: Site) -> f64 {
    let health = f64::from(run.pack.hit_points.share());
    match site {
        Site::Elite if player.skill == Skill::Expert && health > 0.85 => 1.0,
        Site::Elite => -1.0,
        Site::Fight | Site::Boss => 0.0,
        Site::Camp => 3.0 - 3.0 * health,
        Site::Forge => 1.1,
        Site::Tale => 1.0,
    }
}

fn upshot(run: &Run, upshot: &Upshot) -> f64 {
    let need = 1.6 - f64::from(run.pack.hit_points.share());
    need * (run.pack.change(upshot) + i64::from(upshot.toughens)) as f64
        + 0.3 * f64::from(upshot.toughens)
        + GEAR * f64::from(upshot.gear)
        + FORGING * f64::from(upshot.forge)
}

/// With an average die, if it takes that many.
fn damage(action: &Action) -> f64 {
    let blow = f64::from(action.amount.fixed(4, 2) + 2 * action.burn.fixed(4, 0))
        + action.amount.roll.map_or(0.0, Dice::mean);
    let suited = if action.faces.is_empty() { 1.0 } else { 0.5 + action.faces.len() as f64 / 12.0 };
    if action.strikes() { blow * action.chance() * suited } else { 0.0 }
}

fn forging(player: Player, action: &Action) -> f64 {
    let guards = if player.skill == Skill::Expert { 12.0 } else { 5.0 };
    if action.effect == Effect::Guard { guards } else { 1.0 + damage(action) }
}

/// A beginner likes damage and hit points. An expert also likes control, and gear of one school.
fn gear(player: Player, run: &Run, gear: &Gear) -> f64 {
    let is_expert = player.skill == Skill::Expert;
    let owns = |has: &dyn Fn(&Gear) -> bool| f64::from(run.pack.gear().any(has));
    let with = |has: fn(&Action) -> bool| owns(&|gear| gear.action.as_ref().is_some_and(has));
    let burns =
        with(|action| !action.burn.is_nothing()).max(owns(&|gear| gear.perks[Perk::Kindle] > 0));
    let action = run.pack.action(gear).as_ref().map_or(0.0, |action| {
        let control = action.quick || action.swaps || !action.shove.is_nothing();
        let helps = match action.effect {
            Effect::Guard if is_expert => 12.0,
            Effect::Guard | Effect::Heal => 5.0,
            Effect::Split if is_expert => 6.5,
            Effect::Flip if is_expert => 4.5,
            _ if action.swaps && is_expert => 4.0,
            _ => 0.0,
        };
        1.5 + damage(action) + helps + 2.0 * f64::from(is_expert && control)
    });
    let perk = |(perk, _): (Perk, u8)| match perk {
        Perk::Kindle | Perk::Thorns => 6.5,
        Perk::Vigour | Perk::HeadStart | Perk::Rally => 5.5,
        Perk::Stoke => 1.0 + 6.0 * burns,
        Perk::Crush => 1.0 + 4.0 * with(|action| !action.shove.is_nothing()),
        Perk::Marksman => 1.0 + 4.0 * with(|action| matches!(action.effect, Effect::Shot { .. })),
        Perk::Reflect | Perk::Canopy | Perk::Bulwark | Perk::Poise => {
            4.5 + 1.5 * f64::from(is_expert)
        }
        Perk::Backstab | Perk::Nimble | Perk::Discord if is_expert => 5.5,
        Perk::Backstab | Perk::Nimble | Perk::Discord | Perk::Rerolls | Perk::Ripen => 2.5,
        // Only foes have these.
        Perk::Leader
        | Perk::Reckless
        | Perk::Bond
        | Perk::Fury
        | Perk::Vain
        | Perk::Anchored
        | Perk::Stubborn
        | Perk::Wary
        | Perk::Barbed
        | Perk::Locks
        | Perk::Inspires
        | Perk::Skittish
        | Perk::Mirrored
        | Perk::Raider => 0.0,
    };
    let kin =
        run.pack.gear().filter(|owned| owned.school == gear.school && owned.id != gear.id).count();
    action + gear.perks.iter().map(perk).sum::<f64>() + 0.3 * f64::from(is_expert) * kin as f64
}
