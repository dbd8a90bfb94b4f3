use super::*;

const JAB: &str =
    "effect = { shot = { reach = 9 } }, amount = { die = 1 }, quick = true, repeats = true";

#[test]
fn a_grounded_step_stops_at_a_foe_and_a_short_stride_sooner() {
    let end =
        |perks, face| Scene::new(&[STEP], perks, &[(11, IDLE, "")]).play(0, face, Right).place(ME);
    assert_eq!(
        [end("", 5), end("grounded = 1", 5), end("stride = 4", 6), end("stride = 4", 1)],
        [13, 10, 12, 9]
    );
    let pinned = Scene::new(&[STEP], "grounded = 1", &[(9, SMASH, "")]);
    let step =
        |side| pinned.fight.allows(&pinned.state, Order::Play(Play { action: 0, slot: 0, side }));
    assert_eq!([step(Left), step(Right)], [true, false]);
}

#[test]
fn haste_and_weight_move_a_die_in_the_turn_order() {
    let lost = |step, perks, face| {
        Scene::new(&[step], perks, &[(9, SMASH, "")]).play(0, face, Left).lost()[0]
    };
    assert_eq!([lost(STEP, "", 3), lost(STEP, "heavy = 1", 3)], [0, 5]);
    assert_eq!([lost(STEP, "", 4), lost("haste = 1", "", 4), lost("guards = 2", "", 4)], [5, 0, 3]);
}

#[test]
fn a_ratchet_winds_loaded_dice_have_a_floor_and_fate_allows_neither() {
    let wound = |face| {
        let mut scene = Scene::new(&[STEP], "rerolls = 1, ratchet = 1", &[(15, IDLE, "")]);
        scene.holding(face).order(Order::Reroll(0)).state.field.hand[0].unwrap()
    };
    assert_eq!([1, 5, 6].map(wound), [2, 6, 1]);
    let scene =
        Scene::new(&[STEP], "rerolls = 1, loaded = 4, fated = 1, plenty = 1", &[(15, IDLE, "")]);
    assert_eq!(scene.state.field.hand, [Some(4), Some(4), Some(4), None, None]);
    assert!(!scene.fight.allows(&scene.state, Order::Reroll(0)));
}

#[test]
fn a_glutton_eats_its_spare_dice_for_guard_before_the_foes_act() {
    let mut scene = Scene::new(&[STEP], "glutton = 2", &[(9, SMASH, "")]);
    assert_eq!(scene.holding(6).order(Order::End).lost()[0], 1);
    assert_eq!(scene.state.field.hand, [Some(3), Some(3), None, None, None]);
}

#[test]
fn each_edge_adds_only_when_it_holds() {
    let dealt = |perks, place, faces: &[u8]| {
        let mut scene = Scene::new(&[JAB], perks, &[(place, IDLE, "")]);
        faces.iter().for_each(|&face| _ = scene.play(0, face, Right));
        scene.lost()[1] - faces.iter().map(|&face| i64::from(face)).sum::<i64>()
    };
    for (perks, place, faces, extra) in [
        ("might = 2, gunner = 1", 12, &[3][..], 3),
        ("underdog = 3", 12, &[2, 3], 3),
        ("jackpot = 3", 12, &[5, 6], 3),
        ("opener = 3", 12, &[1, 1], 3),
        ("finisher = 3", 12, &[5, 4, 1, 1], 3),
        ("brawler = 3", 9, &[1], 3),
        ("brawler = 3, desperate = 3, pyre = 3", 10, &[1], 0),
        ("pyre = 3, scorch = 1", 12, &[1], 3),
    ] {
        assert_eq!(dealt(perks, place, faces), extra, "{perks}");
    }
}

#[test]
fn a_vigil_guards_a_feast_heals_and_sure_feet_feel_no_barbs() {
    let mut scene =
        Scene::new(&[JAB], "vigil = 1, feast = 3, might = 19", &[(9, SMASH, ""), (4, IDLE, "")]);
    assert_eq!(scene.order(Order::End).lost()[0], 4);
    assert_eq!(scene.play(0, 1, Right).lost()[0], 1);
    let lost = |perks| {
        Scene::new(&[STEP], perks, &[(9, IDLE, "perks = { barbed = 3 }")]).play(0, 3, Right).lost()
            [0]
    };
    assert_eq!(["", "surefoot = 1"].map(lost), [3, 0]);
}
