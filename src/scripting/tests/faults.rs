//! Scripts that run away, slip, or cannot play at all.

use super::*;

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
        let fault = compile("test", &source).unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{source:.200}: {fault}");
    }
}

#[test]
fn an_order_that_is_thrown_away_and_a_hopeless_comparison_are_warned_of() {
    let warning = |source: &str| compile("test", source).unwrap().warning();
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
