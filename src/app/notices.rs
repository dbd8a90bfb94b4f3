//! Things that the player should know, shown until they are dismissed.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Notices {
    /// The newest last.
    unread: Vec<String>,
    given: Vec<String>,
}

impl Notices {
    /// For an answer to something that the player did.
    pub fn give(&mut self, notice: String) {
        warn!("{notice}");
        self.withdraw(&notice);
        self.unread.push(notice);
    }

    /// For one that is no longer true.
    pub fn withdraw(&mut self, notice: &str) {
        self.unread.retain(|unread| unread != notice);
    }

    pub fn newest(&self) -> Option<&str> {
        self.unread.last().map(String::as_str)
    }

    pub fn count(&self) -> usize {
        self.unread.len()
    }

    pub fn dismiss(&mut self) {
        self.unread.pop();
    }

    /// For a lasting trouble, such as a file that cannot be read.
    pub fn give_once(&mut self, notices: impl IntoIterator<Item = String>) {
        for notice in notices {
            if !self.given.contains(&notice) {
                self.given.push(notice.clone());
                self.give(notice);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_to_be_given_is_on_top_and_the_others_wait() {
        let mut notices = Notices::default();
        for notice in ["old", "new", "old"] {
            notices.give(notice.into());
            assert_eq!(notices.newest(), Some(notice));
        }
        notices.dismiss();
        assert_eq!((notices.newest(), notices.count()), (Some("new"), 1));
    }
}
