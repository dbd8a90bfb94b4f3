use serde_json::{Value, json};

use super::*;
use crate::{
    analysis,
    battle::{Controller, Setup},
    content,
    odds::Policy,
    rules::{Ruleset, Seed},
};

pub fn record(setup: &Setup, seed: u64) -> Replay {
    analysis::record(setup, ["One".into(), "Two \"quoted\"".into()], Seed::of_battle(seed, 1))
}

/// A duel, a robot battle in which both move, and two in the Arena that have every body.
pub fn samples(seed: u64) -> [Replay; 4] {
    [
        Setup::duel(content::classic_duel(), Controller::Brain(Policy::Random)),
        Setup::of_robots(Ruleset::Classic, ["rusher:6/1/3", "random:5/2/3"]),
        Setup::of_robots(Ruleset::Arena, ["rusher:6/1/3@warrior", "tactician:7/1/2"]),
        Setup::of_robots(Ruleset::Arena, ["rusher:5/0/5", "ranger:8/0/2@mugwump"]),
    ]
    .map(|setup| record(&setup, seed))
}

/// Every copy of `value` in which one number, word or list is another.
pub fn alterations(value: &Value) -> Vec<Value> {
    let within = |key: &dyn Fn(&mut Value) -> &mut Value, inner: &Value| -> Vec<Value> {
        let put = |altered: Value| {
            let mut copy = value.clone();
            *key(&mut copy) = altered;
            copy
        };
        alterations(inner).into_iter().map(put).collect()
    };
    let mut altered: Vec<Value> = match value {
        Value::Number(number) => {
            let number = number.as_i64().unwrap();
            [number + 1, number - 1, i32::MIN.into(), u32::MAX.into(), i64::MAX]
                .map(Value::from)
                .into()
        }
        Value::String(_) => ["left", "right", "sword", "shield", "lick", "1d6", "initiative"]
            .map(Value::from)
            .into(),
        Value::Array(items) => {
            let shorter = json!(items.split_last().map_or(&[][..], |(_, rest)| rest));
            let reversed = json!(items.iter().rev().collect::<Vec<_>>());
            let inner = items
                .iter()
                .enumerate()
                .flat_map(|(index, item)| within(&|copy| &mut copy[index], item));
            inner.chain([shorter, reversed]).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| within(&|copy| &mut copy[key], field)).collect()
        }
        _ => vec![json!("left"), json!({ "act": "sword" })],
    };
    altered.retain(|copy| copy != value);
    altered
}

#[test]
fn a_battle_survives_being_written_and_agrees_with_the_rules() {
    for replay in (0..50).flat_map(samples) {
        let read = Replay::from_json(&replay.to_json()).unwrap();
        assert_eq!((&read, read.check(), read.verify()), (&replay, Ok(()), Ok(())));
        assert_eq!(read.clone().with_events(&read.events().collect::<Vec<_>>()), read);
    }
}

#[test]
fn any_change_to_a_round_is_caught_in_that_round() {
    for replay in samples(207) {
        let mut caught = 0;
        for (number, round) in (1..).zip(&replay.rounds) {
            for altered in alterations(&json!(round))
                .into_iter()
                .filter_map(|round| serde_json::from_value(round).ok())
            {
                let mut copy = replay.clone();
                copy.rounds[number as usize - 1] = altered;
                assert_eq!(
                    copy.verify().map_err(|error| error.round),
                    Err(number),
                    "{}",
                    copy.to_json()
                );
                caught += 1;
            }
        }
        assert!(caught > 200, "{caught}");
    }
}

#[test]
fn a_changed_seed_and_missing_or_extra_rounds_are_caught() {
    for replay in samples(207) {
        let last = replay.rounds.len() as u32;
        let altered = |alter: fn(&mut Replay)| {
            let mut copy = replay.clone();
            alter(&mut copy);
            copy.verify().map_err(|error| error.round)
        };
        assert_eq!(altered(|copy| drop(copy.rounds.pop())), Err(last));
        assert_eq!(altered(|copy| drop(copy.rounds.remove(1))), Err(2));
        assert_eq!(altered(|copy| copy.rounds.push(copy.rounds[0].clone())), Err(last + 1));
        assert_eq!(altered(|copy| copy.fighters[0].start.hit_points.current += 1), Err(0));
        assert!(altered(|copy| copy.seed.run += 1).is_err());
    }
}

#[test]
fn names_that_would_upset_a_terminal_or_a_panel_are_refused() {
    let [mut replay, ..] = samples(1);
    for name in ["\u{1b}[2J".to_owned(), "x".repeat(61)] {
        replay.fighters[0].name = name;
        assert!(matches!(Replay::from_json(&replay.to_json()), Err(Unreadable::Damaged(_))));
    }
}
