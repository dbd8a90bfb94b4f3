use std::collections::HashSet;

use super::*;
use crate::{
    analysis::{self, Batch},
    battle::Setup,
    content::{Habit, Rung},
    replay::tests::record,
    rules::{Discard, FighterId, Order, Phase, Roller, Ruleset, Seed, Snapshot, arena::Slot},
    scripting::Script,
};

/// Waiting for the first orders, with the left going first.
fn opening(setup: &Setup) -> Snapshot {
    let mut battle = Snapshot::new(setup.fighters);
    (battle.field.round, battle.field.phase, battle.field.actor) =
        (1, Phase::Orders, Some(FighterId::LEFT));
    battle
}

#[test]
fn no_brain_is_swayed_by_the_foes_order_or_touches_the_dice() {
    let setup = Setup::of_robots(Ruleset::Arena, ["turret:4/3/3"; 2]);
    for brain in Brain::ALL {
        let answer = |(seed, foes): (u64, Order)| {
            let (mut battle, mut dice, mut events) = (opening(&setup), Roller::new(seed), Discard);
            battle.field.orders[FighterId::LEFT] = Some(foes);
            assert_eq!(battle.table(&mut dice, &mut events).sight(), opening(&setup));
            let mut mind = Mind::new(Strategy::Robot(brain), Roller::new(1));
            mind.take_turn(
                FighterId::RIGHT,
                &setup.rules,
                &mut battle.table(&mut dice, &mut events),
            );
            assert_eq!(dice.below(u32::MAX), Roller::new(seed).below(u32::MAX));
            battle.field.orders[FighterId::RIGHT].unwrap()
        };
        let answers: Vec<Order> = (0..).zip(Slot::ALL.map(Slot::order)).map(answer).collect();
        assert!(answers.iter().all(|&order| order == answers[0]), "{brain:?}");
    }
}

#[test]
fn the_champion_mixes_its_orders_and_a_seed_repeats_them() {
    let setup = Setup::of_robots(Ruleset::Arena, ["champion:3/5/2"; 2]);
    let mixes_at = |distance: &i32| {
        let mut battle = opening(&setup);
        battle.fighters[FighterId::RIGHT].position.0 =
            battle.fighters[FighterId::LEFT].position.0 + distance;
        let order = |seed: u64| {
            Mind::new(Strategy::Robot(Brain::Champion), Roller::new(seed)).choose(
                FighterId::LEFT,
                &setup.rules,
                &battle,
            )
        };
        let orders: Vec<Order> = (0..8).map(order).collect();
        assert_eq!(orders[7], order(7));
        orders.iter().any(|&order| order != orders[0])
    };
    assert!((1..=10).filter(mixes_at).count() >= 3);
}

#[test]
fn the_champion_beats_an_equal_build_under_both_rulesets() {
    for (ruleset, foe) in [
        (Ruleset::Arena, "tactician:4/4/2"),
        (Ruleset::Arena, "rusher:4/4/2"),
        (Ruleset::Classic, "rusher:4/4/2"),
    ] {
        let tally = analysis::simulate(
            &Setup::of_robots(ruleset, ["champion:4/4/2", foe]),
            Batch::new(20, 1),
        );
        assert!(tally.left_wins >= 13, "{ruleset:?} {foe}: {tally:?}");
    }
}

#[test]
fn every_rival_has_all_its_lines_and_shows_its_first_habit() {
    for (rung, rival) in Rung::all().map(|rung| (rung, rung.rival())) {
        assert!(rival.lines.len() == 5 && rival.lines.values().all(|lines| lines.len() >= 2));
        let robot = Robot::of_rival(rung);
        assert_eq!(robot.to_string().parse::<Robot>().unwrap(), robot);
        let Some(&Habit::Use(skill)) = rival.habits.first() else { continue };
        let uses = |driver: Driver| {
            let (own, foe) =
                (Robot { driver, ..robot.clone() }, "tactician:3/5/2".parse().unwrap());
            let setup = Setup::between(Ruleset::Arena, [&own, &foe]);
            let replays = [0, 1, 2, 3].map(|seed| record(&setup, seed));
            let choices = replays.iter().flat_map(|replay| replay.choices());
            let slots: Vec<_> = choices.map(|(_, [order, _])| Slot::of(order)).collect();
            let is_habit = |slot: &&Slot| setup.rules.skill(FighterId::LEFT, **slot) == skill;
            slots.iter().flatten().filter(is_habit).count() as f32 / slots.len() as f32
        };
        let [own, champions] = [robot.driver.clone(), Driver::Brain(Brain::Champion)].map(uses);
        assert!(own > champions, "{}: {own} {champions}", rival.id);
    }
}

#[test]
fn the_styles_can_be_told_apart() {
    // The mean distance at the start of a round, and the share of orders that are each action.
    let style = |brain: &str| {
        let setup = Setup::of_robots(Ruleset::Arena, [&format!("{brain}:4/3/3"), "random:4/3/3"]);
        let (mut distances, mut orders) = (Vec::new(), Vec::new());
        for (_, seed) in Batch::new(100, 1).seeds() {
            let replay = analysis::record(&setup, Default::default(), seed);
            for (battle, [order, _]) in replay.choices() {
                distances.push(battle.distance());
                orders.push(Slot::of(order).map(Slot::index));
            }
        }
        let share = |slot: usize| {
            orders.iter().filter(|&&order| order == Some(slot)).count() as f32 / orders.len() as f32
        };
        (distances.iter().sum::<i32>() as f32 / distances.len() as f32, [0, 1, 2, 3].map(share))
    };
    let [rusher, ranger, tactician] = ["rusher", "ranger", "tactician"].map(style);
    let ordered = |figure: fn((f32, [f32; 4])) -> f32| {
        figure(rusher) * 1.1 < figure(tactician) && figure(tactician) * 1.1 < figure(ranger)
    };
    assert!(
        ordered(|style| style.0) && ordered(|style| 1.0 / style.1[2]),
        "{rusher:?} {tactician:?} {ranger:?}"
    );
    assert!(tactician.1[3] > 3.0 * rusher.1[3], "{tactician:?} {rusher:?}");
}

#[test]
fn a_robot_reads_as_it_prints() {
    for (text, printed) in [
        ("Champion:5/2/3@Warrior", "champion:5/2/3@warrior"),
        ("turret:1/1/1 @ robot", "turret:1/1/1"),
    ] {
        assert_eq!(text.parse::<Robot>().unwrap().to_string(), printed);
    }
    let default_match = crate::content::arena_match()
        .iter()
        .map(|robot| robot.parse::<Robot>().unwrap().body.name());
    assert_eq!(default_match.collect::<HashSet<_>>(), ["Warrior", "Robot"].into());
}

#[test]
fn a_mind_that_travels_between_turns_gives_the_same_orders() {
    fn travelled<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }
    let source = "fn build() { #{ attack: 4, defense: 4, speed: 2 } }
        fn turn(me, foe, battle) {
            if battle.round == 1 { this.first = foe; this.rule = |n| n % 3; this.sum = 0; this.plan = hold(); }
            this.sum += roll(6) + this.first.position;
            let rule = this.rule;
            let order = this.plan;
            this.plan = if rule.call(this.sum) == 0 { advance(1) } else { fire() };
            order
        }";
    let script = Robot::of_script(Script::compile("keeper.rhai", source).unwrap());
    let [champion, ranger, foe] = ["champion:4/4/2", "ranger:4/4/2", "random:2/6/2"]
        .map(|text| text.parse::<Robot>().unwrap());
    for ruleset in [Ruleset::Classic, Ruleset::Arena] {
        for robot in [&script, &champion, &ranger] {
            assert_eq!(travelled(robot), *robot);
            let (setup, seed) = (Setup::between(ruleset, [robot, &foe]), Seed::of_battle(3, 1));
            let play = |travels: bool| {
                let mut minds = setup.minds(seed).map(|mind| mind.map(Mind::keeping_a_diary));
                let (mut battle, mut dice, mut events) =
                    (Snapshot::new(setup.fighters), seed.dice(), Vec::new());
                setup.rules.run_if_due(Phase::Muster, &mut battle.table(&mut dice, &mut events));
                while battle.field.outcome().is_none() {
                    play_turn(&setup.rules, &mut minds, &mut battle.table(&mut dice, &mut events));
                    if travels {
                        (minds, battle) = (travelled(&minds), travelled(&battle));
                    }
                }
                assert!(battle.field.round > 2 && !battle.field.has_forfeited(FighterId::LEFT));
                (events, minds.map(|mind| mind?.diary().cloned()))
            };
            assert_eq!(play(true), play(false), "{robot} {ruleset:?}");
        }
    }
}
