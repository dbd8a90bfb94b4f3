//! What people who know another language write.

use super::*;

/// From compiling it, or else from its first battle.
fn fault_of(source: &str) -> Fault {
    compile("test", source).err().unwrap_or_else(|| {
        let replay = against(Ruleset::Arena, source, "turret:0/0/0");
        replay.fault(FighterId::LEFT).unwrap_or_else(|| panic!("it plays: {source}")).clone()
    })
}

#[test]
fn each_habit_is_told_what_to_write_in_its_line() {
    let mut wrong = Vec::new();
    for (turn, advice) in [
        ("advance(global::RANGE)", "drop `global::`"),
        ("let m = { a: 1 };", "write `#{`"),
        ("this.m = {\"a\": 1};", "write `#{`"),
        ("int gap = battle.distance;", "write `let` in place of `int`"),
        ("double left = me.expected_damage();", "write `let` in place of `double`"),
        ("String last = foe.last_order;", "write `let` in place of `String`"),
        ("int[] seen = [];", "write `let`"),
        ("final int FAR = 9;", "write `const FAR`"),
        ("var gap = 1;", "write `let`"),
        ("let gap: int = 1;", "write `let gap = 3;`"),
        ("let gap = (int) me.energy;", "write `x.to_int()`"),
        ("for (let i = 0; i < 3; i++) { print(i); }", "write `for i in 0..3`"),
        ("for (int n = 1; n <= me.speed; n++) {}", "write `for n in 1..=me.speed`"),
        ("for (const one of me.ready) {}", "write `for one in me.ready`"),
        ("for (String one : me.ready) {}", "write `for one in me.ready`"),
        ("for i in range(3) {}", "write `0..3`"),
        ("if me.first:", "between `{` and `}`"),
        ("if (me.first) return fire();", "between `{` and `}`"),
        ("if me.speed === 2 {}", "write `==` in place of `===`"),
        ("if me.speed !== 2 {}", "write `!=` in place of `!==`"),
        ("if this.x is None {}", "write `()`"),
        ("me.first ? fire() : hold()", "write `if a { b } else { c }`"),
        ("return fire() if me.first else hold()", "write `if a { b } else { c }`"),
        ("switch (me.speed) { case 1: fire() }", "with no `case`"),
        ("let all = new ArrayList();", "write `[]`"),
        ("[1].map(x => x * 2);", "`|x| x * 2`"),
        ("print(f\"{me.energy}\");", "${x}"),
        ("System.out.println(1);", "write `print(x)`"),
        ("console.log(1);", "write `print(x)`"),
        ("printf(\"%d\", 1);", "write `print(x)`"),
        ("Math.abs(-1);", "write `abs(x)`"),
        ("random.randint(1, 6);", "write `roll(6)`"),
        ("self.shots = 1;", "write `this`"),
        ("me.ready.length;", "write `x.len()`"),
        ("me.ready.size();", "write `x.len()`"),
        ("let all = []; all.append(1);", "write `x.push(item)`"),
        ("me.ready.includes(\"ram\");", "write `x.contains(item)`"),
        ("foe.last_order.equals(\"fire\");", "write `a == b`"),
        ("foe.lastOrder;", "did you mean `last_order`?"),
        ("print(\"left\", me.energy);", "join them with `+`"),
        ("for (x, i) in [1, 2] { print(x) print(i) }", "a `;` is missing"),
        ("let float = 1; print(float) fire()", "a `;` is missing"),
        ("let gap = battle.distance // 5 metres is best\nfire()", "a `;` is missing"),
        ("me.getSpeed();", "write `.speed`"),
        ("advance(battle.distance // 2)", "`//` begins a comment"),
        ("let half = battle.distance // 2\nfire()", "`//` begins a comment"),
        ("print(str(1));", "write `x.to_string()`"),
    ] {
        let fault = fault_of(&source(turn));
        if fault.line != Some(3) || !fault.cause.contains(advice) {
            wrong.push(format!("{turn}: {fault}"));
        }
    }
    for (whole, advice) in [
        ("public Order turn(Fighter me) {}", "write `fn turn(...)`"),
        ("int twice(int x) { 2 * x }", "write `fn twice(...)`"),
        ("fn twice(int x) { 2 * x }", "drop `int`"),
        ("fn twice(x) -> int { 2 * x }", "nothing has a written type"),
        ("public class Robot {}", "there are no classes"),
        ("#include <stdio.h>", "there is no `#include`"),
        ("fn build() {\n    return {\n        attack: 7,\n    };\n}", "write `#{`"),
    ] {
        let fault = fault_of(whole);
        if !fault.cause.contains(advice) {
            wrong.push(format!("{whole}: {fault}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn code_from_a_chat_plays_and_keeps_its_line_numbers() {
    let plain = source("fire()");
    for pasted in [
        format!("```rhai\n{plain}```\n"),
        format!("Here's your robot:\n\n```\n{plain}```\nGood luck!"),
        format!("{plain}```"),
    ] {
        assert_eq!(against(Ruleset::Arena, &pasted, "turret:0/0/0").fault(FighterId::LEFT), None);
    }
    assert_eq!(fault_of(&format!("```\n{}```", source("int x = 1;"))).line, Some(4));
}

#[test]
fn memory_that_nothing_sets_is_warned_of() {
    let warning = |turn: &str| compile("test", &source(turn)).unwrap().warning();
    let typo = warning("this.shots = 1;\nprint(`${this.shot}`); fire()").unwrap();
    assert_eq!(
        typo.to_string(),
        "line 4: `this.shot` is never set, so it is always nothing: did you mean `shots`?"
    );
    for turn in [
        "print(this.late); this.late = 1;",
        "this[foe.last_order] = 1; this.fire;",
        "this = #{ a: 1 }; this.a;",
        "this.set(\"a\", 1); this.a;",
        "this.mixin(#{ a: 1 }); this.a;",
        "this.keys();",
    ] {
        assert_eq!(warning(&format!("{turn} fire()")), None, "{turn}");
    }
}

#[test]
fn a_habit_that_runs_but_means_something_else_is_warned_of() {
    for (turn, cause) in [
        ("if 2 < battle.distance < 9 { print(1); }", "can't be chained"),
        ("let area = me.speed ^ 2;", "write `**`"),
        ("print(\"left: ${me.energy}\");", "between backticks"),
    ] {
        let warning = compile("test", &source(&format!("{turn} fire()"))).unwrap().warning();
        assert!(
            warning
                .as_ref()
                .is_some_and(|fault| fault.line == Some(3) && fault.cause.contains(cause)),
            "{turn}: {warning:?}"
        );
    }
}
