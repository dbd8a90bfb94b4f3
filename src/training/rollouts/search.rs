//! Tries pairs of orders, and lets the quick brains play on from each.

use super::{luck::Luck, reading::Forecast, stand_in::StandIn};
use crate::{
    brains::{Brain, champion::matrix, play_turn},
    rules::{Discard, FighterId, Order, Outcome, Roller, Rules, Snapshot},
};

/// Each side's orders are whittled down to this many.
const FINALISTS: usize = 3;
/// A smaller share of the mix is the solver's noise.
const LEAST_SHARE: f32 = 0.03;
/// Rounds played in the mind, in all.
const POSITIONS: u32 = 6000;
/// The most rounds in one line of play, after which it is judged by hit points.
const DEPTH: u32 = 4;

pub struct Search<'a> {
    rules: &'a Rules,
    battle: &'a Snapshot,
    id: FighterId,
    forecast: Forecast,
    minds: [Option<StandIn>; 2],
    positions: u32,
    /// Its own, then the foe's.
    orders: [Vec<Order>; 2],
    /// For each pair of those, over all the `trials`.
    totals: Vec<Vec<f32>>,
    trials: f32,
}

impl<'a> Search<'a> {
    /// `battle` waits for orders, and holds none.
    pub fn new(rules: &'a Rules, battle: &'a Snapshot, id: FighterId, forecast: Forecast) -> Self {
        let [own, mut others] = [id, id.foe()].map(|who| candidates(rules, battle, who));
        for &(order, _) in &forecast.orders {
            if !others.contains(&order) {
                others.push(order);
            }
        }
        let mind = |who: FighterId| {
            let brain = if who == id { Brain::Tactician } else { forecast.style };
            Some(StandIn::new(brain, Roller::new(0)))
        };
        Self {
            minds: FighterId::BOTH.map(mind),
            positions: 0,
            totals: vec![vec![0.0; others.len()]; own.len()],
            trials: 0.0,
            orders: [own, others],
            rules,
            battle,
            id,
            forecast,
        }
    }

    pub fn run(mut self, dice: &mut Roller) -> Order {
        // The field narrows evenly over the first half of the budget.
        let cuts = self.orders[0].len().max(self.orders[1].len()).saturating_sub(FINALISTS) as u32;
        for cut in 1..=cuts {
            self.try_until(POSITIONS / 2 * cut / cuts, dice);
            self.drop_the_worst();
        }
        self.try_until(POSITIONS, dice);
        self.pick(dice)
    }

    fn try_until(&mut self, positions: u32, dice: &mut Roller) {
        while self.positions < positions {
            let (luck, whims) = (Luck::new(dice), [dice.fork(), dice.fork()]);
            for own in 0..self.orders[0].len() {
                for other in 0..self.orders[1].len() {
                    self.totals[own][other] += self.play_out(
                        [self.orders[0][own], self.orders[1][other]],
                        luck.clone(),
                        &whims,
                    );
                }
            }
            self.trials += 1.0;
        }
    }

    fn play_out(&mut self, orders: [Order; 2], mut luck: Luck, whims: &[Roller; 2]) -> f32 {
        let (mut battle, mut events) = (*self.battle, Discard);
        for ((who, order), whims) in [self.id, self.id.foe()].into_iter().zip(orders).zip(whims) {
            battle.field.orders[who] = Some(order);
            if let Some(mind) = &mut self.minds[who] {
                mind.dice = whims.clone();
            }
        }
        let mut table = battle.table(&mut luck, &mut events);
        for _ in 0..DEPTH {
            play_turn(self.rules, &mut self.minds, &mut table);
            table.dice.next_round();
            self.positions += 1;
            match table.field.outcome() {
                Some(Outcome::Victory(winner)) => return f32::from(winner == self.id),
                Some(Outcome::Draw(_)) => return 0.5,
                None => {}
            }
        }
        let [own, other] =
            [self.id, self.id.foe()].map(|who| battle.fighters[who].hit_points.current as f32);
        own / (own + other)
    }

    /// The mean result of each pair of orders, if the foe gives its own only when it is not doing
    /// as forecast.
    fn payoffs(&self) -> Vec<Vec<f32>> {
        let chances: Vec<f32> =
            self.orders[1].iter().map(|&order| self.forecast.chance(order)).collect();
        let free = 1.0 - chances.iter().sum::<f32>();
        let blend = |row: &Vec<f32>| {
            let as_forecast = matrix::weigh(row, &chances);
            row.iter().map(|total| (as_forecast + free * total) / self.trials).collect()
        };
        self.totals.iter().map(blend).collect()
    }

    fn drop_the_worst(&mut self) {
        let payoffs = self.payoffs();
        // An order that answers what the other side seldom does still has some worth.
        let [own, others] = matrix::solve(&payoffs).map(|mix| {
            mix.iter().map(|share| share + 0.3 / mix.len() as f32).collect::<Vec<f32>>()
        });
        let gains = |row: usize| matrix::weigh(&payoffs[row], &others);
        let losses = |column: usize| {
            payoffs.iter().zip(&own).map(|(row, share)| share * row[column]).sum::<f32>()
        };

        let unforeseen =
            (0..others.len()).filter(|&column| self.forecast.chance(self.orders[1][column]) == 0.0);
        if let Some(column) = unforeseen.max_by(|&a, &b| losses(a).total_cmp(&losses(b)))
            && others.len() > FINALISTS
        {
            self.orders[1].remove(column);
            self.totals.iter_mut().for_each(|row| _ = row.remove(column));
        }
        if let Some(row) = (0..own.len()).rev().min_by(|&a, &b| gains(a).total_cmp(&gains(b)))
            && own.len() > FINALISTS
        {
            self.orders[0].remove(row);
            self.totals.remove(row);
        }
    }

    fn pick(&self, dice: &mut Roller) -> Order {
        let [own, _] = matrix::solve(&self.payoffs());
        let mix = self.orders[0].iter().copied().zip(own);
        let mut mix: Vec<(Order, f32)> = mix.filter(|&(_, share)| share >= LEAST_SHARE).collect();
        mix.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (orders, shares): (Vec<Order>, Vec<f32>) = mix.into_iter().unzip();
        orders[matrix::draw(&shares, dice)]
    }
}

/// Every action, and a few lengths of move each way.
fn candidates(rules: &Rules, battle: &Snapshot, id: FighterId) -> Vec<Order> {
    let speed = battle.fighters[id].stats.speed();
    let worth_trying = |order: &Order| match *order {
        Order::Move(metres) => {
            battle.may_move(id, metres) && [2, speed / 2 + 1, speed].contains(&metres.abs())
        }
        _ => true,
    };
    let mut orders: Vec<Order> = rules.legal_orders(battle, id).filter(worth_trying).collect();
    // Toward the foe first, so that both sides break ties alike.
    orders.sort_by_key(|order| {
        if let Order::Move(metres) = order { -metres * id.forward() } else { i32::MIN }
    });
    orders
}
