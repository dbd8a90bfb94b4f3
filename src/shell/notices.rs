//! Things that the player should know, shown until they are dismissed.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Notices {
    pub unread: Vec<String>,
    given: Vec<String>,
}

impl Notices {
    /// For an answer to something that the player did.
    pub fn give(&mut self, notice: String) {
        if !self.unread.contains(&notice) {
            warn!("{notice}");
            self.unread.push(notice);
        }
    }

    /// For a lasting trouble, such as a folder that cannot be written.
    pub fn give_once(&mut self, notices: impl IntoIterator<Item = String>) {
        for notice in notices {
            if !self.given.contains(&notice) {
                self.given.push(notice.clone());
                self.give(notice);
            }
        }
    }
}
