//! The seeds of the battles that the player fights.

use bevy::prelude::*;

use crate::rules::Seed;

/// The nth battle here has the same dice as the nth of `text` or `simulate` with the same seed.
#[derive(Resource)]
pub struct Seeds {
    pub last: Option<Seed>,
    pub next: Seed,
}

impl Seeds {
    /// For a battle or a run that begins now.
    pub fn take(&mut self) -> Seed {
        let seed = self.next;
        (self.last, self.next) = (Some(seed), seed.later(1));
        seed
    }
}
