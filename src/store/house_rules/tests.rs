use std::fs;

use super::*;
use crate::{
    analysis::record,
    battle::Setup,
    replay::{Record, Replay},
    rules::{LineRules, Roller, Ruleset, Seed, Stats, duel::ActionId},
};

/// Format version 1, which must open in every later release. It changes every key.
const VERSION_1: &str = include_str!("../../../tests/formats/house-rules-1.toml");

#[test]
fn the_example_has_the_numbers_that_it_should() {
    assert_eq!(
        changes(&example()).collect::<Vec<_>>().join("; "),
        "warrior.hit_points = \"4d10\"; mugwump.hit_points = \"6d10\"; shield.needs = 6; claws.needs = 13; \
         claws.weight = 60; fangs.weight = 25; lick.weight = 15"
    );
}

#[test]
fn version_1_opens_whole() {
    assert_eq!(changes(&parse(VERSION_1).unwrap().duel).count(), 16);
}

#[test]
fn rules_read_as_people_type_them() {
    let typed = "Warrior.Hit-Points = 4D10\nmugwump hit points: “6 d 10”  # tougher?\nshield_needs = 6+\n\
                 lick = { weight = '15%', healing = 'd6' }\n[CLAWS]\nNeeds = \"13+\"\nweight = 60 %\n[fangs]\nweight = 25";
    assert_eq!(*parse(typed).unwrap().duel, example());
    assert_eq!(parse("[lick]\nweight = 10\nshield.needs = 6"), parse("shield.needs = 6"));
    assert_eq!(parse("version = 1"), Ok(HouseRules::default()));
}

#[test]
fn every_key_is_saved_and_read_back_and_an_unreadable_file_is_kept() {
    let duel = parse(VERSION_1).unwrap().duel;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rules.toml");
    fs::write(&path, "my notes").unwrap();
    let aside = save(&path, &duel).unwrap().unwrap();
    assert_eq!(read(&path).unwrap().duel, duel);
    assert_eq!(fs::read_to_string(aside).unwrap(), "my notes");
}

#[test]
fn each_refusal_names_its_cause() {
    let refusals = [
        ("[shield]\nneds = 6", "no key \"shield.neds\", but there is shield.needs"),
        ("[warior]\nhit_points = '4d10'", "but there is warrior.hit_points"),
        ("colour = 'red'", "The keys are initiative, to_hit, warrior.hit_points"),
        ("claws.weight = 70", "weights total 95, not 100 (claws 70, fangs 15, lick 10)"),
        ("claws.weight = 4294967295\nfangs.weight = 91", "weights total 4294967396"),
        ("claws.weight = 0.75", "for claws.weight, \"0.75\" is not a whole number"),
        ("sword.damage = '2d1'", "for sword.damage, \"2d1\" is not dice"),
        ("to_hit = '2d10'", "not one die"),
        ("to_hit = 'd10'", "the sword is 12: on a d10 it can be 1 to 10"),
        ("sword.needs = 0", "the sword is 0"),
        ("sword.needs = 9\nSword_Needs = 8", "sword.needs is given twice"),
        ("[claws]\nneeds = 9\n[fangs]\nneeds = 9\nneeds = 8", "line 5 repeats"),
        ("Version = 2\nversion = 1\nnew = 1", "newer game"),
        (" \n", "it is empty"),
        ("claws.needs = 13\n[claws]\nweight = 75", "line 2 is a heading"),
        (
            "claws.needs = 21\nfangs.needs = 21\nsword.needs = 21",
            "cannot end if the Warrior keeps to the sword",
        ),
        ("claws.weight = 0\nfangs.weight = 0\nlick.weight = 100", "cannot be counted on to end"),
        ("mugwump.hit_points = '100d100'", "too large to solve"),
        (
            "lick.healing = '20d10'\nsword.damage = '20d10'\nmugwump.hit_points = '20d10'",
            "too large to solve",
        ),
        ("warrior.hit_points = '1d4-1'", "hit points of 1d4-1 can come to 0"),
        ("claws.damage = 0\nfangs.damage = 'd2-2'\nshield.damage = 0", "keeps to the shield"),
        ("missile.dice = '2d6'", "but there is arena.missile.dice"),
        ("[arena.ram]\ncolour = 1", "The keys are arena.ram.dice, arena.ram.attack"),
        ("[arena]\nsword.damage = '2d6'", "no key \"arena.sword.damage\""),
        ("arena.mortar.recharge = 0", "\"0\" is not a whole number from 1 to 50"),
        ("arena.hit_points = 70000", "from 1 to 1000"),
        ("my rules\nsword.needs = 9", "line 1 should be `key = value`"),
    ];
    for (text, cause) in refusals {
        let message = parse(text).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn the_arenas_keys_open_whole_and_outlast_the_forms_save() {
    let text = include_str!("../../../tests/formats/house-rules-1-arena.toml");
    let rules = parse(text).unwrap();
    let written: Vec<&str> = text.lines().filter(|line| line.starts_with("arena.")).collect();
    assert_eq!(arena_changes(rules.arena.as_ref().unwrap()), written);
    assert_eq!(rules.duel.action(ActionId::Sword).dice.to_string(), "2d6+3");

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    save(file.path(), &example()).unwrap();
    assert_eq!(read(file.path()).unwrap(), HouseRules { duel: example().into(), ..rules });
}

#[test]
fn an_arena_key_may_stand_under_a_heading() {
    let dotted = parse("arena.ram.needs = 9\narena.start = 2\nsword.needs = 3").unwrap();
    let headed = "sword.needs = 3\n[Arena.Ram]\nneeds = 9+\narena.start = 2";
    assert_eq!(parse(headed), Ok(dotted));
}

#[test]
fn any_numbers_that_are_accepted_make_battles_that_verify() {
    let mut dice = Roller::new(3000);
    for battle in 1..=150 {
        let mut numbers = content::arena_numbers().clone();
        for (_, number) in arena_keys::all(&mut numbers) {
            let texts = ["0", "1", "9", "19", "50", "101", "1000", "d2", "d%", "20d20"];
            // Most of these do not suit it, and leave it as it was.
            let _ = number.set(dice.pick(texts.into_iter()).unwrap());
        }
        let robots = [(); 2].map(|()| {
            let brain = dice.pick(["rusher", "ranger", "tactician", "random"].into_iter()).unwrap();
            let body = dice.pick(["robot", "warrior", "mugwump"].into_iter()).unwrap();
            format!(
                "{brain}:{}@{body}",
                dice.pick(Vec::from_iter(Stats::full_builds()).into_iter()).unwrap()
            )
            .parse()
            .unwrap()
        });
        let rules = LineRules { ruleset: Ruleset::Arena, numbers: Some(numbers.into()) };
        let setup = Setup::between(rules, robots.each_ref());
        let json = record(&setup, Default::default(), Seed::of_battle(1, battle)).to_json();
        let replay = Replay::from_json(&json).unwrap();
        assert_eq!((replay.check(), replay.verify()), (Ok(()), Ok(())));
    }
}
