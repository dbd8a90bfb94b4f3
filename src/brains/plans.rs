//! The classic brains that have a plan. Their floats are only added, multiplied and divided, which
//! gives the same answers on every platform.

use std::array;

use serde::{Deserialize, Serialize};

use super::Brain;
use crate::rules::{Fighter, FighterId, Order, Position, robowar};

const RANGES: usize = robowar::LONGEST_RANGE as usize + 1;
const POINT_BLANK: i32 = 2;
/// A range this close to the best is kept, since a round spent moving is a missile not fired.
const GOOD_ENOUGH: f64 = 0.85;

/// The average damage that a robot deals and takes, by range.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ranges {
    dealt: [f64; RANGES],
    taken: [f64; RANGES],
}

impl Ranges {
    pub fn new(id: FighterId, fighters: [Fighter; 2]) -> Self {
        let [dealt, taken] = [id, id.foe()].map(|firer| {
            array::from_fn(|range| {
                robowar::mean_damage(
                    fighters[firer].stats,
                    fighters[firer.foe()].stats,
                    range.max(1) as i32,
                )
            })
        });
        Self { dealt, taken }
    }
}

/// The battle as one robot sees it.
pub struct View<'a> {
    ranges: &'a Ranges,
    forward: i32,
    me: Fighter,
    foe: Fighter,
    distance: i32,
}

impl<'a> View<'a> {
    pub fn new(id: FighterId, fighters: [Fighter; 2], ranges: &'a Ranges) -> Self {
        let (me, foe) = (fighters[id], fighters[id.foe()]);
        Self {
            ranges,
            forward: id.forward(),
            me,
            foe,
            distance: me.position.distance_to(foe.position),
        }
    }

    pub fn order(&self, brain: Brain) -> Order {
        match brain {
            // With no speed, every plan comes to this.
            _ if self.me.stats.speed() == 0 => Order::Fire,
            Brain::Rusher => self.rush(),
            Brain::Ranger => self.keep_range(),
            Brain::Tactician => self.weigh_moves(),
            _ => Order::Fire,
        }
    }

    fn rush(&self) -> Order {
        self.head_for(self.distance.min(POINT_BLANK))
    }

    fn keep_range(&self) -> Order {
        // The added point stops a safe range at which it does next to nothing from looking best.
        let favour = |range: i32| self.dealt(range) / (self.taken(range) + 1.0);
        let best = self.best_range(favour);
        let good_enough = favour(self.distance) >= GOOD_ENOUGH * favour(best);
        let safer_here = self.taken(self.distance) == 0.0 && self.dealt(best) < self.taken(best);
        self.head_for(if good_enough || safer_here { self.distance } else { best })
    }

    fn weigh_moves(&self) -> Order {
        self.head_for(self.best_range(|range| self.prospects_at(range)))
    }

    /// The share of the foe's energy that it would drain before it died or time ran out, by
    /// travelling to `range` under fire and shooting it out there. Above 1 is a win.
    fn prospects_at(&self, range: i32) -> f64 {
        let mut energy = robowar::energy(self.me.hit_points.current);
        let mut distance = self.distance;
        while distance != range {
            let stride = self.stride(distance, range);
            distance -= stride;
            energy -=
                robowar::energy(robowar::move_cost(self.me.stats, stride)) + self.taken(distance);
        }
        // Half the round limit: a win that takes longer than that is too slow to count on.
        let horizon = f64::from(robowar::ROUND_LIMIT / 2);
        let rounds = if energy > 0.0 { (energy / self.taken(range)).min(horizon) } else { 0.0 };
        rounds * self.dealt(range) / robowar::energy(self.foe.hit_points.current)
    }

    /// The highest-scoring range that it could walk to. It stays put unless another is better.
    fn best_range(&self, score: impl Fn(i32) -> f64) -> i32 {
        let wall = if self.forward > 0 { Position::FIRST } else { Position::LAST };
        let ranges = 1..=wall.distance_to(self.foe.position);
        let scored = ranges.map(|range| (range, score(range)));
        scored
            .fold(
                (self.distance, score(self.distance)),
                |best, next| if next.1 > best.1 { next } else { best },
            )
            .0
    }

    /// Fires once it is there, or if the move would be its death.
    fn head_for(&self, range: i32) -> Order {
        let stride = self.stride(self.distance, range);
        if stride == 0 || robowar::move_cost(self.me.stats, stride) >= self.me.hit_points.current {
            Order::Fire
        } else {
            Order::Move(stride * self.forward)
        }
    }

    /// One round's metres toward the foe; negative is away.
    fn stride(&self, from: i32, to: i32) -> i32 {
        (from - to).clamp(-self.me.stats.speed(), self.me.stats.speed())
    }

    fn dealt(&self, range: i32) -> f64 {
        self.ranges.dealt[range as usize]
    }

    fn taken(&self, range: i32) -> f64 {
        self.ranges.taken[range as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn left_view(builds: [&str; 2], places: [i32; 2]) -> View<'static> {
        let mut fighters = robowar::fighters(builds.map(|build| build.parse().unwrap()));
        for id in FighterId::BOTH {
            fighters[id].position = Position(places[id]);
        }
        View::new(
            FighterId::LEFT,
            fighters,
            Box::leak(Box::new(Ranges::new(FighterId::LEFT, fighters))),
        )
    }

    #[test]
    fn the_rusher_closes_and_then_fires() {
        assert_eq!(left_view(["5/2/3", "8/1/1"], [0, 19]).rush(), Order::Move(3));
        assert_eq!(left_view(["5/2/3", "8/1/1"], [16, 19]).rush(), Order::Move(1));
        assert_eq!(left_view(["5/2/3", "8/1/1"], [17, 19]).rush(), Order::Fire);
    }

    #[test]
    fn no_plan_walks_itself_to_death() {
        let mut view = left_view(["5/2/3", "8/1/1"], [0, 19]);
        view.me.hit_points.current = robowar::UNIT;
        assert_eq!([view.rush(), view.keep_range(), view.weigh_moves()], [Order::Fire; 3]);
    }

    #[test]
    fn an_armoured_ranger_backs_away_from_a_bigger_gun() {
        assert_eq!(left_view(["4/4/2", "8/0/2"], [10, 12]).keep_range(), Order::Move(-2));
    }

    #[test]
    fn a_ranger_out_of_harms_way_does_not_walk_into_a_losing_trade() {
        assert_eq!(left_view(["3/5/2", "3/7/0"], [0, 19]).keep_range(), Order::Fire);
    }

    #[test]
    fn the_tactician_advances_only_when_it_pays() {
        assert_eq!(left_view(["5/2/3", "1/9/0"], [0, 19]).weigh_moves(), Order::Move(3));
        assert_eq!(left_view(["8/1/1", "10/0/0"], [0, 19]).weigh_moves(), Order::Fire);
    }
}
