//! What a fighter on the line lost its hit points to.

use std::cmp::Reverse;

use super::Narrator;
use crate::rules::{Event, FighterId, Harm, arena::Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// One of the foe's actions.
    Foe(Slot),
    OwnShell(Slot),
    Wall,
    /// Under the classic rules it costs energy.
    Moving,
}

/// Follows a battle's events, to know the cause of each loss.
#[derive(Default)]
pub struct Blame {
    /// Each fighter's last action, and the last shell to land.
    used: [Option<Slot>; 2],
    landed: Option<Slot>,
}

impl Blame {
    /// Who lost how much in that event, and to what.
    #[inline]
    pub fn follow(&mut self, event: &Event) -> Option<(FighterId, Cause, i64)> {
        match *event {
            Event::Used { actor, action, .. } => self.used[actor] = Some(action),
            Event::Landed { shell, .. } => self.landed = Some(shell.action),
            Event::Fired { target, damage, .. } => {
                return Some((target, Cause::Foe(Slot::ALL[0]), damage));
            }
            Event::Moved { actor, cost: cost @ 1.., .. } => {
                return Some((actor, Cause::Moving, cost));
            }
            Event::Wounded { actor, target, harm, ref roll, bonus, .. } => {
                let cause = match harm {
                    Harm::Blow | Harm::Riposte => Cause::Foe(self.used[target.foe()]?),
                    Harm::Shell if actor == target => Cause::OwnShell(self.landed?),
                    Harm::Shell => Cause::Foe(self.landed?),
                    Harm::Wall => Cause::Wall,
                };
                return Some((target, cause, i64::from(roll.total) + i64::from(bonus)));
            }
            _ => {}
        }
        None
    }
}

/// In the Arena. Such as "Missile 31, Brace 22, the wall 5", the costliest first.
pub fn toll<'a>(
    narrator: &Narrator,
    victim: FighterId,
    events: impl Iterator<Item = &'a Event>,
) -> String {
    let (mut blame, mut causes) = (Blame::default(), Vec::<(Cause, i64)>::new());
    let losses = events.filter_map(|event| blame.follow(event));
    for (_, cause, damage) in losses.filter(|&(who, ..)| who == victim) {
        match causes.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, total)) => *total += damage,
            None => causes.push((cause, damage)),
        }
    }
    causes.sort_by_key(|&(_, total)| Reverse(total));
    let name = |actor: FighterId, slot: Slot| &narrator.arena().action(actor, slot).name;
    let describe = |&(cause, total): &(Cause, i64)| match cause {
        Cause::Foe(slot) => format!("{}\u{a0}{total}", name(victim.foe(), slot)),
        Cause::OwnShell(slot) => format!("own {}\u{a0}{total}", name(victim, slot)),
        Cause::Wall => format!("the wall\u{a0}{total}"),
        Cause::Moving => format!("moving\u{a0}{total}"),
    };
    causes.iter().map(describe).collect::<Vec<_>>().join(", ")
}
