//! The keys of a house rules file that change the Arena's numbers. Each begins with `arena.`.

use std::ops::RangeInclusive;

use super::keys::{die, whole_number};
use crate::{
    content,
    rules::{
        Dice, Die, Position,
        arena::{Action, Effect, FURTHEST_IN, Numbers, ROUND_LIMIT, Terms},
    },
};

const METRES: RangeInclusive<u8> = 0..=Position::LAST.0 as u8;
const ROUNDS: u8 = ROUND_LIMIT as u8;
const MOST_HIT_POINTS: u16 = 1000;

/// Where a key's value is kept, and what it may be.
pub enum Number<'a> {
    Die(&'a mut Die),
    Dice(&'a mut Dice),
    HitPoints(&'a mut u16),
    Small(&'a mut u8, RangeInclusive<u8>),
}

impl Number<'_> {
    /// As TOML.
    fn value(&self) -> String {
        match self {
            Self::Die(die) => format!("\"{die}\""),
            Self::Dice(dice) => format!("\"{dice}\""),
            Self::HitPoints(number) => number.to_string(),
            Self::Small(number, _) => number.to_string(),
        }
    }

    /// The error says what would be accepted.
    pub fn set(self, text: &str) -> Result<(), String> {
        match self {
            Self::Die(place) => *place = die(text)?,
            Self::Dice(place) => {
                *place = text.parse::<Dice>().map_err(|error| error.to_string())?
            }
            Self::HitPoints(place) => *place = within(text, 1..=MOST_HIT_POINTS)?,
            Self::Small(place, range) => *place = within(text, range)?,
        }
        Ok(())
    }
}

fn within<T: TryFrom<u32> + PartialOrd + std::fmt::Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let number = whole_number(text, '+').and_then(|number| T::try_from(number).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{text:?} is not a whole number from {} to {}", range.start(), range.end())
    })
}

/// Every key. Any values within their ranges can be played.
pub fn all(numbers: &mut Numbers) -> Vec<(String, Number<'_>)> {
    let Numbers { terms, robot, warrior, mugwump } = numbers;
    let mut keys = Vec::from(of_terms(terms).map(|(key, number)| (format!("arena.{key}"), number)));
    for (slot, action) in [robot, warrior, mugwump].into_iter().flat_map(|kit| (0..).zip(kit)) {
        let name = action.id.name();
        let own = of_action(action, slot == 0).into_iter();
        keys.extend(own.map(|(key, number)| (format!("arena.{name}.{key}"), number)));
    }
    keys
}

fn of_terms(terms: &mut Terms) -> [(&'static str, Number<'_>); 10] {
    [
        ("initiative", Number::Die(&mut terms.initiative)),
        ("to_hit", Number::Die(&mut terms.to_hit)),
        ("start", Number::Small(&mut terms.start, 0..=FURTHEST_IN)),
        ("hit_points", Number::HitPoints(&mut terms.hit_points)),
        ("hit_points_a_defense", Number::Small(&mut terms.hit_points_a_defense, 0..=100)),
        ("guard_break", Number::Small(&mut terms.guard_break, 0..=100)),
        ("slam", Number::Dice(&mut terms.slam)),
        ("walls.from", Number::Small(&mut terms.walls.from, 1..=ROUNDS)),
        ("walls.every", Number::Small(&mut terms.walls.every, 1..=ROUNDS)),
        ("walls.most", Number::Small(&mut terms.walls.most, 0..=FURTHEST_IN)),
    ]
}

/// A kit's first action is what `fire` means, and is always ready.
fn of_action(action: &mut Action, is_first: bool) -> Vec<(&'static str, Number<'_>)> {
    // One shell must have landed before the next is thrown.
    let least_rest = u8::from(matches!(action.effect, Effect::Lob { .. }));
    let mut keys = vec![
        ("dice", Number::Dice(&mut action.dice)),
        ("attack", Number::Small(&mut action.adds.attack, 0..=10)),
        ("defense", Number::Small(&mut action.adds.defense, 0..=10)),
        ("speed", Number::Small(&mut action.adds.speed, 0..=10)),
    ];
    if !is_first {
        keys.push(("recharge", Number::Small(&mut action.recharge, least_rest..=ROUNDS)));
    }
    match &mut action.effect {
        Effect::Shot { needs, best: [near, far], falloff } => keys.extend([
            ("needs", Number::Small(needs, 1..=101)),
            ("near", Number::Small(near, METRES)),
            ("far", Number::Small(far, METRES)),
            ("falloff", Number::Small(falloff, 0..=100)),
        ]),
        Effect::Lunge { needs, run, push, .. } => keys.extend([
            ("needs", Number::Small(needs, 1..=101)),
            ("run", Number::Small(run, METRES)),
            ("push", Number::Small(push, METRES)),
        ]),
        Effect::Lob { radius } => keys.push(("radius", Number::Small(radius, METRES))),
        Effect::Guard | Effect::Heal => {}
    }
    keys
}

/// How `numbers` differ from the usual, as lines of a file.
pub fn changes(numbers: &Numbers) -> Vec<String> {
    let [own, usual] = [numbers, content::arena_numbers()].map(|numbers| {
        let line = |(key, number): (String, Number)| format!("{key} = {}", number.value());
        all(&mut numbers.clone()).into_iter().map(line).collect::<Vec<_>>()
    });
    own.into_iter().filter(|line| !usual.contains(line)).collect()
}
