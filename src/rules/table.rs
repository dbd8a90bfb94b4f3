//! A battle's state as the phases see it, whether it lives in the ECS or in a snapshot.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Die, Event, Field, Fighter, FighterId, FighterMut, Formula, Phase, Position, Roll, Rolls, Sink,
    arena::Floor,
};

/// All that a phase may touch.
pub struct Table<'a, D, S> {
    pub fighters: [FighterMut<'a>; 2],
    pub field: &'a mut Field,
    pub dice: &'a mut D,
    pub events: &'a mut S,
}

impl<D: Rolls, S: Sink> Table<'_, D, S> {
    #[inline(always)]
    pub fn roll(&mut self, dice: Formula) -> Roll {
        let (mut faces, mut sum) = (Vec::new(), 0);
        for (sign, handful) in dice.terms() {
            for _ in 0..handful.count {
                let face = self.dice.roll_one_of(handful);
                sum += sign * face as i32;
                if S::WANTS_FACES {
                    faces.push(face);
                }
            }
        }
        Roll { dice, faces, total: dice.total(sum) }
    }

    #[inline(always)]
    pub fn begin_round(&mut self) {
        self.field.round += 1;
        self.events.emit(Event::RoundBegan { round: self.field.round });
    }

    /// The higher total goes first, and a tie is rolled again.
    #[inline(always)]
    pub fn roll_initiative(&mut self, die: Die, bonuses: [u32; 2]) {
        let first = loop {
            let rolls = [self.dice.roll(die), self.dice.roll(die)];
            let first = match (rolls[0] + bonuses[0]).cmp(&(rolls[1] + bonuses[1])) {
                Ordering::Greater => Some(FighterId::LEFT),
                Ordering::Less => Some(FighterId::RIGHT),
                Ordering::Equal => None,
            };
            self.events.emit(Event::Initiative { rolls, first });
            if let Some(first) = first {
                break first;
            }
        };
        (self.field.actor, self.field.up_next) = (Some(first), Some(first.foe()));
    }

    #[inline(always)]
    pub fn distance(&self) -> i32 {
        self.fighters[FighterId::LEFT]
            .position
            .distance_to(*self.fighters[FighterId::RIGHT].position)
    }

    /// All that a person would see: the battle, without either order.
    #[inline(always)]
    pub fn sight(&self) -> Snapshot {
        Snapshot {
            fighters: self.each(|fighter| fighter.copy()),
            field: Field { orders: [None; 2], ..*self.field },
        }
    }

    /// Something of each fighter. `array::map` is not reliably inlined.
    #[inline(always)]
    pub fn each<T>(&self, of: impl Fn(&FighterMut) -> T) -> [T; 2] {
        [of(&self.fighters[0]), of(&self.fighters[1])]
    }
}

/// A whole battle by value, with no entities and no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub fighters: [Fighter; 2],
    pub field: Field,
}

impl Snapshot {
    pub fn new(fighters: [Fighter; 2]) -> Self {
        Self { fighters, field: Field::default() }
    }

    pub fn places(&self) -> [Position; 2] {
        [self.fighters[0].position, self.fighters[1].position]
    }

    pub fn distance(&self) -> i32 {
        self.fighters[0].position.distance_to(self.fighters[1].position)
    }

    /// The metres between `id` and the wall behind it.
    #[inline(always)]
    pub fn room(&self, id: FighterId) -> i32 {
        self.fighters[id].position.distance_to(self.field.floor.wall(id))
    }

    /// Whether a move could take `id` anywhere. Unless it goes first, the foe may make room ahead.
    pub fn may_move(&self, id: FighterId, metres: i32) -> bool {
        let hopeful = metres.signum() == id.forward() && self.field.actor != Some(id);
        hopeful || self.field.floor.stop(id, self.places(), metres) != self.fighters[id].position
    }

    /// Brings a watcher's copy of the battle up to date. No rule is run.
    pub fn follow(&mut self, event: &Event) {
        event.apply(&mut self.fighters);
        self.field.floor.follow(event);
        match *event {
            Event::RoundBegan { round } => {
                self.field = Field { round, floor: self.field.floor, ..Field::default() }
            }
            Event::Ordered { orders } | Event::Forfeited { orders } => {
                (self.field.orders, self.field.phase) = (orders.map(Some), Phase::Attacks)
            }
            Event::Initiative { first, .. } => {
                (self.field.actor, self.field.phase) = (first, Phase::Orders)
            }
            _ => {}
        }
    }

    #[inline(always)]
    pub fn table<'a, D, S>(&'a mut self, dice: &'a mut D, events: &'a mut S) -> Table<'a, D, S> {
        let [left, right] = &mut self.fighters;
        Table { fighters: [left.lend(), right.lend()], field: &mut self.field, dice, events }
    }
}

impl Floor {
    /// Takes the values that `event` carries. The rules and every watcher keep their floor by this.
    #[inline(always)]
    pub fn follow(&mut self, event: &Event) {
        match *event {
            Event::Used { actor, action, ready } => self.ready[actor][action.index()] = ready,
            Event::Lobbed { actor, shell } => self.shells[actor] = Some(shell),
            Event::Landed { actor, .. } => self.shells[actor] = None,
            Event::WallsClosed { metres } => self.closed = metres,
            _ => {}
        }
    }
}
