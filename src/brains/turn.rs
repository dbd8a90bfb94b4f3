//! One turn of a battle on a snapshot, with whatever gives each side's orders.

use crate::rules::{Field, FighterId, Order, Phase, Rolls, Rules, Sink, Table};

pub trait Commander {
    /// Gives an order if one is wanted.
    fn take_turn(&mut self, id: FighterId, rules: &Rules, table: &mut Table<impl Rolls, impl Sink>);

    /// Once the battle is over.
    #[inline(always)]
    fn finish(&mut self, _: FighterId, _: &Field) {}
}

/// A standing order, against another.
impl Commander for Order {
    #[inline(always)]
    fn take_turn(
        &mut self,
        id: FighterId,
        rules: &Rules,
        table: &mut Table<impl Rolls, impl Sink>,
    ) {
        if rules.awaits(table.field, id) {
            rules.give_standing_order(table, id, *self).expect("a habit is a legal order");
        }
    }
}

/// The turn systems' work, in their order.
#[inline(always)]
pub fn play_turn(
    rules: &Rules,
    [left, right]: &mut [Option<impl Commander>; 2],
    table: &mut Table<impl Rolls, impl Sink>,
) {
    rules.run_if_due(Phase::Initiative, table);
    if let Some(left) = left {
        left.take_turn(FighterId::LEFT, rules, table);
    }
    if let Some(right) = right {
        right.take_turn(FighterId::RIGHT, rules, table);
    }
    rules.finish_turn(table);
}
