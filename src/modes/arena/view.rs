//! What can be asked of an Arena battle as far as it has been shown.

use crate::{
    rules::{
        FighterId, Order,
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

    pub(super) fn walls_close(&self) -> bool {
        self.verdict.is_none()
            && self.arena().terms.walls.close_after(self.field.round, &self.field.floor)
    }

    /// Whether the coach guesses who will win. It takes every fighter for a tactician, which says
    /// nothing of a script that is being watched.
    pub(super) fn is_estimated(&self) -> bool {
        self.replay.player().is_some() || !self.replay.has_a_script()
    }
}
