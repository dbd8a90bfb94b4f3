//! What the greedy and the expert players think of a piece of gear, by rules of thumb.

use crate::{
    campaign::Run,
    content::campaign::{Gear, Knack, RunRule},
    rules::{
        Dice,
        fight::{Action, Effect, Perk},
    },
};

/// With an average die, if it takes that many.
fn damage(action: &Action) -> f64 {
    let blow = f64::from(action.amount.fixed(4, 2) + 2 * action.burn.fixed(4, 0))
        + action.amount.roll.map_or(0.0, Dice::mean);
    let suited = if action.faces.is_empty() { 1.0 } else { 0.5 + action.faces.len() as f64 / 12.0 };
    let rested = 1.0 - 0.12 * f64::from(action.rests.min(3));
    if action.strikes() { blow * action.chance() * suited * rested } else { 0.0 }
}

/// A beginner likes damage. An expert also likes guard and control.
pub fn action(action: &Action, is_expert: bool) -> f64 {
    let helps = match action.effect {
        Effect::Guard if is_expert => 5.0 + f64::from(action.amount.fixed(4, 0)),
        Effect::Heal => f64::from(action.amount.fixed(4, 0)),
        Effect::Guard => 5.0,
        Effect::Split if is_expert => 6.5,
        Effect::Flip if is_expert => 4.5,
        Effect::Step if !action.strikes() => 8.0 + 3.0 * f64::from(action.haste),
        _ if action.swaps && is_expert => 4.0,
        _ => 0.0,
    };
    let control = action.quick || action.swaps || action.stuns || !action.shove.is_nothing();
    let finesse = 2.0 * f64::from(control) + f64::from(action.guards) + f64::from(action.repeats)
        - 0.8 * f64::from(action.rests.min(3)) * f64::from(!action.strikes());
    1.5 + damage(action) + helps + f64::from(is_expert) * finesse
}

/// Below 0 for a price. A beginner sees nothing in the subtler ones.
fn knack(knack: Knack, n: u8, is_expert: bool) -> f64 {
    let (n, subtle) = (f64::from(n), if is_expert { 5.5 } else { 2.5 });
    match knack {
        Knack::Perk(perk) => match perk {
            Perk::Plenty => 12.0,
            Perk::Kindle | Perk::Thorns | Perk::Stoke | Perk::Feast | Perk::Glutton => 6.5,
            Perk::Might | Perk::Vigil => 3.0 + 2.0 * n,
            Perk::Vigour | Perk::HeadStart | Perk::Rally | Perk::Warded | Perk::Scorch => 5.5,
            Perk::Reflect | Perk::Canopy | Perk::Bulwark | Perk::Poise => 0.5 + subtle,
            Perk::Marksman | Perk::Gunner | Perk::Finisher | Perk::Pyre | Perk::Loaded => 5.0,
            Perk::Crush | Perk::Opener | Perk::Underdog | Perk::Jackpot | Perk::Brawler => 4.5,
            Perk::Backstab | Perk::Nimble | Perk::Discord => subtle,
            Perk::Rerolls | Perk::Ripen | Perk::Surefoot | Perk::Desperate => 3.0,
            Perk::Fated | Perk::Heavy => -4.0,
            // Only heroes and foes have these.
            Perk::Ratchet
            | Perk::Grounded
            | Perk::Stride
            | Perk::Leader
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
        },
        Knack::Rule(rule) => match rule {
            RunRule::Echo => 8.0,
            RunRule::Dawdle => subtle + n,
            RunRule::Mend | RunRule::Tireless => 6.0,
            RunRule::Purse => 1.0 + 0.2 * n,
            RunRule::Fierce => -4.0 * n,
            RunRule::Frail => -0.6 * n,
            RunRule::Dread | RunRule::Tyrants => -0.2 * n,
            RunRule::Alarm | RunRule::Restless => -5.0,
            RunRule::Hurried | RunRule::Pauper => -3.0,
            // Only the ladder has these.
            RunRule::Veterans | RunRule::Scarce | RunRule::Dear => 0.0,
        },
    }
}

/// An expert also likes gear of one school.
pub fn gear(run: &Run, gear: &Gear, is_expert: bool) -> f64 {
    let is_kin = |owned: &&Gear| {
        owned.school.is_some_and(|it| Some(it) == gear.school) && owned.id != gear.id
    };
    let knacks: f64 = gear.knacks().iter().map(|(it, n)| knack(it, n, is_expert)).sum();
    run.pack.action(gear).map_or(knacks, |it| action(&it, is_expert))
        + 0.3 * f64::from(is_expert) * run.pack.gear().filter(is_kin).count() as f64
}
