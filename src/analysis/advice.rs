//! What the Arena's coach says of a round: the champion's mix, with a reason for each order in it.

use serde::{Deserialize, Serialize};

use crate::{
    brains::champion::{self, Round},
    content::{Narrator, reason},
    rules::{FighterId, Order, Snapshot},
};

/// Rarer orders are left out, and their share goes to the rest.
const LEAST_SHARE: f32 = 0.06;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// To win, if both sides play as the champion does from here. A draw counts as half.
    pub chance: f32,
    /// The likeliest first. There is at least one.
    pub tips: Vec<Tip>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tip {
    pub order: Order,
    pub name: String,
    /// How often to give it. The shares add up to 100.
    pub percent: u32,
    pub reason: String,
}

impl Advice {
    /// `None` outside the Arena.
    pub fn ask(narrator: &Narrator, battle: &Snapshot, id: FighterId) -> Option<Self> {
        Some(Self::of(&champion::study(&narrator.rules, battle, id)?, narrator, battle, id))
    }

    pub fn of(round: &Round, narrator: &Narrator, battle: &Snapshot, id: FighterId) -> Self {
        let mut mix: Vec<(Order, f32)> =
            round.orders[0].iter().copied().zip(round.mixes[0].iter().copied()).collect();
        mix.sort_by(|a, b| b.1.total_cmp(&a.1));
        mix.truncate(mix.partition_point(|&(_, share)| share >= LEAST_SHARE).max(1));
        let total: f32 = mix.iter().map(|(_, share)| share).sum();
        let tip = |&(order, share): &(Order, f32)| Tip {
            order,
            name: narrator.order(id, order),
            percent: 5 * (20.0 * share / total) as u32,
            reason: reason(narrator, battle, id, order),
        };
        let mut tips: Vec<Tip> = mix.iter().map(tip).collect();
        let spare = 100 - tips.iter().map(|tip| tip.percent).sum::<u32>();
        tips.iter_mut().take(spare as usize / 5).for_each(|tip| tip.percent += 5);
        Self { chance: round.value().clamp(0.0, 1.0), tips }
    }

    /// Such as "Ram 60%, Missile 40%".
    pub fn mix_text(&self) -> String {
        let shares = self.tips.iter().map(|tip| format!("{}\u{a0}{}%", tip.name, tip.percent));
        shares.collect::<Vec<_>>().join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{battle::Setup, replay::tests::record, rules::Ruleset};

    #[test]
    fn every_mix_adds_up_and_an_attack_that_cannot_hit_says_why_it_is_advised() {
        let mut out_of_reach = 0;
        for (seed, robots) in (0..).zip([
            ["random:4/3/3@warrior", "random:6/1/3"],
            ["random:1/4/5", "random:3/4/3@mugwump"],
            ["random:5/5/0@mugwump", "random:0/2/8@warrior"],
        ]) {
            let replay = record(&Setup::of_robots(Ruleset::Arena, robots), seed);
            let narrator = replay.narrator();
            for (battle, _) in replay.choices() {
                for id in FighterId::BOTH {
                    let Advice { tips, .. } = Advice::ask(&narrator, &battle, id).unwrap();
                    assert_eq!(tips.iter().map(|tip| tip.percent).sum::<u32>(), 100, "{tips:?}");
                    for tip in tips {
                        let (arena, stats) = (narrator.arena(), battle.fighters[id].stats);
                        let cannot_hit = arena.ordered(id, tip.order).is_some_and(|action| {
                            action.is_aimed()
                                && arena.chance(action, stats, battle.distance()) == 0.0
                        });
                        assert_eq!(
                            tip.reason.starts_with("It can't hit from here"),
                            cannot_hit,
                            "{tip:?}"
                        );
                        out_of_reach += u32::from(cannot_hit);
                    }
                }
            }
        }
        assert!(out_of_reach > 0);
    }
}
