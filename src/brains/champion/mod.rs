//! The brain that searches ahead. It tries each of its orders against each of the foe's through the
//! real rules, with dice of its own, and mixes its choices so that no reply does well against it.
//! The more predictable the foe has been, the more it plays to punish that.

mod luck;
mod matrix;
mod reading;
mod search;

use reading::Forecast;
pub use reading::Reading;
pub use search::Plan;
use search::{Budget, Search};

use crate::rules::{FighterId, Order, Roller, Rules, Snapshot};

pub fn choose(
    rules: &Rules,
    battle: &Snapshot,
    id: FighterId,
    reading: &mut Reading,
    dice: &mut Roller,
) -> Order {
    // A classic robot may walk for many rounds before it gains by it.
    let budget =
        Budget { positions: 6000, depth: Some(if rules.arena().is_some() { 4 } else { 10 }) };
    let forecast = reading.forecast(rules, battle, id.foe());
    let plan = Search::new(rules, battle, id, budget, forecast).run(dice);
    let mut left = dice.below(1 << 16) as f32 / 65536.0;
    let picked = plan.mix.iter().find(|(_, share)| {
        left -= share;
        left < 0.0
    });
    picked.unwrap_or(&plan.mix[0]).0
}

/// For the coach. It assumes nothing about the foe, and plays every line to its end, so that its
/// value is a chance to win.
pub fn advise(rules: &Rules, battle: &Snapshot, id: FighterId) -> Plan {
    let budget = Budget { positions: 200_000, depth: None };
    Search::new(rules, battle, id, budget, Forecast::none()).run(&mut Roller::new(0))
}
