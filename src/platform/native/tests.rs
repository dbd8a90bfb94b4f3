use std::{
    fs::{self, File},
    path::Path,
    time::SystemTime,
};

use tempfile::tempdir;

use super::{
    STORAGE,
    disk::{STRAY_AGE, write_temporary},
    quirks::sync,
};
use crate::platform::Durability;

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().display().to_string()).collect();
    names.sort();
    names
}

#[test]
#[cfg(target_os = "linux")]
fn a_refusal_to_sync_is_no_failure() {
    let device = File::open("/dev/null").unwrap();
    assert!(device.sync_all().is_err());
    sync(&device).unwrap();
}

#[test]
#[cfg(windows)]
fn a_file_that_is_held_for_a_moment_is_still_saved() {
    use std::{os::windows::fs::OpenOptionsExt, thread, time::Duration};

    let folder = tempdir().unwrap();
    let path = folder.path().join("held");
    fs::write(&path, "old").unwrap();
    let held = File::options().read(true).share_mode(0).open(&path).unwrap();
    assert!(fs::write(&path, "impatient").is_err());
    let holder = thread::spawn(move || {
        thread::sleep(Duration::from_millis(50));
        drop(held);
    });
    STORAGE.replace(&path, "new").unwrap();
    holder.join().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
}

#[test]
fn saving_leaves_no_temporary_file_and_replaces_no_other_text() {
    let folder = tempdir().unwrap();
    for text in ["one", "two", "one"] {
        STORAGE.add(&folder.path().join("a.txt"), text, Durability::Synced).unwrap();
        STORAGE.replace(&folder.path().join("b.txt"), text).unwrap();
    }
    assert_eq!(names_in(folder.path()), ["a.txt", "a_2.txt", "b.txt"]);
}

#[test]
fn only_our_own_old_temporary_files_are_cleared() {
    let folder = tempdir().unwrap();
    let stray = write_temporary(folder.path(), "", Durability::Cached).unwrap().keep().unwrap();
    for path in [stray, folder.path().join(".tmp notes"), folder.path().join("run.json")] {
        File::create(path).unwrap().set_modified(SystemTime::now() - 2 * STRAY_AGE).unwrap();
    }
    fs::write(folder.path().join(".tmpYoung1"), "").unwrap();
    STORAGE.clear_strays(folder.path());
    assert_eq!(names_in(folder.path()), [".tmp notes", ".tmpYoung1", "run.json"]);
}
