//! ROBOWAR: two robots on a 20 m line.

use super::{
    Die, Event, Fighter, FighterId, HitPoints, Order, Position, Rolls, Sink, Stats, Table,
};

/// One point of energy. As the least common multiple of 1 to 19, it makes every division exact.
pub const UNIT: i64 = 232_792_560;
pub const MISSILE_DIE: Die = Die::D10;
pub const STALEMATE_ROUNDS: u32 = 10;
pub const ROUND_LIMIT: u32 = 200;
pub const LONGEST_RANGE: i32 = Position::FIRST.distance_to(Position::LAST);
const STARTING_ENERGY: i64 = 100 * UNIT;
const FULL_MOVE_COST: i64 = 5;

/// `UNIT / n`, worked out once: a division takes as long as the rest of a round.
const FRACTIONS: [i64; 20] = {
    let (mut fractions, mut n) = ([0; 20], 1);
    while n < fractions.len() {
        (fractions[n], n) = (UNIT / n as i64, n + 1);
    }
    fractions
};

pub fn fighters(builds: [Stats; 2]) -> [Fighter; 2] {
    FighterId::BOTH.map(|id| Fighter {
        hit_points: HitPoints::full(STARTING_ENERGY),
        stats: builds[id],
        position: Position::from_end(id, 0),
    })
}

/// An amount in points of energy, for display and estimates.
pub fn energy(amount: i64) -> f64 {
    amount as f64 / UNIT as f64
}

/// `roll * attack / distance`: a missile's force before the shield.
#[inline]
pub fn force(roll: u32, firer: Stats, distance: i32) -> i64 {
    i64::from(roll) * i64::from(firer.attack()) * FRACTIONS[distance as usize]
}

/// `defense * distance / 10`: what the target's shield stops.
#[inline]
pub fn shielding(target: Stats, distance: i32) -> i64 {
    i64::from(target.defense() * distance) * (UNIT / 10)
}

#[inline]
pub fn damage(roll: u32, firer: Stats, target: Stats, distance: i32) -> i64 {
    (force(roll, firer, distance) - shielding(target, distance)).max(0)
}

#[inline]
pub fn highest_damage(firer: Stats, target: Stats, distance: i32) -> i64 {
    damage(MISSILE_DIE.sides(), firer, target, distance)
}

/// In points of energy.
pub fn mean_damage(firer: Stats, target: Stats, distance: i32) -> f64 {
    let faces = 1..=MISSILE_DIE.sides();
    energy(faces.map(|roll| damage(roll, firer, target, distance)).sum())
        / f64::from(MISSILE_DIE.sides())
}

/// Whether even a 10 from either robot would do nothing.
#[inline]
pub fn harmless([left, right]: [Stats; 2], distance: i32) -> bool {
    highest_damage(left, right, distance) == 0 && highest_damage(right, left, distance) == 0
}

#[inline]
pub fn move_cost(stats: Stats, metres: i32) -> i64 {
    i64::from(metres.abs()) * FULL_MOVE_COST * FRACTIONS[stats.speed() as usize]
}

/// Where two robots end up when they step together, a metre at a time.
pub fn walk(mut places: [Position; 2], mut metres: [i32; 2]) -> [Position; 2] {
    while metres != [0, 0] {
        let mut next =
            FighterId::BOTH.map(|id| places[id].step(metres[id].signum()).unwrap_or(places[id]));
        let collide = next[FighterId::LEFT] >= next[FighterId::RIGHT];
        for id in FighterId::BOTH {
            if collide && metres[id].signum() == id.forward() {
                next[id] = places[id];
            }
            let missed = next[id] == places[id];
            metres[id] = if missed { 0 } else { metres[id] - metres[id].signum() };
        }
        places = next;
    }
    places
}

#[inline(always)]
pub(super) fn settle_moves(table: &mut Table<impl Rolls, impl Sink>) {
    let metres = |who: FighterId| match table.field.orders[who] {
        Some(Order::Move(metres)) => Some(metres),
        _ => None,
    };
    let moves = [metres(FighterId::LEFT), metres(FighterId::RIGHT)];
    let before = table.each(|robot| *robot.position);
    let after = match moves {
        [None, None] => before,
        [left, right] => walk(before, [left.unwrap_or(0), right.unwrap_or(0)]),
    };
    for actor in FighterId::BOTH {
        let Some(ordered) = moves[actor] else { continue };
        let (robot, from, to) = (&mut table.fighters[actor], before[actor], after[actor]);
        let cost = move_cost(*robot.stats, from.distance_to(to));
        *robot.position = to;
        robot.hit_points.lose(cost);
        table.events.emit(Event::Moved {
            actor,
            ordered,
            from,
            to,
            cost,
            actor_left: *robot.hit_points,
        });
    }
    let builds = table.each(|robot| *robot.stats);
    let quiet = before == after && harmless(builds, table.distance());
    table.field.quiet_rounds = if quiet { table.field.quiet_rounds + 1 } else { 0 };
}

/// Both missiles are in the air together, so the second lands even if the first kills.
#[inline(always)]
pub(super) fn land_missiles(table: &mut Table<impl Rolls, impl Sink>) {
    let distance = table.distance();
    for actor in FighterId::BOTH {
        if table.field.orders[actor] == Some(Order::Fire) {
            let target = actor.foe();
            let roll = table.dice.roll(MISSILE_DIE);
            let damage =
                damage(roll, *table.fighters[actor].stats, *table.fighters[target].stats, distance);
            let hit_points = &mut *table.fighters[target].hit_points;
            hit_points.lose(damage);
            table.events.emit(Event::Fired {
                actor,
                target,
                roll,
                distance,
                damage,
                target_left: *hit_points,
            });
        }
    }
}

#[cfg(test)]
mod tests;
