use std::fs;

use super::*;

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
    assert_eq!(changes(&parse(VERSION_1).unwrap()).count(), 16);
}

#[test]
fn rules_read_as_people_type_them() {
    let typed = "Warrior.Hit-Points = 4D10\nmugwump hit points: “6 d 10”  # tougher?\nshield_needs = 6+\n\
                 lick = { weight = '15%', healing = 'd6' }\n[CLAWS]\nNeeds = \"13+\"\nweight = 60 %\n[fangs]\nweight = 25";
    assert_eq!(parse(typed), Ok(example()));
    assert_eq!(parse("[lick]\nweight = 10\nshield.needs = 6"), parse("shield.needs = 6"));
    assert_eq!(parse("version = 1"), Ok(Duel::clone(&content::classic_duel())));
}

#[test]
fn every_key_is_saved_and_read_back_and_an_unreadable_file_is_kept() {
    let duel = parse(VERSION_1).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rules.toml");
    fs::write(&path, "my notes").unwrap();
    let aside = save(&path, &duel).unwrap().unwrap();
    assert_eq!(read(&path).unwrap(), duel);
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
        ("my rules\nsword.needs = 9", "line 1 should be `key = value`"),
    ];
    for (text, cause) in refusals {
        let message = parse(text).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
