//! Which heroes, kits and levels can be chosen.

use crate::{
    campaign::Progress,
    content::campaign::{Hero, campaign},
    modes::campaign::unlocks::key_to,
};

#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub progress: &'a Progress,
    pub is_all_open: bool,
}

impl Access<'_> {
    /// What would unlock it, if it is locked.
    pub fn key_to(self, hero: &Hero, kit: usize) -> Option<String> {
        let lock = self.progress.lock(hero, kit).filter(|_| !self.is_all_open)?;
        Some(key_to(lock, self.progress))
    }

    pub fn open_level(self, hero: &Hero) -> usize {
        match self.is_all_open {
            true => campaign().numbers.ladder.len(),
            false => self.progress.open_level(hero),
        }
    }
}
