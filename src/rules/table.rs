//! A battle's state as the phases see it, whether it lives in the ECS or in a snapshot.

use super::{Dice, Event, Field, Fighter, FighterId, FighterMut, Roll, Rolls, Sink};

/// All that a phase may touch.
pub struct Table<'a, D, S> {
    pub fighters: [FighterMut<'a>; 2],
    pub field: &'a mut Field,
    pub dice: &'a mut D,
    pub events: &'a mut S,
}

impl<D: Rolls, S: Sink> Table<'_, D, S> {
    pub fn roll(&mut self, dice: Dice) -> Roll {
        let mut roll = Roll { dice, faces: Vec::new(), total: 0 };
        for _ in 0..dice.count {
            let face = self.dice.roll(dice.die);
            roll.total += face;
            if S::WANTS_FACES {
                roll.faces.push(face);
            }
        }
        roll
    }

    pub fn begin_round(&mut self) {
        self.field.round += 1;
        self.events.emit(Event::RoundBegan { round: self.field.round });
    }

    pub fn distance(&self) -> i32 {
        self.fighters[FighterId::LEFT]
            .position
            .distance_to(*self.fighters[FighterId::RIGHT].position)
    }

    pub fn copy_fighters(&self) -> [Fighter; 2] {
        self.fighters.each_ref().map(FighterMut::copy)
    }
}

/// A whole battle by value, with no entities and no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub fighters: [Fighter; 2],
    pub field: Field,
}

impl Snapshot {
    pub fn new(fighters: [Fighter; 2]) -> Self {
        Self { fighters, field: Field::default() }
    }

    pub fn table<'a, D, S>(&'a mut self, dice: &'a mut D, events: &'a mut S) -> Table<'a, D, S> {
        Table {
            fighters: self.fighters.each_mut().map(Fighter::lend),
            field: &mut self.field,
            dice,
            events,
        }
    }
}
