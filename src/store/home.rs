//! Where the player's files are kept, and which window may change them.

use std::path::{Path, PathBuf};

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use crate::platform::{Lock, STORAGE};

/// The folders for data and for settings. A user with no home folder has neither.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Home(Option<[PathBuf; 2]>);

impl Home {
    pub fn usual() -> Self {
        Self(STORAGE.usual_folders())
    }

    #[cfg(test)]
    pub fn within(folder: &Path) -> Self {
        Self(Some([folder; 2].map(PathBuf::from)))
    }

    pub fn data(&self) -> Option<PathBuf> {
        self.0.clone().map(|[data, _]| data)
    }

    pub fn settings(&self) -> Option<PathBuf> {
        self.0.clone().map(|[_, settings]| settings)
    }

    /// For the lab, which cannot work without a folder.
    pub fn data_or_temporary(&self, notices: &mut Vec<String>) -> PathBuf {
        self.data().unwrap_or_else(|| {
            let folder = std::env::temp_dir().join(env!("CARGO_PKG_NAME"));
            notices.push(format!("There is no home folder, so robots are kept in {}. Set BATTLESIM_HOME to keep them for good.", folder.display()));
            folder
        })
    }

    /// Removes what was left half written, by a game that was killed, in each folder that it saves to.
    pub fn clear_strays(&self) {
        let within = ["", "drafts", "replays", "robots", "robots/.deleted", "tournaments"];
        let folders = self.data().into_iter().flat_map(|data| within.map(|name| data.join(name)));
        folders.chain(self.settings()).for_each(|folder| STORAGE.clear_strays(&folder));
    }
}

/// The right to change a run or a draft, which one window has at a time.
#[derive(Debug)]
pub struct Claim {
    _lock: Lock,
}

impl Claim {
    /// Locks an empty file in `.locks/`. `None` while another window has it.
    pub fn take(home: &Path, name: &str) -> Option<Self> {
        Some(Self { _lock: STORAGE.lock(&home.join(".locks").join(name))? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_has_one_owner_until_that_lets_go() {
        let home = tempfile::tempdir().unwrap();
        let take = |name| Claim::take(home.path(), name);
        let first = take("run").unwrap();
        assert!(take("run").is_none() && take("other").is_some());
        drop(first);
        assert!(take("run").is_some());
    }
}
