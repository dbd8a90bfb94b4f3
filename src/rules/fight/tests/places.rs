//! The ground, the aims and the reinforcements.

use super::{Feature::*, *};

fn on(features: &[(Feature, i32)], actions: &[&str], foes: &[(i32, &str, &str)]) -> Scene {
    let features = features.iter().map(|&(feature, place)| (feature, Position(place)));
    Scene::with(actions, "", foes, |fight| fight.ground.features = features.collect())
}

#[test]
fn a_struck_barrel_blows_up_with_its_neighbours_at_the_rounds_end_and_only_once() {
    let mut scene = on(&[(Barrel, 10), (Barrel, 11)], &[SWORD], &[(12, IDLE, ""), (15, IDLE, "")]);
    assert_eq!(scene.play(0, 1, Right).lost(), [0; 3]);
    assert_eq!(scene.order(Order::End).lost(), [7, 7, 0]);
    assert_eq!(scene.fight.features(&scene.state.field).count(), 0);
    assert_eq!(scene.order(Order::End).lost(), [7, 7, 0]);
}

#[test]
fn a_foe_lights_barrels_too() {
    let mut scene = on(&[(Barrel, 9)], &[STEP], &[(10, SMASH, "")]);
    assert_eq!(scene.play(0, 2, Left).order(Order::End).lost(), [0, 7, 0]);
}

#[test]
fn a_belt_carries_either_side_off_its_end_and_a_furnace_burns_at_the_rounds_end() {
    let ground = [(BeltRight, 10), (BeltRight, 11), (Furnace, 12)];
    let mut scene = on(&ground, &[STEP], &[(15, IDLE, "")]);
    assert_eq!((scene.play(0, 2, Right).place(ME), scene.lost()[0]), (12, 0));
    assert_eq!(scene.order(Order::End).lost()[0], 7);
    let mut scene = on(&ground, &[BOOT], &[(9, IDLE, "")]);
    assert_eq!(scene.play(0, 1, Right).order(Order::End).lost()[1], 8);
    let mut scene = on(&[(BeltRight, 10), (BeltLeft, 11)], &[STEP], &[(15, IDLE, "")]);
    assert_eq!(scene.play(0, 2, Right).place(ME), 11);
}

#[test]
fn a_foe_rides_a_belt_that_goes_its_way_and_keeps_off_one_that_does_not() {
    let end = |belt| {
        on(&[(belt, 12), (belt, 13)], &[STEP], &[(14, SMASH, "stats = '0/0/1'")]).place(FIRST)
    };
    assert_eq!([BeltLeft, BeltRight].map(end), [11, 14]);
}

#[test]
fn a_pit_ends_a_shove_and_foils_and_no_foe_walks_into_one() {
    let mut scene = on(&[(Pit, 10)], &[BOOT], &[(9, SMASH, "")]);
    assert_eq!(
        (scene.play(0, 3, Right).order(Order::End).lost(), scene.place(FIRST)),
        ([0, 8, 0], 10)
    );
    let mut scene = on(&[(Pit, 9), (Pit, 10)], &[STEP], &[(12, SMASH, "stats = '0/0/3'")]);
    assert_eq!((scene.place(FIRST), scene.play(0, 1, Right).lost()), (11, [7, 0, 0]));
}

#[test]
fn a_raider_goes_for_the_cart_unless_the_warrior_shields_it() {
    let scene = || {
        Scene::with(&[STEP], "", &[(13, SMASH, "perks = { raider = 1 }")], |fight| {
            fight.aim = Some(Aim::Guard { cart: Position(11), hit_points: 8 })
        })
    };
    let mut open = scene();
    let aims = [(); 2].map(|()| {
        open.order(Order::End);
        (open.state.field.cart_damage, open.fight.meets_aim(&open.state.field))
    });
    assert_eq!(aims, [(5, Some(true)), (8, Some(false))]);
    let mut shielded = scene();
    assert_eq!(shielded.play(0, 3, Right).order(Order::End).lost()[0], 5);
    assert_eq!(shielded.state.field.cart_damage, 0);
}

#[test]
fn a_runner_leaps_the_warrior_and_gets_away_at_the_wall() {
    let runner = (6, "effect = { flee = { metres = 4 } }", "");
    let mut scene = Scene::with(&[STEP], "", &[runner], |fight| fight.aim = Some(Aim::Stop));
    assert_eq!([(); 2].map(|()| scene.order(Order::End).place(FIRST)), [10, 14]);
    let field = scene.order(Order::End).state.field;
    assert_eq!((field.won(), scene.fight.meets_aim(&field)), (Some(true), Some(false)));
}

#[test]
fn reinforcements_wait_for_their_round_and_a_seat_and_a_siege_ends_on_time() {
    let mut scene = Scene::with(&[STEP], "", &[(13, IDLE, ""), (14, IDLE, "")], |fight| {
        fight.aim = Some(Aim::HoldOut { rounds: 4 });
        fight.reinforcements = vec![Reinforcement { round: 3, kit: 1, place: Position(14) }; 2];
    });
    assert_eq!([(); 3].map(|()| scene.order(Order::End).state.field.arrived), [0, 1, 1]);
    assert_eq!((scene.place(Seat::FOES[2]), scene.state.field.won()), (15, None));
    assert_eq!(scene.order(Order::End).state.field.won(), Some(true));
}
