//! The brains that decide without searching, under either ruleset.

use serde::{Deserialize, Serialize};

use super::{
    Brain, Commander,
    arena_ai::Study,
    plans::{Ranges, View},
};
use crate::rules::{FighterId, Order, Roller, Rolls, Rules, Sink, Snapshot, Table};

/// What one works out at its first turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "it is boxed whole")]
pub enum QuickNotes {
    Classic(Brain, Ranges),
    Arena(Study),
}

impl QuickNotes {
    pub fn new(brain: Brain, id: FighterId, rules: &Rules, battle: &Snapshot) -> Self {
        match rules.arena() {
            Some(arena) => Self::Arena(Study::new(brain, arena, id, battle.fighters)),
            None => Self::Classic(brain, Ranges::new(id, battle.fighters)),
        }
    }

    pub fn order(
        &self,
        id: FighterId,
        rules: &Rules,
        battle: &Snapshot,
        dice: &mut Roller,
    ) -> Order {
        match (self, rules) {
            (Self::Arena(study), Rules::Arena(arena)) => study.order(arena, battle, id, dice),
            (Self::Classic(brain, ranges), _) => {
                View::new(id, battle.fighters, ranges).order(*brain)
            }
            _ => unreachable!("a mind lasts for one battle"),
        }
    }
}

/// A quick brain as the champion imagines it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StandIn {
    brain: Brain,
    pub dice: Roller,
    notes: Option<Box<QuickNotes>>,
}

impl StandIn {
    pub fn new(brain: Brain, dice: Roller) -> Self {
        Self { brain, dice, notes: None }
    }

    pub fn choose(&mut self, id: FighterId, rules: &Rules, battle: &Snapshot) -> Order {
        let study = || Box::new(QuickNotes::new(self.brain, id, rules, battle));
        self.notes.get_or_insert_with(study).order(id, rules, battle, &mut self.dice)
    }
}

impl Commander for StandIn {
    #[inline(always)]
    fn take_turn(
        &mut self,
        id: FighterId,
        rules: &Rules,
        table: &mut Table<impl Rolls, impl Sink>,
    ) {
        if rules.awaits(table.field, id) {
            let order = self.choose(id, rules, &table.sight());
            rules.give_order(table, id, order).expect("a quick brain gives a legal order");
        }
    }
}
