//! Actions, upgrades, aims and ground in words, from their real numbers.

use super::gear::Upgrade;
use crate::{
    content::percent,
    rules::fight::{Action, Aim, Amount, Effect, Feature},
};

const STUNS: &str = "Cancels what its target meant to do.";

/// `4–7`, or `4`.
pub fn range_text<T: PartialEq + std::fmt::Display>([lowest, highest]: [T; 2]) -> String {
    if lowest == highest { lowest.to_string() } else { format!("{lowest}–{highest}") }
}

/// `2, 4 or 6`.
pub fn faces_text(action: &Action) -> Option<String> {
    let (last, others) = action.faces.split_last()?;
    let others: Vec<String> = others.iter().map(u8::to_string).collect();
    Some(if others.is_empty() {
        last.to_string()
    } else {
        format!("{} or {last}", others.join(", "))
    })
}

/// `2 × die + 1d4 + 1`.
fn sum(amount: Amount, extra: i32) -> String {
    let times = |times: u8, what: &str| match times {
        0 => None,
        1 => Some(what.to_owned()),
        _ => Some(format!("{times} × {what}")),
    };
    let plus = i32::from(amount.plus) + extra;
    let parts = [
        times(amount.die, "your die"),
        times(amount.guard, "your guard"),
        amount.roll.map(|dice| dice.to_string()),
        (plus > 0).then(|| plus.to_string()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" + ").replace(' ', "\u{a0}")
}

/// What sets it apart, in a few words.
pub fn action_tag(action: &Action) -> String {
    let reach = match action.effect {
        Effect::Step if action.strikes() => "Hits all you pass".to_owned(),
        Effect::Step => "Moves you".to_owned(),
        Effect::Lunge { reach } => format!("Reach {reach} m"),
        Effect::Shot { reach } => format!("Shoots {reach} m"),
        Effect::Sweep { reach } => format!("All within {reach} m"),
        Effect::Ring { reach } => format!("{reach} m both ways"),
        Effect::Lob { radius } => format!("{} m wide", 2 * u32::from(radius) + 1),
        Effect::Stripes => "Every second place".to_owned(),
        Effect::Beyond { safe } => format!("All beyond {safe} m"),
        Effect::Seek => "Follows you".to_owned(),
        Effect::Flee { metres } => format!("Runs {metres} m"),
        Effect::Guard => "Before any foe".to_owned(),
        Effect::Heal | Effect::Repair => "Heals".to_owned(),
        Effect::Build { .. } => "Builds a robot".to_owned(),
        Effect::Flip => "Turns a die over".to_owned(),
        Effect::Split => "One die into two".to_owned(),
    };
    let knacks = [
        (action.stuns, "stuns"),
        (action.swaps, "swaps"),
        (action.pulls, "pulls"),
        (action.traps, "stays"),
        (!action.shove.is_nothing(), "shoves"),
        (!action.burn.is_nothing(), "burns"),
        (action.quick || action.haste > 0, "quick"),
        (action.guards > 0, "guards"),
    ];
    match knacks.into_iter().find(|&(has, _)| has) {
        Some((_, knack)) => format!("{reach}, {knack}"),
        None => reach,
    }
}

/// The whole of what it does. `extra` is what its user adds to its amount.
pub fn action_rule(action: &Action, extra: i32, is_foes: bool) -> String {
    let amount = sum(action.amount, extra);
    let hits = |whom: String| match action.amount.is_nothing() {
        true => format!("Hits {whom}."),
        false => format!("Hits {whom} for {amount}."),
    };
    let one = if is_foes { "fighter" } else { "foe" };
    let does = match action.effect {
        Effect::Step if action.strikes() => {
            format!(
                "Move up to as many metres as your die. {}",
                hits("each foe that you pass".into())
            )
        }
        Effect::Step => "Move up to as many metres as your die.".to_owned(),
        Effect::Lunge { reach: 1 } => hits(format!("a {one} 1 m away")),
        Effect::Lunge { reach } => format!(
            "Runs up to {} m. {}",
            reach.saturating_sub(1),
            hits(format!("the first {one} in the way"))
        ),
        Effect::Shot { reach } => {
            format!("A shot. {}", hits(format!("the first {one} within {reach} m")))
        }
        Effect::Sweep { reach } => hits(format!("every {one} up to {reach} m ahead")),
        Effect::Ring { reach } => hits(format!("every {one} within {reach} m on either side")),
        Effect::Lob { radius } if is_foes => {
            hits(format!("everyone within {radius} m of where it lands")) + " Ignores guard."
        }
        Effect::Lob { radius } => {
            format!(
                "Flies as many metres as your die. {}",
                hits(format!("every foe within {radius} m of there"))
            )
        }
        Effect::Stripes => hits("every second place, on both sides".into()),
        Effect::Beyond { safe } => hits(format!("every {one} more than {safe} m away")),
        Effect::Seek if action.amount.is_nothing() => "Finds you wherever you go.".to_owned(),
        Effect::Seek => hits("you, wherever you go,".into()),
        Effect::Flee { metres } => {
            format!("Runs {metres} m, and gets away when it reaches the wall.")
        }
        Effect::Guard => format!(
            "Gives {amount} as guard, which is taken off the foes' blows this round. Goes up before any foe acts."
        ),
        Effect::Heal => format!("Heals for {amount}."),
        Effect::Repair => format!("Gives the most hurt robot {amount} hit points."),
        Effect::Build { .. } => "Builds a robot, which acts from next round.".to_owned(),
        Effect::Flip => "Turns a die over and keeps it: a 1 becomes a 6.".to_owned(),
        Effect::Split => "Splits a die into two that add up to it.".to_owned(),
    };
    let slam = super::campaign().numbers.terms.slam;
    let shove = match action.shove {
        Amount { die: 1, plus: 0, .. } => "as many metres as your die".to_owned(),
        shove => format!("{} m", sum(shove, 0)),
    };
    let more = [
        (true, does),
        (action.needs > 0, format!("Hits {} of the time.", percent(action.chance()))),
        (!action.shove.is_nothing(), format!("Shoves {shove}; a slam into anything deals {slam}.")),
        (!action.burn.is_nothing(), burn_rule(action.burn)),
        (action.pulls, "Pulls its target close.".to_owned()),
        (action.steals, "Takes the highest die that you still hold.".to_owned()),
        (action.swaps, "You change places with it.".to_owned()),
        (action.stuns, STUNS.to_owned()),
        (action.pierces, format!("Ignores {}.", if is_foes { "guard" } else { "plating" })),
        (action.traps, "Stays on empty places, for whoever stops there.".to_owned()),
        (action.bursts, "Destroys itself.".to_owned()),
        (action.quick, "Comes before any foe.".to_owned()),
        (action.haste > 0, haste_rule(action.haste)),
        (action.guards > 0, guards_rule(action.guards)),
        (!is_foes, rest_rule(action)),
        (!action.faces.is_empty(), format!("Takes a {}.", faces_text(action).unwrap_or_default())),
    ];
    sentences(more)
}

/// What it changes in an `action`, which it makes `after`.
pub fn upgrade_rule(upgrade: &Upgrade, action: &Action, after: &Action) -> String {
    let Upgrade { plus, reach, burn, shove, haste, guards, .. } = *upgrade;
    let more = match action.effect {
        Effect::Guard => "Blocks",
        Effect::Heal => "Heals",
        _ => "Deals",
    };
    let (is_lob, is_shot) =
        (matches!(action.effect, Effect::Lob { .. }), matches!(action.effect, Effect::Shot { .. }));
    sentences([
        (reach > 0 && is_lob, format!("Spreads {reach} m further each way.")),
        (reach > 0 && !is_lob, format!("Reaches {reach} m further.")),
        (upgrade.sweeps, "Hits every foe in its reach, from where you stand.".to_owned()),
        (upgrade.sweeps && is_shot, "No longer counts as a shot.".to_owned()),
        (upgrade.die > 0, format!("Counts your die {} times.", after.amount.die)),
        (burn > 0, burn_rule(Amount { plus: burn, ..Amount::default() })),
        (shove > 0, format!("Shoves {shove} m.")),
        (haste > 0, haste_rule(haste)),
        (guards > 0, guards_rule(guards)),
        (upgrade.pierces, "Ignores plating.".to_owned()),
        (upgrade.stuns, STUNS.to_owned()),
        (upgrade.takes_any_die, "Takes any die.".to_owned()),
        (upgrade.never_misses, "Never misses.".to_owned()),
        (plus > 0 && !action.amount.is_nothing(), format!("{more} {plus} more.")),
        (rest_rule(action) != rest_rule(after), rest_rule(after)),
    ])
}

fn burn_rule(burn: Amount) -> String {
    format!("Adds a burn of {}, dealt each round and fading by 1.", sum(burn, 0))
}

fn haste_rule(haste: u8) -> String {
    format!("Its die counts as {haste} lower in the turn order.")
}

fn guards_rule(guards: u8) -> String {
    format!("Also gives {guards} guard, before any foe acts.")
}

fn rest_rule(action: &Action) -> String {
    match action.rests {
        _ if action.is_once_a_fight() => "Once a fight.".to_owned(),
        0 if action.repeats => "As often as you have dice.".to_owned(),
        0 => "Once a round.".to_owned(),
        rests => format!("Once in {} rounds.", u32::from(rests) + 1),
    }
}

/// Those that hold, with no number parted from its unit.
fn sentences(all: impl IntoIterator<Item = (bool, String)>) -> String {
    let held: Vec<String> =
        all.into_iter().filter_map(|(holds, one)| holds.then_some(one)).collect();
    [" m ", " m;", " m."]
        .into_iter()
        .fold(held.join(" "), |text, unit| text.replace(unit, &unit.replacen(' ', "\u{a0}", 1)))
}

pub fn feature_rule(feature: Feature, harm: u8) -> String {
    match feature {
        Feature::Barrel => format!(
            "A barrel that is struck blows up at the round's end, for {harm} within {}\u{a0}m.",
            Feature::BLAST
        ),
        Feature::BeltLeft | Feature::BeltRight => {
            "A belt carries whoever stops on it off its far end.".to_owned()
        }
        Feature::Furnace => format!("A furnace deals {harm} to whoever ends the round on it."),
        Feature::Pit => format!("A pit deals {harm} to whoever stops or is shoved there."),
    }
}

/// Its name, and what it asks.
pub fn aim_rule(aim: Aim) -> (&'static str, String) {
    const STAKES: &str = "Gear and the forge depend on it.";
    match aim {
        Aim::HoldOut { rounds } => ("Hold out", format!("The foes give up after round {rounds}.")),
        Aim::Guard { .. } => {
            ("Guard the cart", format!("Stand on its place to shield it from raiders. {STAKES}"))
        }
        Aim::Stop => ("Stop the runner", format!("It must not reach the wall. {STAKES}")),
    }
}
