use std::fs;

use super::{
    sight::{Battle, Incoming, Someone, field_names},
    *,
};
use crate::{
    analysis::{self, Batch},
    battle::{self, Journal, Setup},
    brains::Robot,
    content::{self, TEMPLATES},
    replay::Replay,
    rules::{Draw, Field, Outcome, Ruleset, Seed, arena::Body},
};

const BOTH: [Ruleset; 2] = [Ruleset::Classic, Ruleset::Arena];

fn guide() -> String {
    fs::read_to_string("docs/scripting.md").unwrap()
}

/// `turn` begins on line 3.
fn source(turn: &str) -> String {
    format!(
        "fn build() {{ #{{ attack: 5, defense: 2, speed: 3 }} }}\nfn turn(me, foe, battle) {{\n{turn}\n}}\n"
    )
}

fn robot(source: &str) -> Robot {
    Robot::of_script(
        Script::compile("test.rhai", source).unwrap_or_else(|fault| panic!("{fault}\n{source}")),
    )
}

fn record(ruleset: Ruleset, robots: [&Robot; 2], seed: u64) -> Replay {
    let setup = Setup::between(ruleset, robots);
    let pool = analysis::thread_pool(Some(1)).unwrap();
    pool.install(|| analysis::record(&setup, Default::default(), Seed::of_battle(seed, 1)))
}

fn against(ruleset: Ruleset, source: &str, foe: &str) -> Replay {
    record(ruleset, [&robot(source), &foe.parse().unwrap()], 1)
}

fn entries(replay: &Replay) -> &[Entry] {
    &replay.notes[0].as_ref().unwrap().rounds
}

/// What it prints in the first round.
fn value(ruleset: Ruleset, expression: &str) -> String {
    let replay = against(ruleset, &source(&format!("print({expression}); fire()")), "turret:8/1/1");
    assert_eq!(replay.fault(FighterId::LEFT), None, "{expression}");
    entries(&replay)[0].printed[0].clone()
}

fn never_forfeits(source: &str) {
    for ruleset in BOTH {
        for foe in
            content::sparring_partners(ruleset).iter().filter(|foe| !foe.starts_with("champion"))
        {
            let (ours, foe): (Robot, Robot) = (robot(source), foe.parse().unwrap());
            for (seed, robots) in [(1, [&ours, &foe]), (2, [&foe, &ours])] {
                let replay = record(ruleset, robots, seed);
                assert_eq!(FighterId::BOTH.map(|id| replay.fault(id)), [None; 2], "{source}");
            }
        }
    }
}

#[test]
fn every_robot_in_the_guides_and_every_template_plays_under_both_rulesets() {
    let guides = guide() + fs::read_to_string("README.md").unwrap().as_str();
    let examples: Vec<&str> =
        guides.split("```rhai\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(examples.len(), 4);
    examples
        .into_iter()
        .chain(TEMPLATES.iter().map(|template| template.source))
        .for_each(never_forfeits);
}

#[test]
fn every_line_of_the_reference_runs_and_nothing_is_missing_from_it() {
    let guide = guide();
    let reference = guide.split("\n## ").find(|section| section.starts_with("Reference")).unwrap();
    let cells = reference.lines().filter_map(|row| row.strip_prefix("| `")?.split("` |").next());
    let snippets: Vec<&str> = cells.flat_map(|cell| cell.split("`, `")).collect();
    assert!(snippets.len() > 45);
    for (snippet, ruleset) in
        snippets.iter().flat_map(|snippet| BOTH.map(|ruleset| (snippet, ruleset)))
    {
        let replay = against(
            ruleset,
            &source(&format!("let metres = 2;\n{snippet};\nfire()")),
            "turret:8/1/1",
        );
        assert_eq!(replay.fault(FighterId::LEFT), None, "{snippet}");
    }
    let fields =
        field_names::<Someone>().chain(field_names::<Battle>()).map(|name| format!(".{name}`"));
    let shells = field_names::<Incoming>().map(|name| format!("`{name}`"));
    let mut names = fields.chain(shells);
    assert_eq!(names.find(|name| !reference.contains(name)), None);
    let is_told =
        |name: &str| guide.contains(&format!("{name}(")) || guide.contains(&format!("`{name}`"));
    assert_eq!(messages::function_names().find(|name| !is_told(name)), None);
}

#[test]
fn the_guide_gives_the_limits_that_hold() {
    use super::{meter::*, sandbox::*};
    let guide = guide().replace(",000", "000");
    let limits = [
        format!("source | {} kB", LARGEST_SOURCE / 1000),
        format!("Steps | {MOST_STEPS}."),
        format!("each {BYTES_A_STEP} bytes"),
        format!("printed | {MOST_PRINTS} "),
        format!("calls | {MOST_CALLS_DEEP} "),
        format!("function | {MOST_VARIABLES}, of which {MOST_PARAMETERS} "),
        format!("value | {MOST_ITEMS} "),
        format!("value | {LONGEST_TEXT} bytes"),
        format!("| {} kB, nested {DEEPEST} deep", HEAVIEST / 1000),
    ];
    assert_eq!(limits.iter().find(|limit| !guide.contains(*limit)), None);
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
            battle::advance(&mut world);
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
    let tally = analysis::simulate(&setup, Batch::new(10, 1), |_| ());
    assert_eq!((tally.rounds, tally.right_wins, tally.forfeits[0].count), (40, 10, 10));
}

#[test]
fn honest_work_is_within_the_limits() {
    for turn in [
        "let sum = 0; for i in 0..10000 { sum += i; }",
        "let all = []; for i in 0..1000 { all.push(i); } 5 in all;",
        "let all = []; for i in 0..100 { all.push(roll(100)); } all.sort(); all.map(|x| x * 2).filter(|x| x > 5);",
        "for i in 0..100 { print(i); }",
    ] {
        let replay = against(Ruleset::Arena, &source(&format!("{turn} fire()")), "rusher:7/0/3");
        assert_eq!(replay.fault(FighterId::LEFT), None, "{turn}");
    }
    let historian = source(
        "this.all = this.all ?? []; this.all.push(#{ order: foe.last_order, at: foe.position }); for one in this.all { one.at; } retreat(battle.round % 2 * 2 - 1)",
    );
    let replay = against(
        Ruleset::Classic,
        &historian.replace("attack: 5, defense: 2, speed: 3", "attack: 0, defense: 0, speed: 10"),
        "turret:0/0/0",
    );
    assert_eq!((replay.rounds.len(), replay.fault(FighterId::LEFT)), (200, None));
}

#[test]
fn a_runaway_or_a_slip_forfeits_with_its_line_and_cause() {
    let deep =
        format!("{}if n == 0 {{ 0 }} else {{ nest(n - 1) }}{}", "[".repeat(28), "]".repeat(28));
    let helpers = format!(
        "let loose = 1; fn dive(n) {{ {}dive(n){} }} fn nest(n) {{ {deep} }}",
        "abs(".repeat(40),
        ")".repeat(40)
    );
    for (turn, cause) in [
        ("loop {}", "does a loop never end"),
        ("loop { try { loop {} } catch {} }", "does a loop never end"),
        ("[2, 1].sort(|a, b| { loop {} }); fire()", "does a loop never end"),
        ("let s = \"x\"; loop { s += s; }", "text grew too long"),
        ("let a = [1]; loop { a += a; }", "an array grew too large"),
        ("let a = []; a.pad(1 << 60, 0)", "grew too large"),
        ("let a = []; loop { a = [a]; }", "nested over 16 deep"),
        ("let f = Fn(\"turn\"); loop { f = f.curry(f, f); }", "grew too large"),
        (
            "this.a = []; this.a.pad(1900, 0); loop { this[`${roll(100)}`] = this.a; }",
            "grew too large",
        ),
        ("this.a = this.a ?? [1]; this.a += this.a; hold()", "an array grew too large"),
        ("this[`${battle.round}`] = this; hold()", "grew too large"),
        ("for i in 0..101 { debug(i); } fire()", "printed over 100 lines"),
        (
            "let a = []; for i in 0..99 { a.push(i); } for i in 0..9 { a.order(|x, y| roll(3) - 2); }",
            "sort",
        ),
        ("[2, 1].sort(|a, b| me.energy); fire()", "sees only its own parameters"),
        ("let a = []; a.pad(2000, \"\"); loop { a.contains(\"x\"); }", "reading large arrays"),
        ("me.can(mortar)", "a name in quotes"),
        ("retreat()", "like `retreat(2)`"),
        ("sleep(9)", "no function `sleep`"),
        ("timestamp()", "no function `timestamp`"),
        ("\"fire\"", "returned text, not an order"),
        ("if false { fire() }", "without an order"),
        ("advance(2.5)", "not a whole number"),
        ("mortar()", "`mortar` is resting for 2 more rounds"),
        ("lick()", "has no `lick`"),
        ("me.enrgy", "no field `enrgy`: did you mean `energy`?"),
        ("foe.distance", "write `battle.distance`"),
        ("me.can(\"morter\")", "did you mean `mortar`?"),
        ("fier()", "did you mean `fire`?"),
        ("me.energy = 500", "can only be read"),
        ("this.count += 1", "nothing until it is set"),
        ("loose", "make it a `const`"),
        ("1 / 0", "divided by 0"),
        ("throw \"\\x1b[2Jboo\"", " [2Jboo"),
    ] {
        let replay = against(Ruleset::Arena, &format!("{}{helpers}", source(turn)), "random:0/0/0");
        let fault = replay.fault(FighterId::LEFT).unwrap_or_else(|| panic!("{turn}"));
        assert!(fault.line == Some(3) && fault.cause.contains(cause), "{turn}: {fault}");
        assert_eq!(replay.winner(), Some(FighterId::RIGHT));
    }
    for (turn, cause) in [
        ("dive(0)", "recursion"),
        ("print(nest(29) == nest(29)); print(nest(29)); this.a = nest(29); fire()", "nested"),
    ] {
        let replay = against(Ruleset::Arena, &format!("{}{helpers}", source(turn)), "random:0/0/0");
        assert!(replay.fault(FighterId::LEFT).unwrap().cause.contains(cause), "{turn}");
    }
}

#[test]
fn what_cannot_play_is_refused_with_its_cause() {
    let building =
        |build: &str| format!("fn turn(me, foe, battle) {{ fire() }}\nfn build() {{ {build} }}");
    for (source, line, cause) in [
        (source("print(\u{201c}hi\u{201d});"), Some(3), "curly quotes"),
        (source("print('hi');"), Some(3), "double quotes"),
        (source("advance(3 \u{2212} 1)"), Some(3), "retype it"),
        (source("let x = 1\n\nfire()"), Some(3), "`;` is missing"),
        (source("if true and true { fire() }"), Some(3), "`&&` in place of `and`"),
        (source("if me.speed = 2 { fire() }"), Some(3), "write `==`"),
        (source("print(\"hit and run\";"), Some(3), "is missing"),
        (source("if true { fire() else { hold() }"), Some(3), "is a `}` missing"),
        (source(&format!("#{{ {}: 1 }}", "k".repeat(201))), Some(3), "over 200 letters"),
        (source("let i = 0; i++;"), Some(3), "`+= 1` in place of `++`"),
        (source("import \"x\";"), Some(3), "one file"),
        (source("eval(\"1\")"), Some(3), "one file"),
        (source(&"(".repeat(9000)), Some(3), "nested too deeply"),
        (source(&" ".repeat(64_000)), None, "over 64 kB"),
        ("{\\rtf1 fn}".into(), None, "plain text"),
        (
            format!("fn f({}) {{}}", (0..21).map(|n| format!("p{n},")).collect::<String>()),
            Some(1),
            "over 20 parameters",
        ),
        (String::new(), None, "no `turn` function"),
        (source("").replace("turn", "Turn"), Some(2), "only `Turn`"),
        (source("").replace(", battle", ""), Some(2), "write `fn turn(me, foe, battle)`"),
        ("fn turn(a, b, c) {}".into(), None, "no `build` function"),
        (building("loop {}"), Some(2), "does a loop never end"),
        (building("roll(6)"), Some(2), "only during a turn"),
        (building("[7, 1, 2]"), Some(2), "returned an array"),
        (building("#{ attack: 7, defence: 1, speed: 2 }"), Some(2), "did you mean `defense`?"),
        (building("#{ attack: 7, defense: 1 }"), Some(2), "lacks `speed`"),
        (building("#{ attack: 7.5, defense: 1, speed: 1 }"), Some(2), "attack is a decimal"),
        (
            building("#{ attack: 4294967296, defense: 1, speed: 1 }"),
            Some(2),
            "attack is 4294967296",
        ),
        (building("#{ attack: 9, defense: 1, speed: 1 }"), Some(2), "spends 11 points"),
        (format!("loop {{}}\n{}", source("")), Some(1), "does a loop never end"),
    ] {
        let fault = Script::compile("test", &source).unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{source:.200}: {fault}");
    }
}

#[test]
fn forfeits_are_stored_shown_and_verified_and_two_at_once_are_a_draw() {
    let (quitter, fighter) =
        (robot(&source("if battle.round < 3 { fire() }")), robot(&source("fire()")));
    for ruleset in BOTH {
        for (right, outcome) in [
            (&fighter, Outcome::Victory(FighterId::RIGHT)),
            (&quitter, Outcome::Draw(Draw::BothForfeited)),
        ] {
            let replay = record(ruleset, [&quitter, right], 1);
            let read = Replay::from_json(&replay.to_json()).unwrap();
            assert_eq!((&read, read.check(), read.verify()), (&replay, Ok(()), Ok(())));
            assert_eq!((read.rounds.len(), read.outcome()), (3, Some(outcome)));
            let altered = |from: &str, to: &str| {
                Replay::from_json(&replay.to_json().replace(from, to)).unwrap()
            };
            assert_eq!(altered("\"script\"", "\"champion\"").verify().unwrap_err().round, 3);
            let garbled = altered("\"prints\":0", "\"prints\":[]");
            assert_eq!((garbled.verify(), garbled.notes), (Ok(()), [None, None]));
        }
    }
}

#[test]
fn a_diary_has_the_round_and_stays_small_and_holds_no_code() {
    let source = source("this.n = battle.round;\nif false {\nhold()\n} else {\nfor i in 0..100 { print(me); }\nadvance(battle.round % 2 * 2 - 1)\n}").replace("attack: 5, defense: 2, speed: 3", "attack: 0, defense: 0, speed: 10");
    let replay = against(Ruleset::Classic, &source, "turret:0/0/0");
    let [second, last] = [1, 199].map(|round| &entries(&replay)[round]);
    assert_eq!((second.memory.as_str(), second.me["position"].as_str()), ("#{n: 2}", "1"));
    assert_eq!((second.order.as_deref(), second.order_line), (Some("retreat(1)"), Some(8)));
    assert_eq!(
        (second.printed.len(), second.prints, second.lines.contains(&7), second.lines.contains(&5)),
        (20, 100, true, false)
    );
    assert!(last.cut && last.printed.is_empty() && last.order.is_some());
    assert!(replay.to_json().len() < 500_000 && !replay.to_json().contains("battle.round"));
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

#[test]
fn an_order_that_is_thrown_away_and_a_hopeless_comparison_are_warned_of() {
    let warning = |source: &str| Script::compile("test", source).unwrap().warning();
    for (turn, cause) in [
        ("advance(3);\nfire()", "this `advance` is thrown away"),
        ("if me.shelled { hold() } else if me.first { ram() }\nfire()", "is thrown away"),
        ("for i in 0..2 { fire() }", "is thrown away"),
        ("if foe.last_order == \"Hold\" { fire() }", "did you mean `hold`?"),
        ("if \"Missile\" != foe.last_order { fire() }", "calls that `\"fire\"`"),
        ("if foe.last_order == fire() { fire() }", "compare it with `\"fire\"`"),
    ] {
        let fault = warning(&source(turn)).unwrap_or_else(|| panic!("{turn}"));
        assert!(fault.line == Some(3) && fault.cause.contains(cause), "{turn}: {fault}");
    }
    let solutions = fs::read_dir("tests/lessons")
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let starts = analysis::lessons::all().iter().map(|lesson| lesson.start.clone());
    for source in
        solutions.chain(starts).chain(TEMPLATES.iter().map(|template| template.source.to_owned()))
    {
        assert_eq!(warning(&source), None, "{source}");
    }
}
