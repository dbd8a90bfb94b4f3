//! Under the classic rules a move costs energy and a missile, so it must be part of a plan: to walk
//! to some place, and shoot it out from there. Each robot's plans are tried against the other's.

use std::array;

use super::{matrix, net::squash, round::Round};
use crate::rules::{
    Fighter, FighterId, Order, Position, Roller, Snapshot, Stats,
    robowar::{self, MISSILE_DIE, ROUND_LIMIT},
};

/// The worth of a point of energy for its own sake, so that a sure result is not played carelessly.
const THRIFT: f32 = 0.0002;
/// The least gain in its chance to win for which it moves.
const HASTE: f32 = 0.01;
/// Makes the logistic curve fit the normal one.
const NORMAL: f32 = 1.7;
/// In rounds: longer than any battle.
const NEVER: f32 = 1000.0;

/// An amount that the dice decide.
#[derive(Clone, Copy, Default)]
struct Spread {
    mean: f32,
    variance: f32,
}

/// The battle as it is expected to be.
#[derive(Clone, Copy)]
struct Outlook {
    places: [Position; 2],
    energies: [Spread; 2],
    rounds_left: f32,
}

struct Planner {
    id: FighterId,
    builds: [Stats; 2],
    /// The damage that a missile does to each robot, by range.
    hits: [[Spread; Position::COUNT]; 2],
}

pub fn choose(battle: &Snapshot, id: FighterId, dice: &mut Roller) -> Order {
    let builds = battle.fighters.map(|robot| robot.stats);
    let hits = FighterId::BOTH.map(|target| array::from_fn(|range| hit(builds, target, range)));
    let planner = Planner { id, builds, hits };
    let energy = |robot: Fighter| robowar::energy(robot.hit_points.current) as f32;
    let now = Outlook {
        places: battle.places(),
        energies: battle.fighters.map(|robot| Spread { mean: energy(robot), variance: 0.0 }),
        rounds_left: (ROUND_LIMIT + 1 - battle.field.round) as f32,
    };
    let plans = planner.plans(now);
    let metres = match plans.orders[0][matrix::draw(&plans.mixes[0], dice)] {
        Order::Move(metres) if metres != 0 => metres,
        _ => return Order::Fire,
    };
    // No plan waits to see what the foe does, so a step must also beat firing now and planning again.
    let foes = match battle.field.last_orders[id.foe()] {
        Some(Order::Move(metres)) => metres,
        _ => 0,
    };
    let after = |own: i32| planner.plans(planner.step(now, planner.by_side([own, foes]))).value();
    // Against a foe that stands still, it could put off every step for ever.
    let standing = if foes == 0 { after(0).min(planner.worth(now, now.places)) } else { after(0) };
    if after(metres) > standing + HASTE { Order::Move(metres) } else { Order::Fire }
}

fn hit(builds: [Stats; 2], target: FighterId, range: usize) -> Spread {
    let (firer, target, range) = (builds[target.foe()], builds[target], range.max(1) as i32);
    let damages = (1..=MISSILE_DIE.sides()).map(|roll| robowar::damage(roll, firer, target, range));
    let mean = robowar::mean_damage(firer, target, range) as f32;
    let gaps = damages.map(|damage| robowar::energy(damage) as f32 - mean);
    Spread { mean, variance: gaps.map(|gap| gap * gap).sum::<f32>() / MISSILE_DIE.sides() as f32 }
}

impl Planner {
    /// From its own and its foe's, to the left's and the right's.
    fn by_side<T>(&self, mut pair: [T; 2]) -> [T; 2] {
        pair.rotate_left(self.id.index());
        pair
    }

    /// Its orders are the first steps of the plans, so one order may stand in it several times.
    fn plans(&self, now: Outlook) -> Round {
        let sides = [self.id, self.id.foe()];
        let [own, others] = sides.map(|who| self.goals(now, who));
        let row = |&goal: &Position| {
            others.iter().map(|&other| self.worth(now, self.by_side([goal, other]))).collect()
        };
        let payoffs = own.iter().map(row).collect();
        let orders = [(sides[0], own), (sides[1], others)].map(|(who, goals)| {
            goals.into_iter().map(|goal| Order::Move(self.stride(now, who, goal))).collect()
        });
        Round::solve(orders, payoffs)
    }

    /// Every place on its own side of the foe, from its end of the line.
    fn goals(&self, now: Outlook, who: FighterId) -> Vec<Position> {
        let places = (0..).map(|metres| Position::from_end(who, metres));
        let is_reachable =
            |&place: &Position| self.builds[who].speed() > 0 || place == now.places[who];
        places.take_while(|&place| place != now.places[who.foe()]).filter(is_reachable).collect()
    }

    fn stride(&self, now: Outlook, who: FighterId, goal: Position) -> i32 {
        (goal.0 - now.places[who].0).clamp(-self.builds[who].speed(), self.builds[who].speed())
    }

    /// One round, in which whoever goes 0 `metres` fires.
    fn step(&self, now: Outlook, metres: [i32; 2]) -> Outlook {
        let (places, mut energies) = (robowar::walk(now.places, metres), now.energies);
        for who in FighterId::BOTH {
            let cost =
                robowar::move_cost(self.builds[who], now.places[who].distance_to(places[who]));
            energies[who].mean -= robowar::energy(cost) as f32;
            if metres[who.foe()] == 0 {
                let hit = self.hits[who][places[0].distance_to(places[1]) as usize];
                energies[who].mean -= hit.mean;
                energies[who].variance += hit.variance;
            }
        }
        Outlook { places, energies, rounds_left: now.rounds_left - 1.0 }
    }

    /// The chance to win, if each heads for its goal and stops where it is blocked.
    fn worth(&self, mut now: Outlook, mut goals: [Position; 2]) -> f32 {
        while now.places != goals && now.energies.iter().all(|energy| energy.mean > 0.0) {
            let metres = FighterId::BOTH.map(|who| self.stride(now, who, goals[who]));
            let next = self.step(now, metres);
            for who in FighterId::BOTH {
                if next.places[who].0 != now.places[who].0 + metres[who] {
                    goals[who] = next.places[who];
                }
            }
            now = next;
        }

        let (range, sides) = (now.places[0].distance_to(now.places[1]), [self.id, self.id.foe()]);
        let [own, other] = sides.map(|who| life(now.energies[who], self.hits[who][range as usize]));
        let outlasts = chance_above(own.mean - other.mean, own.variance + other.variance);
        let falls = |life: Spread| chance_above(now.rounds_left - life.mean, life.variance);
        let lead = now.energies[sides[0]].mean - now.energies[sides[1]].mean;
        (1.0 + outlasts * falls(other) - (1.0 - outlasts) * falls(own)) / 2.0 + THRIFT * lead
    }
}

/// How many rounds that `energy` lasts under fire. A death comes only at a round's end, which blurs it.
fn life(energy: Spread, hit: Spread) -> Spread {
    let blur = 1.0 / 12.0;
    match energy.mean {
        ..=0.0 if hit.mean == 0.0 => Spread { mean: 0.0, variance: blur },
        left if left >= NEVER * hit.mean => Spread { mean: NEVER, variance: blur },
        left => {
            let mean = left / hit.mean;
            let variance = (energy.variance + mean.max(0.0) * hit.variance) / (hit.mean * hit.mean);
            Spread { mean, variance: variance + blur }
        }
    }
}

/// That a normal amount is above 0.
fn chance_above(mean: f32, variance: f32) -> f32 {
    squash(NORMAL * mean / variance.sqrt())
}
