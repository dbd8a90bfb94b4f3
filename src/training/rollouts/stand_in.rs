//! A quick brain as a search imagines it.

use crate::{
    brains::{Brain, Commander, QuickNotes},
    rules::{FighterId, Order, Roller, Rolls, Rules, Sink, Snapshot, Table},
};

#[derive(Clone)]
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
