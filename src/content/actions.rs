//! The Arena's actions in words, from their real numbers.

use super::amount_sum;
use crate::rules::{
    Stats,
    arena::{Action, Arena, Effect},
};

/// `6–13`.
pub fn span_text(action: &Action, stats: Stats) -> String {
    let [lowest, highest] = action.span(stats);
    format!("{lowest}–{highest}")
}

/// What sets it apart, in a few words.
pub fn action_tag(action: &Action, stats: Stats) -> String {
    let reach = action.run(stats) + 1;
    match action.effect {
        Effect::Shot { best: [near, far], .. } => format!("Best at {near}–{far} m"),
        Effect::Lunge { breaks_guard: true, .. } => format!("Breaks guards, to {reach} m"),
        Effect::Lunge { .. } => format!("Hits within {reach} m"),
        Effect::Lob { .. } => "Lands next round".to_owned(),
        Effect::Guard => "Turns a blow back".to_owned(),
        Effect::Heal => "Takes the whole turn".to_owned(),
    }
}

/// The whole of what it does.
pub fn action_rule(arena: &Arena, action: &Action, stats: Stats) -> String {
    let (terms, amount) =
        (arena.terms, format!("{} ({})", span_text(action, stats), amount_sum(action)));
    let die = terms.to_hit;
    let does = match action.effect {
        Effect::Shot { needs, best: [near, far], falloff } => format!(
            "Deals {amount}. Needs {needs} on a {die} at {near}–{far} m, and {falloff} more for each metre outside that. A guard turns it back."
        ),
        Effect::Lunge { needs, push, breaks_guard, .. } => {
            let knock = match push {
                0 => String::new(),
                _ => format!(" Knocks back {push} m; a wall adds {}.", terms.slam),
            };
            let guard = match breaks_guard {
                true => {
                    format!("Against a guard it cannot miss, and deals {} more.", terms.guard_break)
                }
                false => "A guard turns it back.".to_owned(),
            };
            format!(
                "Runs up to {} m and deals {amount}. Needs {needs} on a {die}.{knock} {guard}",
                action.run(stats)
            )
        }
        Effect::Lob { radius } => format!(
            "Marks the foe's place. At the end of next round it deals {amount} to anyone within {radius} m of there, guard or no guard."
        ),
        Effect::Guard => format!(
            "Goes up before anyone acts. Stops a shot or a blow and deals {amount} to the attacker, unless the blow breaks guards. No use against a lob."
        ),
        Effect::Heal => format!("Regains {amount}, up to the starting hit points."),
    };
    match action.recharge {
        0 => does,
        1 => format!("{does} Then it rests for a round."),
        rounds => format!("{does} Then it rests for {rounds} rounds."),
    }
}
