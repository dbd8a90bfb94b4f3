//! A strong player of campaign fights. It tries out the rest of its turn through the real rules,
//! with guesses in place of the dice, so it knows only what a person can see.

use std::iter::successors;

use crate::rules::{
    Dice, Roll,
    fight::{Board, Effect, Fight, HAND_DIE, Luck, Order, Perk, Phase, Seat, State, TO_HIT, Table},
};

/// How many orders it follows further at each step.
const BREADTH: usize = 5;
/// Its own next roll is tried low, middling and high.
const FORTUNES: [f64; 3] = [0.15, 0.5, 0.85];
const USUAL: f64 = 0.5;
const DEPTH: u8 = 3;

/// In foes' hit points.
const OWN_HIT_POINT: f64 = 6.0;
const STANDING_FOE: f64 = 7.0;
const KEPT_DIE: f64 = 1.8;
const METRE_AWAY: f64 = 0.25;
const OWN_TRAP: f64 = 1.5;
const CART_HIT_POINT: f64 = 2.0;
const SPOILS: f64 = 45.0;
/// So that it is saved for when it helps.
const TRICK: f64 = 0.3;
const DEFEAT: f64 = -10_000.0;
/// Multiplies the hit points of a foe that runs, raids or inspires.
const URGENCY: f64 = 1.6;
/// Multiplies its own, in a fight that drags on.
const IMPATIENCE: f64 = 0.6;

pub fn order(fight: &Fight, state: &State) -> Order {
    let plan = |state: &State| value(fight, state, DEPTH - 1, true);
    let worth = |order: Order| match order {
        Order::End => appraise(fight, state),
        Order::Reroll(_) if fight.winds_dice() => {
            let wind = |state: &State| {
                fight.allows(state, order).then(|| after(fight, state, order, USUAL))
            };
            let wound = (1..).zip(successors(wind(state), wind));
            wound
                .map(|(times, state)| value(fight, &state, DEPTH, false) - TRICK * f64::from(times))
                .fold(DEFEAT, f64::max)
        }
        Order::Reroll(slot) => {
            let with = |face: u32| {
                let mut rolled = *state;
                (rolled.field.hand[usize::from(slot)], rolled.field.rerolls) =
                    (Some(face as u8), 0);
                value(fight, &rolled, DEPTH, false)
            };
            (1..=HAND_DIE.sides()).map(with).sum::<f64>() / f64::from(HAND_DIE.sides())
        }
        Order::Play(_) if is_trick(fight, order) => {
            value(fight, &after(fight, state, order, USUAL), DEPTH, true) - TRICK
        }
        Order::Play(_) => {
            let outcomes = FORTUNES.map(|fortune| after(fight, state, order, fortune));
            match outcomes[0] == outcomes[2] {
                true => plan(&outcomes[0]),
                false => outcomes.iter().map(plan).sum::<f64>() / outcomes.len() as f64,
            }
        }
    };
    let rated = distinct_orders(fight, state).map(|order| (order, worth(order)));
    rated
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map_or(Order::End, |best| best.0)
}

/// Two dice with one face are one choice.
fn distinct_orders(fight: &Fight, state: &State) -> impl Iterator<Item = Order> {
    let is_first =
        |slot: u8| (0..slot).all(|other| state.field.free_face(other) != state.field.face(slot));
    fight.legal_orders(state).filter(move |order| match *order {
        Order::Play(play) => is_first(play.slot),
        Order::Reroll(slot) => is_first(slot),
        Order::End => true,
    })
}

fn is_trick(fight: &Fight, order: Order) -> bool {
    matches!(order, Order::Play(play) if fight.warrior().actions[usize::from(play.action)].is_trick())
}

fn after(fight: &Fight, state: &State, order: Order, fortune: f64) -> State {
    let mut next = *state;
    next.field.phase = Phase::Play(order);
    Table { fight, state: &mut next, luck: &mut Guess(fortune), listener: drop }.run_phase();
    next
}

/// With the best of up to `depth` more plays and, if it `may_trick`, a trick with a die.
fn value(fight: &Fight, state: &State, depth: u8, may_trick: bool) -> f64 {
    let mut best = appraise(fight, state);
    if depth == 0 || state.field.phase != Phase::Orders {
        return best;
    }
    let mut nexts: Vec<(f64, State)> = Vec::new();
    for order in distinct_orders(fight, state).filter(|order| matches!(order, Order::Play(_))) {
        let next = after(fight, state, order, USUAL);
        if !is_trick(fight, order) {
            nexts.push((appraise(fight, &next), next));
        } else if may_trick {
            // It is worth nothing until that die is spent, so it is always followed.
            best = best.max(value(fight, &next, depth, false) - TRICK);
        }
    }
    nexts.sort_by(|a, b| b.0.total_cmp(&a.0));
    let deeper = nexts.iter().take(BREADTH).map(|(stopping, next)| match depth {
        1 => *stopping,
        _ => value(fight, next, depth - 1, may_trick),
    });
    deeper.fold(best, f64::max)
}

/// How well the round would end if the turn ended here.
fn appraise(fight: &Fight, state: &State) -> f64 {
    let mut end = *state;
    Table { fight, state: &mut end, luck: &mut Guess(USUAL), listener: drop }.finish_round();
    let warrior = end[Seat::WARRIOR];
    let health = warrior.hit_points.current as f64 - f64::from(warrior.condition.burn);
    if !end.stands(Seat::WARRIOR) {
        return DEFEAT;
    }
    // Its last hit points are worth more, and waiting less once the walls are moving.
    let caution =
        if fight.walls_close(&end.field) || end.field.round > 12 { IMPATIENCE } else { 1.0 };
    let own = OWN_HIT_POINT * caution * (health - 0.5 * (12.0 - health).max(0.0))
        - SPOILS * f64::from(fight.meets_aim(&end.field) == Some(false))
        - CART_HIT_POINT * f64::from(end.field.cart_damage);
    let is_running =
        |foe: &Seat| matches!(fight.kit(&end, *foe).actions[0].effect, Effect::Flee { .. });
    let distance = |foe: Seat| end[foe].position.distance_to(warrior.position);
    let Some(gap) = end.foes().find(is_running).map(distance).or(end.foes().map(distance).min())
    else {
        return own + 100.0;
    };
    let perks = &fight.warrior().perks;
    let threat = |foe: Seat| {
        let (kit, burn) = (fight.kit(&end, foe), f64::from(end[foe].condition.burn));
        let doomed = if perks[Perk::Stoke] > 0 { 3.0 * burn } else { 0.4 * burn * (burn + 1.0) };
        let later: f64 = fight.later_kits(kit).map(|kit| f64::from(kit.hit_points)).sum();
        let is_urgent = is_running(&foe) || kit.perks[Perk::Raider] + kit.perks[Perk::Inspires] > 0;
        let left = (end[foe].hit_points.current as f64 - doomed).max(0.0);
        STANDING_FOE + later + left * if is_urgent { URGENCY } else { 1.0 }
    };
    let room = end.field.hand.len().saturating_sub(fight.draw() as usize);
    own - end.foes().map(threat).sum::<f64>() - METRE_AWAY * f64::from(gap)
        + KEPT_DIE * end.field.dice().count().min(room) as f64
        + 0.8 * f64::from(warrior.condition.guard.min(perks[Perk::Bulwark]))
        + OWN_TRAP * end.field.traps.iter().flatten().filter(|trap| !trap.foes).count() as f64
}

/// The Warrior's dice fall this far up their range, from 0 to 1. Foes roll their average, rounded
/// up, and always hit.
struct Guess(f64);

impl Luck for Guess {
    fn roll(&mut self, who: Seat, dice: Dice) -> Roll {
        let range = f64::from(dice.highest() - dice.count);
        let above =
            if who.is_foe() { (range / 2.0).ceil() } else { (range * self.0 - 0.01).round() };
        Roll { dice: dice.into(), faces: Vec::new(), total: dice.count + above as u32 }
    }

    fn check(&mut self, who: Seat, _: u8) -> u32 {
        let fortune = if who.is_foe() { 1.0 } else { self.0 };
        (fortune * f64::from(TO_HIT.sides())).ceil() as u32
    }

    fn deal(&mut self) -> u8 {
        3
    }
}
