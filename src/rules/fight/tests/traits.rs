//! The foes that answer a way of playing, and the phases of a boss.

use super::*;

#[test]
fn the_anchored_never_move_and_the_stubborn_once_in_two_rounds() {
    let moves = |perks| {
        let mut scene = Scene::new(&[BOOT, HOOK], "", &[(9, IDLE, perks)]);
        let pushed = scene.play(0, 3, Right).place(FIRST);
        let pulled_at_once = scene.play(1, 1, Right).place(FIRST);
        let later = [(); 2].map(|()| scene.order(Order::End).play(1, 1, Right).place(FIRST));
        (pushed, pulled_at_once, later)
    };
    assert_eq!(moves(""), (12, 9, [9, 9]));
    assert_eq!(moves("perks = { anchored = 1 }"), (9, 9, [9, 9]));
    assert_eq!(moves("perks = { stubborn = 1 }"), (12, 12, [12, 9]));
}

#[test]
fn the_stubborn_cannot_be_stunned_in_the_next_round() {
    let mallet = "effect = { lunge = { reach = 1 } }, stuns = true, quick = true";
    let mut scene = Scene::new(&[mallet], "", &[(9, SMASH, "perks = { stubborn = 1 }")]);
    assert_eq!([(); 3].map(|()| scene.play(0, 1, Right).order(Order::End).lost()[0]), [0, 5, 5]);
}

#[test]
fn the_wary_turn_and_the_barbed_hurt_when_they_are_passed() {
    let passing = |perks| {
        Scene::new(&[STEP], "", &[(9, SMASH, perks)]).play(0, 2, Right).order(Order::End).lost()[0]
    };
    assert_eq!(["", "perks = { wary = 1 }", "perks = { barbed = 4 }"].map(passing), [0, 5, 4]);
}

#[test]
fn a_locked_die_is_freed_by_a_wound() {
    let mut scene = Scene::new(&[SWORD], "head_start = 1", &[(9, IDLE, "perks = { locks = 1 }")]);
    let third = Order::Play(Play { action: 0, slot: 2, side: Right });
    assert!(scene.state.field.locked == Some(2) && !scene.fight.allows(&scene.state, third));
    scene.order(Order::Play(Play { action: 0, slot: 0, side: Right }));
    assert_eq!((scene.state.field.locked, scene.state.field.free_dice().count()), (None, 2));
}

#[test]
fn a_thief_takes_the_highest_die_that_is_still_held() {
    let mut scene = Scene::new(&[STEP], "", &[(14, "effect = 'seek', steals = true", "")]);
    scene.state.field.hand = [Some(4), Some(6), Some(2), None, None];
    scene.order(Order::Play(Play { action: 0, slot: 0, side: Left }));
    assert_eq!(scene.state.field.hand, [None, None, Some(2), None, None]);
}

#[test]
fn the_rousing_strengthen_others_the_skittish_spring_and_the_mirrored_reflect() {
    let mut scene = Scene::new(
        &[STEP],
        "",
        &[(9, SMASH, "perks = { inspires = 1 }"), (15, IDLE, "perks = { inspires = 3 }")],
    );
    assert_eq!(scene.order(Order::End).lost()[0], 8);
    assert_eq!(
        Scene::new(&[SWORD], "", &[(9, SMASH, "perks = { skittish = 3 }")])
            .play(0, 1, Right)
            .place(FIRST),
        12
    );
    let mut scene = Scene::new(&[HOOK, STEP], "", &[(10, IDLE, "perks = { mirrored = 1 }")]);
    assert_eq!(scene.play(0, 1, Right).lost(), [1, 0, 0]);
    assert_eq!(scene.play(1, 4, Right).play(0, 1, Left).lost(), [1, 1, 0]);
}

#[test]
fn stripes_a_far_beam_and_a_dart_mark_their_own_places() {
    let marks = |effect: &str| {
        let scene = Scene::new(&[STEP], "", &[(11, &format!("effect = {effect}"), "")]);
        scene.fight.marks(&scene.state, FIRST).iter().map(|place| place.0).collect::<Vec<_>>()
    };
    assert_eq!(marks("'stripes'"), [4, 6, 8, 10, 12, 14]);
    assert_eq!(marks("{ beyond = { safe = 2 } }"), [4, 5, 6, 7, 8, 14, 15]);
    assert_eq!(marks("'seek'"), [8]);
}

#[test]
fn a_beaten_phase_gives_way_to_the_next_which_waits_for_its_round() {
    let axe = "effect = { lunge = { reach = 1 } }, amount = { plus = 25 }, burn = { plus = 3 }";
    let mut scene = Scene::with(&[axe], "", &[(9, MORTAR, ""), (9, SMASH, "next = 1")], |fight| {
        fight.line_up.remove(1);
    });
    assert_eq!(scene.play(0, 1, Right).order(Order::End).lost(), [0; 3]);
    assert_eq!((scene.state[FIRST].condition.kit, scene.state.field.won()), (1, None));
    assert_eq!(scene.play(0, 1, Right).state.field.won(), Some(true));
    scene.fight.kits[1].next = Some(2);
    assert!(scene.fight.check().is_err());
}
