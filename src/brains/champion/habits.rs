//! What the foe likes to do, judged only by the orders that it has been seen to give. Playing to
//! punish a habit is a risk, so it stakes little more than the foe's mistakes have given away.

use std::array;

use serde::{Deserialize, Serialize};

use super::{
    matrix,
    net::exp,
    round::{Round, place_among, without_noise},
};
use crate::rules::{
    FighterId, Order, Snapshot,
    arena::{ACTIONS, Slot},
};

/// The actions, then a retreat, a hold and an advance.
pub const KINDS: usize = ACTIONS + 3;
/// What may draw a player to an order: its kind, its soundness, the harm that it does at once, and
/// the harm that it avoids.
const LURES: usize = KINDS + 3;
/// How far it may count on its forecast, the boldest first. The last only settles near ties.
const TRUSTS: [f32; 4] = [0.9, 0.65, 0.35, 0.05];
/// How much a stranger is drawn by the last three lures. Most players overrate a blow.
const INSTINCTS: [f32; 3] = [2.0, 4.0, 1.0];
/// How far one surprise shifts its view of the foe.
const LEARNING: f32 = 1.3;
/// In chance to win: the most that it may lose, over a whole battle, beyond the foe's gifts.
const ALLOWANCE: f32 = 0.04;
/// The share of all that which one round may stake.
const STAKE: f32 = 0.7;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Habits {
    /// How much more each lure draws this foe than it draws a stranger.
    tastes: [f32; LURES],
    /// In chance to win, over the whole battle, less what has been staked and lost.
    gifts: f32,
    /// The foe's choices in the last round, and what each would teach and give away.
    choices: Vec<Order>,
    lessons: Vec<([f32; LURES], f32)>,
}

pub fn kind(order: Order, who: FighterId) -> usize {
    match order {
        Order::Move(metres) => ACTIONS + (1 + metres.signum() * who.forward()) as usize,
        _ => Slot::of(order).map_or(0, Slot::index),
    }
}

impl Habits {
    /// To be asked once a round. `harms` are what each of the foe's orders would deal and take at once.
    pub fn mix(
        &mut self,
        round: &Round,
        harms: &[[f32; 2]],
        battle: &Snapshot,
        foe: FighterId,
    ) -> Vec<f32> {
        let seen = battle.field.last_orders[foe].and_then(|seen| place_among(&self.choices, seen));
        if let Some((surprises, gift)) = seen.map(|place| self.lessons[place]) {
            self.tastes = array::from_fn(|lure| self.tastes[lure] + LEARNING * surprises[lure]);
            self.gifts += gift;
        }
        let lures = lures(round, harms, foe);
        let (value, forecast) = (round.value(), self.forecast(&lures));
        let gifts = |mix: &[f32]| {
            matrix::against_each(&round.payoffs, mix).into_iter().map(|score| score - value)
        };
        let bent = |trust: f32| {
            let blend = |row: &Vec<f32>| {
                let as_forecast = trust * matrix::weigh(row, &forecast);
                row.iter().map(|payoff| as_forecast + (1.0 - trust) * payoff).collect()
            };
            let [own, _] = matrix::solve(&round.payoffs.iter().map(blend).collect::<Vec<_>>());
            without_noise(own)
        };
        let stake = (STAKE * (self.gifts + ALLOWANCE)).max(0.001);
        let is_safe = |mix: &Vec<f32>| gifts(mix).all(|gift| gift >= -stake);
        let mix = TRUSTS.into_iter().map(bent).find(is_safe).unwrap_or(round.mixes[0].clone());

        let expected = matrix::against_each(&lures, &forecast);
        let surprises = lures.iter().map(|own| array::from_fn(|lure| own[lure] - expected[lure]));
        (self.choices, self.lessons) =
            (round.orders[1].clone(), surprises.zip(gifts(&mix)).collect());
        mix
    }

    /// The chance of each of the foe's orders. Like moves share their kind's.
    fn forecast(&self, lures: &[Vec<f32>]) -> Vec<f32> {
        let alike = matrix::against_each(lures, &vec![1.0; lures.len()]);
        let appeal = |own: &Vec<f32>| {
            let draw = matrix::weigh(own, &self.tastes) + matrix::weigh(&own[KINDS..], &INSTINCTS);
            exp(draw) / matrix::weigh(&own[..KINDS], &alike)
        };
        let mut chances = vec![0.0; lures.len()];
        matrix::share_out(&lures.iter().map(appeal).collect::<Vec<_>>(), &mut chances);
        chances
    }
}

/// Of each of the foe's orders, each from -1 to 1.
fn lures(round: &Round, harms: &[[f32; 2]], foe: FighterId) -> Vec<Vec<f32>> {
    let (costs, most) = (round.costs(1), harms.iter().flatten().copied().fold(1.0, f32::max));
    let worst = costs.iter().copied().fold(0.001, f32::max);
    let of = |((&order, cost), [dealt, taken]): ((&Order, f32), &[f32; 2])| {
        let kinds = (0..KINDS).map(|other| f32::from(other == kind(order, foe)));
        kinds.chain([-cost / worst, dealt / most, -taken / most]).collect()
    };
    round.orders[1].iter().zip(costs).zip(harms).map(of).collect()
}
