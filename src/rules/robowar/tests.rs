use super::{Order::*, *};
use crate::rules::{Discard, Draw, IllegalOrder, LoadedDice, Outcome, Phase, Rules, Snapshot};

fn battle(builds: [&str; 2], places: [i32; 2]) -> Snapshot {
    let mut battle = Snapshot::new(fighters(builds.map(|build| build.parse().unwrap())));
    for id in FighterId::BOTH {
        battle.fighters[id].position = Position(places[id]);
    }
    battle
}

fn play_round(battle: &mut Snapshot, orders: [Order; 2], rolls: &[u32]) -> Option<Outcome> {
    let (mut dice, mut events) = (LoadedDice(rolls), Discard);
    let mut table = battle.table(&mut dice, &mut events);
    while table.field.phase != Phase::Orders {
        assert_eq!(table.field.outcome(), None, "the battle ended early");
        Rules::Robowar.run_phase(&mut table);
    }
    for id in FighterId::BOTH {
        Rules::Robowar.give_order(&mut table, id, orders[id]).unwrap();
    }
    while !matches!(table.field.phase, Phase::Initiative | Phase::Over(_)) {
        Rules::Robowar.run_phase(&mut table);
    }
    assert!(dice.0.is_empty(), "a die was not rolled");
    battle.field.outcome()
}

#[test]
fn known_rounds() {
    #[rustfmt::skip]
    let known = [
        (["8/1/1", "4/3/3"], [0, 19], [Fire, Move(-3)], &[10][..], [0, 16], [(100, 1), (474, 5)]),
        (["8/1/1", "4/3/3"], [0, 19], [Fire, Fire], &[10, 10], [0, 19], [(18961, 190), (100, 1)]),
        (["5/2/3", "4/3/3"], [7, 11], [Move(3), Move(-3)], &[], [8, 10], [(295, 3), (295, 3)]),
        (["5/2/3", "4/3/3"], [7, 12], [Move(3), Move(-3)], &[], [9, 10], [(290, 3), (290, 3)]),
        (["5/2/3", "7/1/2"], [17, 18], [Move(3), Move(2)], &[], [18, 19], [(295, 3), (195, 2)]),
        (["10/0/0", "7/1/2"], [0, 1], [Fire, Fire], &[10, 4], [0, 1], [(72, 1), (1, 10)]),
    ];
    for (builds, places, orders, rolls, places_after, energy_after) in known {
        let mut battle = battle(builds, places);
        assert_eq!(play_round(&mut battle, orders, rolls), None);
        for id in FighterId::BOTH {
            let (numerator, denominator) = energy_after[id];
            assert_eq!(battle.fighters[id].position.0, places_after[id]);
            assert_eq!(battle.fighters[id].hit_points.current * denominator, numerator * UNIT);
        }
    }
}

#[test]
fn sixty_one_metre_moves_at_speed_three_leave_exactly_nothing() {
    let mut battle = battle(["0/0/3", "0/0/0"], [0, 19]);
    for round in 1..=60 {
        let step = Move(if round % 2 == 1 { 1 } else { -1 });
        let outcome = play_round(&mut battle, [step, Move(0)], &[]);
        assert_eq!(outcome, (round == 60).then_some(Outcome::Victory(FighterId::RIGHT)));
    }
}

#[test]
fn a_chaser_follows_into_the_place_just_left_and_stops_when_blocked() {
    let walked = |places: [i32; 2], metres| walk(places.map(Position), metres).map(|place| place.0);
    assert_eq!(walked([5, 6], [3, 3]), [8, 9]);
    assert_eq!(walked([5, 6], [3, 1]), [6, 7]);
    assert_eq!(walked([5, 6], [1, -1]), [5, 6]);
    assert_eq!(walked([1, 2], [-3, -3]), [0, 1]);
}

#[test]
fn both_missiles_land_even_if_the_first_kills() {
    let mut battle = battle(["10/0/0", "10/0/0"], [0, 1]);
    assert_eq!(
        play_round(&mut battle, [Fire, Fire], &[10, 10]),
        Some(Outcome::Draw(Draw::BothDead))
    );
}

#[test]
fn ten_harmless_rounds_in_place_are_a_draw_and_a_step_restarts_the_count() {
    let mut battle = battle(["1/8/1", "1/8/1"], [0, 19]);
    for round in 1..=20 {
        // Backing into the wall changes no place.
        let order = if round == 10 { Move(1) } else { Move(0) };
        let outcome = play_round(&mut battle, [order, Move(1)], &[]);
        assert_eq!(outcome, (round == 20).then_some(Outcome::Draw(Draw::Stalemate)));
    }
}

#[test]
fn robots_that_could_do_harm_wait_for_the_round_limit() {
    let mut battle = battle(["10/0/0", "0/0/0"], [0, 19]);
    for round in 1..=200 {
        let outcome = play_round(&mut battle, [Move(0), Move(0)], &[]);
        assert_eq!(outcome, (round == 200).then_some(Outcome::Draw(Draw::RoundLimit)));
    }
}

#[test]
fn a_death_in_the_last_round_outranks_the_limit() {
    let mut battle = battle(["10/0/0", "0/0/0"], [0, 1]);
    battle.field.round = 199;
    assert_eq!(
        play_round(&mut battle, [Fire, Move(0)], &[10]),
        Some(Outcome::Victory(FighterId::LEFT))
    );
}

#[test]
fn orders_beyond_the_speed_or_out_of_turn_are_refused() {
    let mut battle = battle(["8/1/1", "10/0/0"], [0, 19]);
    battle.field.phase = Phase::Orders;
    let (mut dice, mut events) = (LoadedDice(&[]), Discard);
    let mut table = battle.table(&mut dice, &mut events);
    let mut give = |id, order| Rules::Robowar.give_order(&mut table, id, order);
    assert_eq!(give(FighterId::LEFT, Move(2)), Err(IllegalOrder::Impossible));
    assert_eq!(give(FighterId::RIGHT, Move(-1)), Err(IllegalOrder::Impossible));
    assert_eq!(
        give(FighterId::LEFT, Act(crate::rules::duel::ActionId::Sword)),
        Err(IllegalOrder::Impossible)
    );
    assert_eq!(give(FighterId::LEFT, Move(-1)), Ok(()));
    assert_eq!(give(FighterId::LEFT, Fire), Err(IllegalOrder::OutOfTurn));
}
