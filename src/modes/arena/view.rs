//! What can be asked of an Arena battle as far as it has been shown.

use crate::{
    rules::{
        FighterId, Order, Position,
        arena::{Arena, Slot},
    },
    screens::one_on_one::View,
};

/// An order that is being pointed at, and whose it would be.
pub type Pointed = Option<(FighterId, Order)>;

impl View {
    pub(super) fn arena(&self) -> &Arena {
        self.replay.rules.arena().expect("the Arena shows only its own battles")
    }

    pub(super) fn order_name(&self, who: FighterId, order: Order) -> String {
        self.replay.narrator().order(who, order)
    }

    /// An action that is being used has yet to begin its rest.
    pub(super) fn rounds_to_wait(&self, who: FighterId, slot: Slot) -> u32 {
        let in_use = self.field.orders[who] == Some(slot.order());
        if in_use { 0 } else { self.field.floor.rounds_to_wait(who, slot, self.field.round) }
    }

    /// Where that order's walk would end, as things stand.
    pub(super) fn walk_end(&self, who: FighterId, order: Order) -> Option<Position> {
        let Order::Move(metres) = order else { return None };
        Some(self.field.floor.stop(who, self.state.places(), metres))
    }

    /// The order of the card that comes to the same as `order`. A shorter walk has only its place.
    pub(super) fn card_for(&self, who: FighterId, order: Order) -> Option<Order> {
        let Order::Move(metres) = order else { return Some(order) };
        let stride = Order::Move(metres.signum() * self.fighters[who].stats.speed());
        (metres != 0 && self.walk_end(who, order) == self.walk_end(who, stride)).then_some(stride)
    }

    pub(super) fn walls_close(&self) -> bool {
        self.verdict.is_none()
            && self.arena().terms.walls.close_after(self.field.round, &self.field.floor)
    }

    /// Whether the coach guesses who will win. It takes every fighter for the champion, which says
    /// nothing of a script that is being watched.
    pub(super) fn is_estimated(&self) -> bool {
        self.replay.player().is_some() || !self.replay.has_a_script()
    }
}
