//! One round as a game of its own: what each pair of orders is worth, and how both sides should mix.

use super::matrix;
use crate::rules::{Field, FighterId, Order, Rules, Snapshot};

/// A smaller share of a mix is the solver's noise.
const LEAST_SHARE: f32 = 0.02;

/// Of each pair, the thinker's is first and its foe's second.
#[derive(Clone, Debug)]
pub struct Round {
    pub orders: [Vec<Order>; 2],
    /// The thinker's chance to win, a draw counting as half.
    pub payoffs: Vec<Vec<f32>>,
    pub mixes: [Vec<f32>; 2],
}

impl Round {
    pub fn solve(orders: [Vec<Order>; 2], payoffs: Vec<Vec<f32>>) -> Self {
        Self { mixes: matrix::solve(&payoffs).map(without_noise), orders, payoffs }
    }

    /// `battle` waits for `orders`, and `worth` is given it with each pair of them in.
    pub fn tabulate(
        battle: &Snapshot,
        id: FighterId,
        orders: [Vec<Order>; 2],
        mut worth: impl FnMut(&Snapshot) -> f32,
    ) -> Self {
        let mut cell = |own: Order, other: Order| worth(&with_orders(battle, id, [own, other]));
        let row = |&own: &Order| orders[1].iter().map(|&other| cell(own, other)).collect();
        let payoffs = orders[0].iter().map(row).collect();
        Self::solve(orders, payoffs)
    }

    /// The chance to win, when both mix as they should.
    pub fn value(&self) -> f32 {
        matrix::weigh(&matrix::against_each(&self.payoffs, &self.mixes[0]), &self.mixes[1])
    }

    /// How much of its chance each of a side's orders gives away, against the other's mix.
    pub fn costs(&self, side: usize) -> Vec<f32> {
        let worths: Vec<f32> = match side {
            0 => self.payoffs.iter().map(|row| matrix::weigh(row, &self.mixes[1])).collect(),
            _ => matrix::against_each(&self.payoffs, &self.mixes[0])
                .iter()
                .map(|loss| -loss)
                .collect(),
        };
        let best = worths.iter().copied().fold(f32::MIN, f32::max);
        worths.into_iter().map(|worth| best - worth).collect()
    }
}

/// With the first of the `orders` given by `id`, and the second by its foe.
pub fn with_orders(battle: &Snapshot, id: FighterId, mut orders: [Order; 2]) -> Snapshot {
    orders.rotate_left(id.index());
    Snapshot { field: Field { orders: orders.map(Some), ..battle.field }, ..*battle }
}

pub fn without_noise(mut mix: Vec<f32>) -> Vec<f32> {
    let kept: Vec<f32> =
        mix.iter().map(|&share| if share < LEAST_SHARE { 0.0 } else { share }).collect();
    matrix::share_out(&kept, &mut mix);
    mix
}

/// The place of `order` among the [`candidates`], or of the move that comes to the same.
pub fn place_among(orders: &[Order], order: Order) -> Option<usize> {
    let gap = |known: &Order| match (*known, order) {
        (Order::Move(known), Order::Move(metres)) => Some((known - metres).abs()),
        (known, _) => (known == order).then_some(0),
    };
    (0..orders.len())
        .filter_map(|place| Some((gap(&orders[place])?, place)))
        .min()
        .map(|best| best.1)
}

/// Every legal order in the Arena, but for moves that must end where a shorter one does.
pub fn candidates(rules: &Rules, battle: &Snapshot, id: FighterId) -> Vec<Order> {
    let foes_retreat = match battle.field.actor == Some(id) {
        true => 0,
        false => battle.room(id.foe()).min(battle.fighters[id.foe()].stats.speed()),
    };
    let strides = -battle.room(id)..=battle.distance() - 1 + foes_retreat;
    let stride = |order: &Order| match *order {
        Order::Move(metres) => Some(metres * id.forward()),
        _ => None,
    };
    let differs = |order: &Order| stride(order).is_none_or(|metres| strides.contains(&metres));
    let mut orders: Vec<Order> = rules.legal_orders(battle, id).filter(differs).collect();
    // Counted toward the foe, so that both sides break ties alike.
    orders.sort_by_key(stride);
    orders
}
