//! What an Arena position is worth, by the numbers that self-play has taught it.

use std::sync::LazyLock;

use super::{
    fates::Fates,
    matrix,
    net::{Net, Signals, Trace, squash},
    round::{Round, candidates, with_orders},
    sight::{SIGNS, Sight},
};
use crate::rules::{
    FighterId, Order, Outcome, Phase, Rules, Snapshot,
    arena::{Arena, Slot},
};

/// How many of each side's orders are followed through the next round too.
const FINALISTS: usize = 4;

/// Its two answers are the odds of winning if the fighter goes first in the next round, and if second.
pub type Judgement = Net<2>;

pub fn learned() -> &'static Judgement {
    static LEARNED: LazyLock<Judgement> = LazyLock::new(|| {
        Net::unpack(SIGNS, include_bytes!("../../../assets/champion.bin")).expect("a test reads it")
    });
    &LEARNED
}

pub struct Judge<'a> {
    rules: &'a Rules,
    arena: &'a Arena,
    fates: Fates<'a>,
    glance: Glance<'a>,
}

/// Judges a position without looking ahead.
pub struct Glance<'a> {
    net: &'a Judgement,
    sight: Sight<'a>,
    signals: Signals,
    trace: Trace,
}

impl Glance<'_> {
    /// Between rounds: the chance to win if it goes first in the next, and if second.
    pub fn chances(&mut self, battle: &Snapshot) -> [f32; 2] {
        match battle.field.outcome() {
            Some(Outcome::Victory(winner)) => [f32::from(winner == self.sight.id); 2],
            Some(Outcome::Draw(_)) => [0.5; 2],
            None => {
                self.sight.describe(battle, &mut self.signals);
                self.net.answer(self.signals.all(), &mut self.trace).map(squash)
            }
        }
    }

    pub fn chance(&mut self, battle: &Snapshot) -> f32 {
        matrix::weigh(&self.chances(battle), &[self.sight.lead, 1.0 - self.sight.lead])
    }
}

impl<'a> Judge<'a> {
    pub fn new(
        net: &'a Judgement,
        (rules, arena): (&'a Rules, &'a Arena),
        battle: &Snapshot,
        id: FighterId,
    ) -> Self {
        let sight = Sight::new(arena, battle, id);
        let glance = Glance { net, sight, signals: Signals::default(), trace: Trace::default() };
        Self { rules, arena, fates: Fates::new(rules, arena), glance }
    }

    pub fn glance(&mut self) -> &mut Glance<'a> {
        &mut self.glance
    }

    /// The round that waits for orders. What was learned says less of other numbers, so with those
    /// it looks a round further.
    pub fn study(&mut self, battle: &Snapshot) -> Round {
        let id = self.glance.sight.id;
        let mut orders = [id, id.foe()].map(|who| candidates(self.rules, battle, who));
        orders[0].retain(|&order| as_a_walk(self.arena, battle, id, order).is_none());
        let round = Self::tabulate(&self.fates, &mut self.glance, battle, orders);
        if self.glance.sight.is_changed { self.deepen(battle, &round) } else { round }
    }

    /// Every pair of orders, judged by where it leads.
    pub fn round(&mut self, battle: &Snapshot) -> Round {
        let id = self.glance.sight.id;
        let orders = [id, id.foe()].map(|who| candidates(self.rules, battle, who));
        Self::tabulate(&self.fates, &mut self.glance, battle, orders)
    }

    /// The hit points that each of the foe's orders would cost this fighter and the foe at once, as
    /// a foe might reckon them: on average over this fighter's actions.
    pub fn harms(&self, battle: &Snapshot, round: &Round) -> Vec<[f32; 2]> {
        let id = self.glance.sight.id;
        let is_action = |&&order: &&Order| order == Order::Move(0) || Slot::of(order).is_some();
        let harm = |foes: Order, victim: FighterId| -> f32 {
            let left = |battle: &Snapshot| battle.fighters[victim].hit_points.current as f32;
            let after = |&own: &Order| {
                self.fates.average(&with_orders(battle, id, [own, foes]), &mut { left })
            };
            let actions = round.orders[0].iter().filter(is_action);
            left(battle) - actions.clone().map(after).sum::<f32>() / actions.count() as f32
        };
        round.orders[1]
            .iter()
            .map(|&foes| [id, id.foe()].map(|victim| harm(foes, victim)))
            .collect()
    }

    fn tabulate(
        fates: &Fates,
        glance: &mut Glance,
        battle: &Snapshot,
        orders: [Vec<Order>; 2],
    ) -> Round {
        Round::tabulate(battle, glance.sight.id, orders, |ordered| {
            fates.average(ordered, &mut |end| glance.chance(end))
        })
    }

    fn deepen(&mut self, battle: &Snapshot, round: &Round) -> Round {
        let Self { rules, fates, glance, .. } = self;
        let id = glance.sight.id;
        let mut look_ahead = |end: &Snapshot| {
            let (chances, lead) = (glance.chances(end), glance.sight.lead);
            let at_a_glance = matrix::weigh(&chances, &[lead, 1.0 - lead]);
            if end.field.outcome().is_some() {
                return at_a_glance;
            }
            // Only the likelier turn order is searched. It shows how far off the glance was.
            let (mut next, is_second) = (*end, lead < 0.5);
            next.field.round += 1;
            (next.field.phase, next.field.orders) = (Phase::Orders, [None; 2]);
            next.field.actor = Some(if is_second { id.foe() } else { id });
            let orders = [id, id.foe()].map(|who| few(candidates(rules, &next, who)));
            let searched = Self::tabulate(fates, glance, &next, orders).value();
            at_a_glance + searched - chances[usize::from(is_second)]
        };
        Round::tabulate(battle, id, finalists(round), |ordered| {
            fates.average(ordered, &mut look_ahead)
        })
    }
}

/// The walk that does all that `order` would, if it is an attack that cannot hit.
pub fn as_a_walk(arena: &Arena, battle: &Snapshot, id: FighterId, order: Order) -> Option<Order> {
    let (action, stats) = (arena.ordered(id, order)?, battle.fighters[id].stats);
    let cannot_hit = action.is_aimed() && arena.chance(action, stats, battle.distance()) == 0.0;
    let is_a_walk = battle.field.actor == Some(id) && action.run(stats) <= stats.speed();
    (cannot_hit && is_a_walk).then(|| Order::Move(action.run(stats) * id.forward()))
}

/// The actions, the longest move each way, and moves of 2 m, which get out from under a shell.
fn few(orders: Vec<Order>) -> Vec<Order> {
    let first_move = orders.iter().position(|order| matches!(order, Order::Move(_)));
    let is_kept = |&(place, order): &(usize, &Order)| match order {
        Order::Move(metres) => {
            metres.abs() == 2 || Some(place) == first_move || place + 1 == orders.len()
        }
        _ => true,
    };
    orders.iter().enumerate().filter(is_kept).map(|(_, &order)| order).collect()
}

/// Those that each side mixes, then those that come nearest to it.
fn finalists(round: &Round) -> [Vec<Order>; 2] {
    [0, 1].map(|side| {
        let costs = round.costs(side);
        let merit = |place: usize| round.mixes[side][place] - costs[place];
        let mut places: Vec<usize> = (0..costs.len()).collect();
        places.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
        places.into_iter().take(FINALISTS).map(|place| round.orders[side][place]).collect()
    })
}
