//! The right to change a run or a draft, which one window has at a time.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

/// A lock on an empty file in `.locks/`. The system lets go of it however the game ends.
#[derive(Debug)]
pub struct Claim {
    _lock: Option<File>,
}

impl Claim {
    /// `None` while another window has it. On a drive that cannot lock, every window may have it.
    pub fn take(home: &Path, name: &str) -> Option<Self> {
        let folder = home.join(".locks");
        let file = fs::create_dir_all(&folder).and_then(|()| {
            File::options().write(true).create(true).truncate(false).open(folder.join(name))
        });
        match file.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _lock: file.ok() }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_one_owner_until_that_lets_go() {
        let home = tempfile::tempdir().unwrap();
        let take = |name| Claim::take(home.path(), name);
        let first = take("run").unwrap();
        assert!(take("run").is_none() && take("other").is_some());
        drop(first);
        assert!(take("run").is_some());
    }
}
