//! The ways in which systems and drives differ.

use std::{
    collections::BTreeSet,
    fs::File,
    io,
    panic::Location,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use backon::{BlockingRetryable, ConstantBuilder};

/// How each system says that a drive cannot sync, where Rust has no name for it.
const CANNOT_SYNC: &[i32] = cfg_select! {
    // ENOTTY and ENOTSUP.
    target_os = "macos" => &[25, 45],
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    windows => &[1, 50],
    _ => &[],
};

/// Access denied, a sharing violation and a lock violation.
const HELD_BY_ANOTHER: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

fn is_among(codes: &[i32], error: &io::Error) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Waits for the file to reach the disk, unless its drive cannot be asked to.
pub fn sync(file: &File) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    match file.sync_all() {
        Err(error) if matches!(error.kind(), Unsupported | InvalidInput) => Ok(()),
        Err(error) if is_among(CANNOT_SYNC, &error) => Ok(()),
        synced => synced,
    }
}

/// On Windows a virus scanner, an indexer or a backup holds each new file for a moment. Where waiting
/// did not help, that act on that `path` gets none until it has worked, or the game would stutter.
#[track_caller]
pub fn patiently<T>(path: &Path, act: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    static REFUSED: Mutex<BTreeSet<(&Location, PathBuf)>> = Mutex::new(BTreeSet::new());
    let refused = || REFUSED.lock().unwrap_or_else(PoisonError::into_inner);
    let attempt = (Location::caller(), path.to_owned());
    let was_refused = refused().remove(&attempt);
    let pace = ConstantBuilder::new().with_delay(Duration::from_millis(20)).with_max_times(25);
    let is_held = |error: &io::Error| is_among(HELD_BY_ANOTHER, error);
    let result = act.retry(pace).when(|error| is_held(error) && !was_refused).call();
    if result.as_ref().is_err_and(is_held) {
        refused().insert(attempt);
    }
    result
}

/// A pipe, a device, or a name such as `/dev/stdout`, which can be written to but not replaced.
pub fn is_stream(path: &Path) -> bool {
    let is_under = |top: &str| {
        std::path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(top))
    };
    is_under(r"\\.\")
        || is_under("/dev/fd/")
        || (path.is_symlink() && (is_under("/dev/") || is_under("/proc/")))
        || path.metadata().is_ok_and(|there| !there.is_file() && !there.is_dir())
}
