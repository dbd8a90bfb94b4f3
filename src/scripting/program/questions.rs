//! What the game sends a program. The fields and the helpers' figures are the scripts' own.

use std::{io::Write, sync::Arc};

use rhai::Dynamic;
use serde::{Serialize, Serializer};

use crate::{
    rules::{FighterId, Order, Outcome, Position, arena::Slot, robowar::LONGEST_RANGE},
    scripting::{
        orders,
        sight::{Battle, Incoming, Sight, Someone, Subject},
    },
};

pub const HELLO: &[u8] = b"{\"type\":\"hello\",\"protocol\":1}\n";

/// For each fighter and action, whether it would knock the foe into a wall. Nothing else in the
/// tables changes during a battle.
pub type Slams = [[bool; Slot::ALL.len()]; 2];

pub fn slams(sight: &Sight) -> Slams {
    FighterId::BOTH.map(|id| Slot::ALL.map(|slot| sight.slams(id, slot)))
}

pub fn write_battle(out: &mut Vec<u8>, seed: u32, wants_notes: bool) {
    let notes = if wants_notes { r#","notes":true"# } else { "" };
    let _ = writeln!(out, r#"{{"type":"battle","seed":{seed}{notes}}}"#);
}

pub fn end(id: FighterId, outcome: Outcome) -> &'static [u8] {
    match outcome {
        Outcome::Victory(winner) if winner == id => b"{\"type\":\"end\",\"result\":\"win\"}\n",
        Outcome::Victory(_) => b"{\"type\":\"end\",\"result\":\"loss\"}\n",
        Outcome::Draw(_) => b"{\"type\":\"end\",\"result\":\"draw\"}\n",
    }
}

pub fn write_turn(out: &mut Vec<u8>, sight: &Arc<Sight>, with_tables: bool) {
    let both = [sight.id, sight.id.foe()].map(|id| sight.someone(id));
    let floor = &sight.battle.field.floor;
    let question = Question {
        me: Fields(&both[0]),
        foe: Fields(&both[1]),
        battle: Fields(&sight.whole()),
        waits: both
            .each_ref()
            .map(|one| each_action(one, |slot| sight.rounds_to_wait(one.id, slot))),
        stops: both
            .each_ref()
            .map(|one| [i64::MIN, i64::MAX].map(|metres| one.position_after(metres))),
        shelled: Position::all()
            .filter(|&place| floor.is_shelled(place))
            .map(|place| place.0)
            .collect(),
        tables: with_tables.then(|| both.each_ref().map(Tables::of)),
    };
    serde_json::to_writer(&mut *out, &question).expect("a question is plain data");
    out.push(b'\n');
}

/// Each pair is for `me` and `foe`, and a list within it is in the order of that one's `actions`.
#[derive(Serialize)]
#[serde(tag = "type", rename = "turn")]
struct Question<'a> {
    me: Fields<'a, Someone>,
    foe: Fields<'a, Someone>,
    battle: Fields<'a, Battle>,
    waits: [Vec<u32>; 2],
    /// Where a full retreat and a full advance would end.
    stops: [[i64; 2]; 2],
    shelled: Vec<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tables: Option<[Tables; 2]>,
}

#[derive(Serialize)]
struct Tables {
    /// The first action's own name.
    fire: &'static str,
    /// These two go from 1 m up. Their last figure holds for any greater distance.
    chance: Vec<Vec<f64>>,
    damage: Vec<Vec<f64>>,
    /// From 0 m up to its speed.
    move_cost: Vec<f64>,
}

impl Tables {
    fn of(one: &Someone) -> Self {
        let by_distance = |figure: fn((f64, f64)) -> f64| {
            each_action(one, |slot| {
                let figures = (1..=LONGEST_RANGE).map(|metres| figure(one.blow_of(slot, metres)));
                let mut figures: Vec<f64> = figures.collect();
                while figures.len() > 1
                    && figures[figures.len() - 2..]
                        .iter()
                        .all(|&last| Some(&last) == figures.last())
                {
                    figures.pop();
                }
                figures
            })
        };
        let first = Slot::of(Order::Fire).map(|slot| one.sight.rules.skill(one.id, slot).name());
        Self {
            fire: first.unwrap_or(orders::FIRE),
            chance: by_distance(|(chance, _)| chance),
            damage: by_distance(|(_, damage)| damage),
            move_cost: (0..=one.fighter().stats.speed())
                .map(|metres| one.move_cost(metres.into()))
                .collect(),
        }
    }
}

fn each_action<T>(one: &Someone, figure: impl Fn(Slot) -> T) -> Vec<T> {
    orders::actions(&one.sight.rules, one.id).map(|(slot, _)| figure(slot)).collect()
}

struct Fields<'a, T>(&'a T);

impl<T: Subject> Serialize for Fields<'_, T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(T::FIELDS.iter().map(|(name, read)| (name, Value(read(self.0)))))
    }
}

struct Value(Dynamic);

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            value if let Ok(whole) = value.as_int() => out.serialize_i64(whole),
            value if let Ok(decimal) = value.as_float() => out.serialize_f64(decimal),
            value if let Ok(truth) = value.as_bool() => out.serialize_bool(truth),
            value if let Ok(text) = value.as_immutable_string_ref() => out.serialize_str(&text),
            value if let Ok(items) = value.as_array_ref() => {
                out.collect_seq(items.iter().cloned().map(Self))
            }
            value => value.read_lock::<Incoming>().as_deref().map(Fields).serialize(out),
        }
    }
}
