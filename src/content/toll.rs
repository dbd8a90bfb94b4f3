//! What an Arena fighter's hit points were lost to.

use std::cmp::Reverse;

use super::Narrator;
use crate::rules::{Event, FighterId, Harm};

/// Such as "Missile 31, Brace 22, the wall 5", the costliest first.
pub fn toll<'a>(
    narrator: &Narrator,
    victim: FighterId,
    events: impl Iterator<Item = &'a Event>,
) -> String {
    let name = |actor: FighterId, slot| narrator.arena().action(actor, slot).name.clone();
    let (mut foes_action, mut shell) = (String::new(), String::new());
    let mut causes: Vec<(String, i64)> = Vec::new();
    for event in events {
        match *event {
            Event::Used { actor, action, .. } if actor != victim => {
                foes_action = name(actor, action)
            }
            Event::Landed { actor, shell: landed } => {
                shell = format!(
                    "{}{}",
                    if actor == victim { "own " } else { "" },
                    name(actor, landed.action)
                );
            }
            Event::Wounded { target, harm, ref roll, bonus, .. } if target == victim => {
                let cause = match harm {
                    Harm::Blow | Harm::Riposte => &foes_action,
                    Harm::Shell => &shell,
                    Harm::Wall => "the wall",
                };
                let damage = i64::from(roll.total) + i64::from(bonus);
                match causes.iter_mut().find(|(known, _)| known == cause) {
                    Some((_, total)) => *total += damage,
                    None => causes.push((cause.to_owned(), damage)),
                }
            }
            _ => {}
        }
    }
    causes.sort_by_key(|&(_, total)| Reverse(total));
    causes
        .iter()
        .map(|(cause, total)| format!("{cause}\u{a0}{total}"))
        .collect::<Vec<_>>()
        .join(", ")
}
