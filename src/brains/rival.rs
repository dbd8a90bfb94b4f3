//! A rival of the Gauntlet: the champion, with habits that it is slow to give up.

use super::champion::{self, Habits, matrix, round::place_among};
use crate::{
    content::{Habit, Rival},
    rules::{
        FighterId, Order, Roller, Rules, Snapshot,
        arena::{Arena, Effect, Slot},
    },
};

/// It backs away from a foe that is this near.
const TOO_CLOSE: i32 = 4;

pub fn choose(
    rival: &Rival,
    (rules, battle, id): (&Rules, &Snapshot, FighterId),
    foes_habits: &mut Habits,
    dice: &mut Roller,
) -> Order {
    let Some((arena, (round, mix))) =
        rules.arena().zip(champion::deliberate(rules, battle, id, foes_habits))
    else {
        return champion::choose(rules, battle, id, foes_habits, dice);
    };
    let mut urges = rival.habits.iter().filter_map(|&habit| urge(habit, arena, battle, id));
    let habit = urges.find_map(|order| place_among(&round.orders[0], order));
    // In a battle that is nearly decided, a small cost is a large part of what is still at stake.
    let at_stake = 4.0 * round.value() * (1.0 - round.value());
    let indulged =
        habit.filter(|&place| 100.0 * round.costs(0)[place] <= rival.heedless * at_stake);
    round.orders[0][indulged.unwrap_or_else(|| matrix::draw(&mix, dice))]
}

/// The order that a habit calls for, if it has any use now. It may not be ready.
fn urge(habit: Habit, arena: &Arena, battle: &Snapshot, id: FighterId) -> Option<Order> {
    let (me, distance) = (battle.fighters[id], battle.distance());
    let stride = |metres: i32| {
        let goes_anywhere = battle.field.floor.stop(id, battle.places(), metres) != me.position;
        goes_anywhere.then_some(Order::Move(metres))
    };
    match habit {
        Habit::Advance => stride(me.stats.speed() * id.forward()),
        Habit::Retreat => {
            stride(-me.stats.speed() * id.forward()).filter(|_| distance <= TOO_CLOSE)
        }
        Habit::Copy => match battle.field.last_orders[id.foe()]? {
            Order::Move(metres) => Some(Order::Move(-metres)),
            order => Some(order),
        },
        Habit::Use(skill) => {
            let slot = Slot::ALL.into_iter().find(|&slot| arena.action(id, slot).id == skill)?;
            let action = arena.action(id, slot);
            let has_a_use = match action.effect {
                Effect::Shot { .. } | Effect::Lunge { .. } => {
                    arena.chance(action, me.stats, distance) > 0.0
                }
                Effect::Lob { radius } => distance > radius.into(),
                Effect::Guard => true,
                Effect::Heal => {
                    (me.hit_points.start - me.hit_points.current) as f64 >= action.mean(me.stats)
                }
            };
            has_a_use.then_some(slot.order())
        }
    }
}
