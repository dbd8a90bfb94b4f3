//! What the foe will do next, judged only by the orders that it has been seen to give.

use super::stand_in::StandIn;
use crate::{
    brains::Brain,
    rules::{FighterId, Order, Roller, Rules, Snapshot},
};

const STYLES: [Brain; 4] = [Brain::Tactician, Brain::Rusher, Brain::Ranger, Brain::Turret];
/// How many times each style is asked what it would do.
const SAMPLES: usize = 8;
/// The chance of any one order from a foe that has no known style.
const BY_CHANCE: f32 = 0.2;
/// A foe may change its ways, so every belief slips this far back toward even each round.
const FORGETTING: f32 = 0.05;
/// However well it has read the foe, it keeps something back against a surprise.
const MOST_TRUST: f32 = 0.9;

pub struct Reading {
    styles: [Style; STYLES.len()],
    /// The belief that the foe has none of them.
    stranger: f32,
}

struct Style {
    mind: StandIn,
    belief: f32,
    /// What it would have ordered last round.
    orders: [Order; SAMPLES],
}

pub struct Forecast {
    /// The chance of each order. What is left over, the foe is assumed to use as well as it can.
    pub orders: Vec<(Order, f32)>,
    pub style: Brain,
}

impl Forecast {
    pub fn chance(&self, order: Order) -> f32 {
        self.orders.iter().filter(|(other, _)| *other == order).map(|(_, chance)| chance).sum()
    }
}

impl Reading {
    const EVEN: f32 = 1.0 / (STYLES.len() + 1) as f32;

    pub fn new(dice: &mut Roller) -> Self {
        let style = |brain: Brain| Style {
            mind: StandIn::new(brain, dice.fork()),
            belief: Self::EVEN,
            orders: [Order::Fire; SAMPLES],
        };
        Self { styles: STYLES.map(style), stranger: Self::EVEN }
    }

    /// To be asked once a round.
    pub fn forecast(&mut self, rules: &Rules, battle: &Snapshot, foe: FighterId) -> Forecast {
        if let Some(seen) = battle.field.last_orders[foe] {
            self.learn(seen);
        }
        let mut orders: Vec<(Order, f32)> = Vec::new();
        for style in &mut self.styles {
            style.orders = style.orders.map(|_| style.mind.choose(foe, rules, battle));
            for order in style.orders {
                let chance = MOST_TRUST * style.belief / SAMPLES as f32;
                match orders.iter_mut().find(|(known, _)| *known == order) {
                    Some((_, total)) => *total += chance,
                    None => orders.push((order, chance)),
                }
            }
        }
        orders.retain(|&(_, chance)| chance > FORGETTING);
        let likeliest = (0..STYLES.len())
            .rev()
            .max_by(|&a, &b| self.styles[a].belief.total_cmp(&self.styles[b].belief));
        Forecast { orders, style: STYLES[likeliest.unwrap_or(0)] }
    }

    /// By Bayes's rule.
    fn learn(&mut self, seen: Order) {
        self.stranger *= BY_CHANCE;
        for style in &mut self.styles {
            let times = style.orders.iter().filter(|&&order| order == seen).count();
            style.belief *= (times as f32 + BY_CHANCE) / (SAMPLES + 1) as f32;
        }
        let total = self.stranger + self.styles.iter().map(|style| style.belief).sum::<f32>();
        for belief in
            self.styles.iter_mut().map(|style| &mut style.belief).chain([&mut self.stranger])
        {
            *belief = (1.0 - FORGETTING) * *belief / total + FORGETTING * Self::EVEN;
        }
    }
}
