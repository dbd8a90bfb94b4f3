//! An honest beginner in a campaign fight. It looks at one die at a time, and never ahead.

use crate::rules::{
    Dice,
    fight::{Board, Effect, Fight, Order, Play, Seat, State},
};

/// It rerolls a 1 or a 2, and takes the most expected damage now. Failing that it closes in, or puts
/// a spare die into healing or, if it stands in harm's way, its shield.
pub fn order(fight: &Fight, state: &State) -> Order {
    let plays: Vec<Play> = fight
        .legal_orders(state)
        .filter_map(|order| if let Order::Play(play) = order { Some(play) } else { None })
        .collect();
    let best = |worth: &dyn Fn(Play) -> f64| {
        let worthwhile =
            plays.iter().map(|&play| (play, worth(play))).filter(|&(_, worth)| worth > 0.0);
        worthwhile.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(play, _)| Order::Play(play))
    };
    let action = |play: Play| fight.action(state, Seat::WARRIOR, play.action);
    let face = |play: Play| state.field.face(play.slot).unwrap_or(0);
    let can_still_strike = (0..).zip(&fight.warrior().actions).any(|(index, action)| {
        action.strikes() && u32::from(state.field.ready[index]) <= state.field.round
    });
    let closes_in = |play: Play| {
        let gap = |place| state.foes().map(|foe| state[foe].position.distance_to(place)).min();
        let gain = gap(state[Seat::WARRIOR].position)
            .zip(gap(fight.end_of_step(state, play.side, face(play))))
            .map_or(0, |(before, after)| before - after);
        if action(play).effect == Effect::Step { f64::from(gain) } else { 0.0 }
    };
    let spare_on = |effect: Effect| {
        best(&|play| if action(play).effect == effect { face(play).into() } else { 0.0 })
    };
    let is_marked = fight.all_marks(state).has(state[Seat::WARRIOR].position);
    let lowest = state.field.free_dice().min_by_key(|&(_, face)| face);
    let reroll = lowest.filter(|&(_, face)| face <= 2).map(|(slot, _)| Order::Reroll(slot));

    reroll
        .filter(|&order| fight.allows(state, order))
        .or_else(|| best(&|play| expected_damage(fight, state, play)))
        .or_else(|| best(&closes_in).filter(|_| can_still_strike))
        .or_else(|| spare_on(Effect::Guard).filter(|_| is_marked))
        .or_else(|| spare_on(Effect::Heal))
        .or_else(|| best(&closes_in))
        .unwrap_or(Order::End)
}

/// To the foes as they stand, with a burn counted in full.
fn expected_damage(fight: &Fight, state: &State, play: Play) -> f64 {
    let action = fight.action(state, Seat::WARRIOR, play.action);
    let face = state.field.face(play.slot).unwrap_or(0);
    let blow = action.amount.roll.map_or(0.0, Dice::mean)
        + f64::from(fight.strength(state, Seat::WARRIOR, action, face));
    let burn = action.burn.fixed(face, 0);
    let damage = blow + f64::from(burn * (burn + 1) / 2);
    let places = state.reach(Seat::WARRIOR, action, play.side, face);
    let struck = state.foes().filter(|&foe| places.has(state[foe].position));
    struck.map(|foe| action.chance() * damage.min(state[foe].hit_points.current as f64)).sum()
}
