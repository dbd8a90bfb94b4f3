//! The forecast against what then happens.

use std::collections::BTreeSet;

use super::*;
use crate::{campaign::tests::bouts, rules::Seed};

#[test]
fn a_forecast_is_the_sum_worked_by_hand() {
    let mut scene = Scene::new(&[SWORD], "", &[(9, MISSILE, "")]);
    scene.holding(2).state[FIRST].hit_points.current = 6;
    let Forecast { fates: [me, foe, ..], .. } =
        scene.fight.forecast(&scene.state, Order::Play(Play { action: 0, slot: 0, side: Right }));
    // One sword in four kills. Otherwise the missile hits three times in four, for 4 to 7.
    assert_eq!((foe.loss, foe.falls, foe.hurt), ([3, 6], 0.25, 1.0));
    assert_eq!((me.loss, me.hurt, me.mean_loss, me.falls), ([0, 7], 0.5625, 0.5625 * 5.5, 0.0));
}

#[test]
fn real_dice_never_leave_a_forecasts_range_and_average_to_it() {
    let (mut surprise, mut rounds, mut seen) = (0.0, 0.0, BTreeSet::new());
    for (number, bout) in (0..).zip(bouts(0..24)) {
        let (fight, state, seed) = (bout.fight(), bout.state, Seed::of_battle(number, 1));
        let orders = fight.legal_orders(&state).filter(|order| !matches!(order, Order::Reroll(_)));
        let order = seed.dice().pick(orders.collect::<Vec<_>>().into_iter()).unwrap();
        let (forecast, mut end, mut events) = (fight.forecast(&state, order), state, Vec::new());
        fight.give_order(&mut end, order).unwrap();
        let listener = |event| events.push(event);
        let mut table = Table { fight, state: &mut end, luck: &mut Cup::new(seed), listener };
        table.run_phase();
        let goes_on = table.state.field.phase == Phase::Orders;
        table.finish_round();
        for who in state.standing() {
            let (fate, (loss, fell)) = (forecast.fates[who.index()], lot(&state, &events, who));
            assert!((fate.loss[0]..=fate.loss[1]).contains(&loss), "{who:?} {loss} {fate:?}");
            assert!(if fell { fate.falls > 0.0 } else { fate.falls < 1.0 }, "{who:?} {fate:?}");
            (surprise, rounds) = (surprise + loss as f64 - fate.mean_loss, rounds + 1.0);
        }
        let [least, most] = forecast.cart_damage;
        assert!((least..=most).contains(&(end.field.cart_damage - state.field.cart_damage)));
        assert!(!forecast.ends_turn || !goes_on);
        for event in &events {
            match *event {
                Event::Struck { who, places } => {
                    assert!(places.outside(forecast.struck[who.index()]).is_empty())
                }
                Event::Exploded { places, .. } => {
                    assert!(places.outside(forecast.blasted).is_empty())
                }
                _ => {}
            }
            let json = serde_json::json!(event);
            seen.extend(
                ["event", "harm", "by"].map(|key| json[key].as_str().unwrap_or("").to_owned()),
            );
        }
        assert!(events.iter().any(Event::is_roll) || events == forecast.events);
    }
    assert!(rounds > 3000.0 && (surprise / rounds).abs() < 0.05, "{surprise} in {rounds}");
    for mechanic in
        "blast furnace pit barbs belt spring changed left stolen resisted cart_struck".split(' ')
    {
        assert!(seen.contains(mechanic), "{mechanic}");
    }
}

#[test]
fn a_forecast_knows_when_a_slow_die_is_the_last_and_who_arrives_where() {
    let mut scene = Scene::with(&[STEP], "", &[(9, SMASH, "")], |fight| {
        fight.reinforcements = vec![Reinforcement { round: 2, kit: 1, place: Position(6) }];
    });
    let mut step = |face| {
        scene.holding(face).state[ME].hit_points.current = 5;
        let forecast = scene
            .fight
            .forecast(&scene.state, Order::Play(Play { action: 0, slot: 0, side: Left }));
        (forecast.ends_turn, forecast.arrivals.first().map(|newcomer| newcomer.position.0))
    };
    assert_eq!([2, 3, 4].map(&mut step), [(false, Some(7)), (false, Some(6)), (true, None)]);
}

/// What the one who began in that seat lost, and whether it fell.
fn lot(start: &State, events: &[Event], seat: Seat) -> (i64, bool) {
    let (mut state, had) = (*start, start[seat].hit_points.current);
    for event in events {
        match *event {
            Event::Fell { who } | Event::Changed { who, .. } if who == seat => return (had, true),
            Event::Left { who } if who == seat => break,
            _ => event.apply(&mut state),
        }
    }
    (had - state[seat].hit_points.current, false)
}

#[test]
fn the_first_foe_to_act_strikes_the_warrior_only_on_its_marks() {
    let mut marked = 0;
    for bout in bouts(0..12) {
        let (fight, state) = (bout.fight(), bout.state);
        let Some((foe, _)) = state.turn_order().next() else { continue };
        let events = fight.forecast(&state, Order::End).events;
        let hits = events.iter().any(|event| {
            matches!(*event, Event::Struck { who, places } if who == foe && places.has(state[ME].position))
        });
        assert_eq!(hits, fight.marks(&state, foe).has(state[ME].position));
        marked += u32::from(hits);
    }
    assert!(marked > 200, "{marked}");
}
