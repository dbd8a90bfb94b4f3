//! The seeds of the battles that the player fights.

use bevy::prelude::*;

use crate::rules::Seed;

/// The nth battle here has the same dice as the nth of `text` or `simulate` with the same seed.
#[derive(Resource)]
pub struct Seeds {
    pub last: Option<Seed>,
    pub next: Seed,
    /// Whether the next was typed in or came by a link, as a friend's would.
    pub is_shared: bool,
}

impl Seeds {
    pub fn share(&mut self, seed: Seed) {
        (self.next, self.is_shared) = (seed, true);
    }

    /// For a battle or a run that begins now.
    pub fn take(&mut self) -> Seed {
        let seed = self.next;
        *self = Self { last: Some(seed), next: seed.later(1), is_shared: false };
        seed
    }
}
