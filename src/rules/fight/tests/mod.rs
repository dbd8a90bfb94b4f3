mod forecast;
mod heroes;
mod places;
mod traits;

use super::{
    Side::{Left, Right},
    *,
};
use crate::{
    content::campaign::campaign,
    rules::{Dice, HitPoints, Position, Roll},
};

/// Every roll is its lowest, every d20 hits, and every d6 is this.
struct Fixed(u8);

impl Luck for Fixed {
    fn roll(&mut self, _: Seat, dice: Dice) -> Roll {
        Roll::of(dice, vec![1; dice.count as usize])
    }

    fn check(&mut self, _: Seat, _: u8) -> u32 {
        20
    }

    fn deal(&mut self) -> u8 {
        self.0
    }
}

const ME: Seat = Seat::WARRIOR;
const FIRST: Seat = Seat::FOES[0];
const SECOND: Seat = Seat::FOES[1];

/// With numbers of its own, so that tuning the campaign leaves these tests alone.
struct Scene {
    fight: Fight,
    state: State,
}

impl Scene {
    /// The Warrior is on place 8 with 30 hit points. Each foe has 20, one action, and initiative 3.
    fn new(actions: &[&str], perks: &str, foes: &[(i32, &str, &str)]) -> Self {
        Self::with(actions, perks, foes, |_| ())
    }

    /// After a `change` to the fight.
    fn with(
        actions: &[&str],
        perks: &str,
        foes: &[(i32, &str, &str)],
        change: impl FnOnce(&mut Fight),
    ) -> Self {
        let kit = |hit_points: u8, actions: &[&str], rest: &str| -> Kit {
            let stats = if rest.contains("stats") { "" } else { "stats = '0/0/0'" };
            let text = format!(
                "name = ''\nlook = ''\nhit_points = {hit_points}\n{stats}\nactions = [{{ {} }}]\n{rest}",
                actions.join(" }, { ")
            );
            toml::from_str(&text).unwrap()
        };
        let foes_kits = foes.iter().map(|(_, action, rest)| kit(20, &[action], rest));
        let places = [8].into_iter().chain(foes.iter().map(|foe| foe.0));
        let mut fight = Fight {
            terms: Terms { draw: 2, slam: 3, walls_from: 8 },
            walls: [Position(4), Position(15)],
            hit_points: HitPoints::full(30),
            line_up: (0..).zip(places.map(Position)).collect(),
            kits: [kit(30, actions, &format!("perks = {{ {perks} }}"))]
                .into_iter()
                .chain(foes_kits)
                .collect(),
            ground: Ground { harm: 7, features: Vec::new() },
            aim: None,
            reinforcements: Vec::new(),
        };
        change(&mut fight);
        assert_eq!(fight.check(), Ok(()));
        let mut scene = Self { state: fight.start(), fight };
        scene.run_on();
        scene
    }

    fn run_on(&mut self) {
        Table { fight: &self.fight, state: &mut self.state, luck: &mut Fixed(3), listener: drop }
            .run_on();
    }

    fn order(&mut self, order: Order) -> &mut Self {
        self.fight.give_order(&mut self.state, order).unwrap();
        self.run_on();
        self
    }

    /// With a spare die, so that the turn goes on.
    fn holding(&mut self, face: u8) -> &mut Self {
        self.state.field.hand = [Some(face), Some(1), None, None, None];
        self
    }

    fn play(&mut self, action: u8, face: u8, side: Side) -> &mut Self {
        self.holding(face).order(Order::Play(Play { action, slot: 0, side }))
    }

    fn lost(&self) -> [i64; 3] {
        [ME, FIRST, SECOND].map(|who| self.state.lost(who))
    }

    fn place(&self, who: Seat) -> i32 {
        self.state[who].position.0
    }
}

const STEP: &str = "effect = 'step', repeats = true";
const SWORD: &str = "effect = { lunge = { reach = 2 } }, amount = { die = 1, roll = '1d4' }";
const SHIELD: &str = "effect = 'guard', amount = { die = 1 }";
const BOOT: &str = "effect = { lunge = { reach = 1 } }, amount = { plus = 1 }, shove = { die = 1 }";
const SMASH: &str = "effect = { sweep = { reach = 2 } }, amount = { plus = 5 }";
const MISSILE: &str =
    "effect = { shot = { reach = 12 } }, amount = { roll = '1d4', plus = 3 }, needs = 6";
const MORTAR: &str = "effect = { lob = { radius = 1 } }, amount = { plus = 5 }";
const HOOK: &str = "effect = { shot = { reach = 8 } }, amount = { plus = 1 }, pulls = true, quick = true, repeats = true";
const IDLE: &str = "effect = 'heal'";
const RAM: &str = "effect = { lunge = { reach = 19 } }, amount = { plus = 5 }";

#[test]
fn a_foe_acts_before_a_higher_die_and_after_an_equal_one() {
    let step = |face| {
        let mut scene = Scene::new(&[STEP], "", &[(9, SMASH, "")]);
        scene.play(0, face, Left).order(Order::End).lost()[0]
    };
    assert_eq!([1, 2, 3, 4].map(step), [5, 0, 0, 5]);
    assert_eq!(Scene::new(&[STEP], "nimble = 1", &[(9, SMASH, "")]).play(0, 4, Left).lost()[0], 0);
}

#[test]
fn a_step_passes_over_a_foe_and_stops_short_of_one_or_at_a_wall() {
    let end =
        |face, side| Scene::new(&[STEP], "", &[(10, MORTAR, "")]).play(0, face, side).place(ME);
    assert_eq!([end(3, Right), end(2, Right), end(6, Left)], [11, 9, 4]);
}

#[test]
fn a_guard_is_up_before_any_foe_but_not_against_a_lob() {
    let guarded = |foe, perks, face| {
        Scene::new(&[SHIELD], perks, &[(9, foe, "")]).play(0, face, Right).order(Order::End).lost()
    };
    assert_eq!(guarded(SMASH, "", 6), [0, 0, 0]);
    assert_eq!(guarded(SMASH, "thorns = 4", 2), [3, 4, 0]);
    assert_eq!(guarded(MORTAR, "", 6), [5, 0, 0]);
    assert_eq!(guarded(MORTAR, "canopy = 1", 3), [1, 0, 0]);
    assert_eq!(guarded(MISSILE, "reflect = 2", 1), [0, 6, 0]);
    let zap = "effect = { shot = { reach = 6 } }, amount = { plus = 2 }, pierces = true";
    assert_eq!([guarded(zap, "", 6), guarded(zap, "reflect = 2", 1)], [[2, 0, 0], [0, 4, 0]]);
}

#[test]
fn a_guard_lasts_one_round_and_spare_dice_are_kept() {
    let next_round = |perks| {
        let mut scene = Scene::new(&[SHIELD], perks, &[(15, SMASH, "")]);
        scene.play(0, 6, Right).order(Order::End);
        (scene.state[ME].condition.guard, scene.state.field.hand)
    };
    assert_eq!(next_round(""), (0, [Some(3), Some(1), Some(3), None, None]));
    assert_eq!(next_round("bulwark = 4, ripen = 2"), (4, [Some(3), Some(3), Some(3), None, None]));
}

#[test]
fn a_missile_hits_whoever_is_first_in_its_way() {
    let mut scene =
        Scene::new(&[STEP], "discord = 2", &[(7, MORTAR, "lag = 3"), (14, MISSILE, "")]);
    assert_eq!(scene.play(0, 3, Left).order(Order::End).lost(), [0, 6, 0]);
}

#[test]
fn a_shove_moves_a_foes_aim_and_a_slam_hurts_both() {
    let mut scene = Scene::new(&[BOOT], "", &[(9, SMASH, "")]);
    assert_eq!(scene.play(0, 2, Right).order(Order::End).lost(), [0, 1, 0]);
    let mut scene = Scene::new(&[BOOT], "crush = 2", &[(9, SMASH, ""), (11, MORTAR, "")]);
    assert_eq!((scene.play(0, 3, Right).lost(), scene.place(FIRST)), ([0, 6, 5], 10));
}

#[test]
fn plating_counts_from_the_front_and_a_backstab_from_behind() {
    let scene = || Scene::new(&[SWORD, STEP], "backstab = 4", &[(9, SMASH, "stats = '0/2/0'")]);
    assert_eq!(scene().play(0, 3, Right).lost()[1], 2);
    assert_eq!(scene().play(1, 2, Right).play(0, 3, Left).lost()[1], 8);
}

#[test]
fn a_burn_fades_unless_it_is_stoked() {
    let after_three_rounds = |perks| {
        let pot = "effect = { lob = { radius = 1 } }, burn = { plus = 3 }";
        let mut scene = Scene::new(&[pot], perks, &[(12, SMASH, "")]);
        scene.play(0, 4, Right).order(Order::End).order(Order::End).order(Order::End).lost()[1]
    };
    assert_eq!(
        ["", "stoke = 1", "kindle = 2"].map(after_three_rounds),
        [3 + 2 + 1, 3 + 4 + 5, 5 + 4 + 3]
    );
}

#[test]
fn foes_walk_onto_the_warriors_traps() {
    let caltrops = "effect = { sweep = { reach = 2 } }, amount = { plus = 4 }, traps = true";
    let mut scene = Scene::new(&[caltrops], "", &[(15, SMASH, "stats = '0/0/3'")]);
    scene.play(0, 1, Right).order(Order::End);
    assert_eq!(
        (scene.place(FIRST), scene.lost()[1], scene.state.field.trap(Position(9))),
        (9, 4, None)
    );
}

#[test]
fn the_winning_blow_is_not_undone_by_the_mine_that_it_ran_onto() {
    let mut scene = Scene::new(&[SWORD], "", &[(10, MORTAR, "")]);
    scene.state[FIRST].hit_points.current = 1;
    scene.state.field.traps[9] = Some(Trap { damage: 99, foes: true });
    assert_eq!(scene.play(0, 1, Right).state.field.won(), Some(true));
}

#[test]
fn a_gunner_with_no_clear_shot_waits_at_its_distance_rather_than_flee() {
    let scene = Scene::new(
        &[STEP],
        "",
        &[(9, SMASH, ""), (13, "effect = { shot = { reach = 5 } }", "stats = '0/0/2'\nkeeps = 4")],
    );
    assert_eq!((scene.place(SECOND), scene.state[SECOND].condition.intent), (12, None));
}

#[test]
fn dice_are_flipped_split_and_rerolled_without_any_foe_acting() {
    let mut scene = Scene::new(
        &["effect = 'flip'", "effect = 'split', faces = [5]"],
        "rerolls = 1",
        &[(9, SMASH, "")],
    );
    assert_eq!(scene.play(0, 6, Right).state.field.hand[0], Some(1));
    assert_eq!(scene.play(1, 5, Right).state.field.hand[..3], [Some(3), Some(1), Some(2)]);
    assert_eq!(scene.order(Order::Reroll(1)).state.field.hand[1], Some(3));
    assert_eq!(scene.fight.legal_orders(&scene.state).collect::<Vec<_>>(), [Order::End]);
    assert_eq!(scene.lost(), [0; 3]);
}

#[test]
fn each_boss_has_its_mechanic() {
    let mut scene = Scene::new(&[STEP], "", &[(10, RAM, "perks = { reckless = 6 }")]);
    assert_eq!(
        (scene.play(0, 3, Right).order(Order::End).lost(), scene.place(FIRST)),
        ([0, 6, 0], 4)
    );

    let axe = "effect = { lunge = { reach = 1 } }, amount = { plus = 20 }, repeats = true";
    let mother = (7, MORTAR, "perks = { bond = 5, leader = 1 }");
    assert_eq!(
        Scene::new(&[axe], "", &[mother, (9, SMASH, "")]).play(0, 1, Right).lost(),
        [0, 5, 20]
    );
    assert_eq!(
        Scene::new(&[axe], "", &[mother, (9, SMASH, "")]).play(0, 1, Left).state.field.won(),
        Some(true)
    );

    let licked = |face| {
        let mut scene = Scene::new(
            &[SWORD],
            "",
            &[(9, "effect = 'heal', amount = { plus = 9 }", "lag = 3\nperks = { vain = 5 }")],
        );
        scene.play(0, 1, Right).order(Order::End).play(0, face, Right).order(Order::End).lost()[1]
    };
    assert_eq!([3, 4].map(licked), [0, 7]);

    let half = "effect = { lunge = { reach = 1 } }, amount = { plus = 10 }";
    let mut scene = Scene::new(&[half], "", &[(9, SMASH, "perks = { fury = 3 }")]);
    assert_eq!(scene.play(0, 1, Right).order(Order::End).lost(), [8, 10, 0]);
}

#[test]
fn the_walls_close_to_six_places_and_the_round_limit_is_a_defeat() {
    let mut scene = Scene::new(&[STEP], "", &[(14, IDLE, ""), (15, IDLE, "")]);
    (0..ROUND_LIMIT).for_each(|_| _ = scene.order(Order::End));
    assert_eq!(scene.state.field.walls, [Position(7), Position(12)]);
    assert_eq!([ME, FIRST, SECOND].map(|who| scene.place(who)), [8, 11, 12]);
    assert_eq!(scene.state.field.won(), Some(false));
}

#[test]
fn every_perk_is_on_some_hero_gear_or_foe() {
    let gear = campaign().gear.iter().flat_map(|gear| [&gear.perks, &gear.price]);
    let heroes = campaign().heroes.iter().map(|hero| &hero.perks);
    let own: Vec<Perks> = gear.chain(heroes).map(|knacks| knacks.perks()).collect();
    let foes = campaign().foes.values().map(|foe| &foe.kit.perks);
    let perks = own.iter().chain(foes).chain(campaign().traits.values());
    let used: std::collections::BTreeSet<Perk> =
        perks.flat_map(Perks::iter).map(|(perk, _)| perk).collect();
    assert_eq!(used.len(), <Perk as strum::EnumCount>::COUNT);
}
