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
    #[inline(always)]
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

    #[inline(always)]
    pub fn begin_round(&mut self) {
        self.field.round += 1;
        self.events.emit(Event::RoundBegan { round: self.field.round });
    }

    #[inline(always)]
    pub fn distance(&self) -> i32 {
        self.fighters[FighterId::LEFT]
            .position
            .distance_to(*self.fighters[FighterId::RIGHT].position)
    }

    /// Something of each fighter. `array::map` is not reliably inlined.
    #[inline(always)]
    pub fn each<T>(&self, of: impl Fn(&FighterMut) -> T) -> [T; 2] {
        [of(&self.fighters[0]), of(&self.fighters[1])]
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

    #[inline(always)]
    pub fn table<'a, D, S>(&'a mut self, dice: &'a mut D, events: &'a mut S) -> Table<'a, D, S> {
        let [left, right] = &mut self.fighters;
        Table { fighters: [left.lend(), right.lend()], field: &mut self.field, dice, events }
    }
}
