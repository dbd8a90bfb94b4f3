//! A yardstick for the champion: the player that once held its title. It tries pairs of orders,
//! lets the quick brains play on from each, and punishes a foe that acts like one of them.

mod luck;
mod reading;
mod search;
mod stand_in;

pub use reading::Reading;
use search::Search;

use crate::rules::{FighterId, Order, Roller, Rules, Snapshot};

pub fn choose(
    rules: &Rules,
    battle: &Snapshot,
    id: FighterId,
    reading: &mut Reading,
    dice: &mut Roller,
) -> Order {
    let forecast = reading.forecast(rules, battle, id.foe());
    Search::new(rules, battle, id, forecast).run(dice)
}
