//! What a script sees and orders.

use super::*;
use crate::{battle::Live, replay::Record, rules::Rules};

/// What it prints in the first round.
fn value(ruleset: Ruleset, expression: &str) -> String {
    let replay = against(ruleset, &source(&format!("print({expression}); fire()")), "turret:8/1/1");
    assert_eq!(replay.fault(FighterId::LEFT), None, "{expression}");
    entries(&replay)[0].printed[0].clone()
}

#[test]
fn a_script_that_copies_a_brain_gives_the_same_battles() {
    const RUSHER: &str = "let stride = min(max(battle.distance - 2, 0), me.speed);
        if stride == 0 || me.move_cost(stride) >= me.energy { fire() } else { advance(stride) }";
    const RANDOM: &str = r#"let pick = roll(me.ready.len() + 2 * me.speed + 1) - 1;
        if pick < me.ready.len() { return act(me.ready[pick]); }
        let rightward = pick - me.ready.len() - me.speed;
        if me.side == "left" { advance(rightward) } else { retreat(rightward) }"#;
    let copies = [
        (Ruleset::Classic, "turret", "fire()"),
        (Ruleset::Classic, "rusher", RUSHER),
        (Ruleset::Classic, "random", RANDOM),
        (Ruleset::Arena, "random", RANDOM),
    ];
    for (ruleset, brain, turn) in copies {
        let [original, foe] =
            [brain, "ranger"].map(|brain| format!("{brain}:5/2/3").parse::<Robot>().unwrap());
        let copy = robot(&source(turn));
        for seed in 0..40 {
            let rounds = |ours: &Robot| {
                record(ruleset, if seed % 2 == 0 { [ours, &foe] } else { [&foe, ours] }, seed)
                    .rounds
            };
            assert_eq!(rounds(&copy), rounds(&original), "{ruleset:?} {brain} {seed}");
        }
    }
}

#[test]
fn a_script_plays_alike_in_bulk_with_a_diary_and_in_the_ecs() {
    let flaky = robot(&source("if roll(12) == 1 { 5 } else { advance(roll(3) - 1) }"));
    for (ruleset, seed) in
        BOTH.into_iter().flat_map(|ruleset| (0..10).map(move |seed| (ruleset, seed)))
    {
        let robots = [&robot(TEMPLATES[3].source), &flaky];
        let (setup, mut events) = (Setup::between(ruleset, robots), Vec::new());
        analysis::play(&setup, Seed::of_battle(seed, 1), &mut events);
        assert_eq!(record(ruleset, robots, seed).events().collect::<Vec<_>>(), events);
        let mut world = bevy_ecs::world::World::new();
        battle::begin(&mut world, &setup, Seed::of_battle(seed, 1));
        while world.resource::<Field>().outcome().is_none() {
            Rules::advance(&mut world);
        }
        assert_eq!(world.resource::<Journal>().0, events);
    }
}

#[test]
fn fields_and_helpers_have_the_rules_numbers() {
    let classic = [
        (
            "[me.energy, me.position, foe.position, foe.attack, battle.round, battle.distance]",
            "[100.0, 0, 19, 8, 1, 19]",
        ),
        (
            "[battle.rules, foe.last_order, me.ready, me.can(\"ram\")]",
            r#"["classic", "none", ["fire"], false]"#,
        ),
        // (5.5 × 5 ÷ 1 − 0.1) and 2 ÷ 3 × 5.
        (
            "[me.expected_damage(1), round(me.move_cost(-2) * 100), me.move_cost(99)]",
            "[27.4, 333.0, 5.0]",
        ),
        ("[me.position_after(99), me.position_after(-1), foe.position_after(1)]", "[3, 0, 18]"),
        (
            "[7 / 2, 7 / 2.0, [1, [2]] == [1.0, [2]], #{a: 1} != #{a: 2}, \"a\" + 1]",
            r#"[3, 3.5, true, true, "a1"]"#,
        ),
    ];
    assert_eq!(
        value(
            Ruleset::Classic,
            "{ let a = [3.0, 0.5, 2.0, 1.5]; a.sort(|x, y| y - x); [a, round(7 / 2), sqrt(9), |x| x] }"
        ),
        "[[3.0, 2.0, 1.5, 0.5], 3, 3.0, Fn]"
    );
    let arena = [
        (
            "[me.energy, me.room, me.first != foe.first, battle.walls, me.move_cost(2)]",
            "[52.0, 4, true, [0, 19], 0.0]",
        ),
        // At 11 m a missile needs 6, and deals 1d6 + 5.
        (
            "[me.chance(\"fire\"), me.expected_damage(), me.chance(\"ram\"), me.reach(\"ram\")]",
            "[0.75, 6.375, 0.0, 6]",
        ),
        (
            "[me.expected_damage(\"mortar\"), me.expected_damage(\"brace\"), me.wait(\"lick\")]",
            "[14.0, 0.0, 50]",
        ),
    ];
    for (ruleset, cases) in [(Ruleset::Classic, &classic[..]), (Ruleset::Arena, &arena[..])] {
        cases
            .iter()
            .for_each(|(expression, expected)| assert_eq!(value(ruleset, expression), *expected));
    }
}

#[test]
fn it_sees_last_rounds_order_and_the_shell_and_keeps_a_foe_as_it_was() {
    let lobber = robot(&source(r#"if battle.round == 1 { mortar() } else { retreat(9) }"#));
    let watcher = robot(&source(
        "this.then = this.then ?? foe;
        print([foe.last_order, foe.last_metres, me.shelled, battle.shells, foe.wait(\"mortar\"), this.then.position]);
        hold()",
    ));
    let replay = record(Ruleset::Arena, [&watcher, &lobber], 1);
    let printed = [1, 2].map(|round| entries(&replay)[round].printed[0].as_str());
    assert_eq!(
        printed,
        [
            r#"["mortar", 0, true, [#{position: 4, radius: 1, damage: 14.0, mine: false}], 2, 15]"#,
            r#"["retreat", 3, false, [], 1, 15]"#
        ]
    );
}

#[test]
fn memory_lasts_for_one_battle_and_constants_reach_every_function() {
    let source = format!(
        "const LIMITS = [3];\nfn limit() {{ LIMITS[0] }}\n{}",
        source("this.n = (this.n ?? 0) + 1; if this.n > limit() { 0 } else { hold() }")
    );
    let setup =
        Setup::between(Ruleset::Classic, [&robot(&source), &"turret:1/0/0".parse().unwrap()]);
    let tally = analysis::simulate(&setup, Batch::new(10, 1));
    assert_eq!((tally.rounds, tally.right_wins, tally.forfeits[0].count), (40, 10, 10));
}

#[test]
fn a_script_drives_any_body() {
    for body in Body::ALL {
        let ours = Robot { body, ..robot(&source("act(me.ready[-1])")) };
        let replay = record(Ruleset::Arena, [&ours, &robot(&source("fire()"))], 1);
        let last = format!("{}()", content::arena([body; 2]).kits[0].actions[3].id.name());
        assert_eq!(
            (entries(&replay)[0].order.as_ref(), replay.fault(FighterId::LEFT)),
            (Some(&last), None)
        );
    }
}
