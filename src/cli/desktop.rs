//! For a game that was started from a desktop, with no terminal to write to.

use std::io::{self, IsTerminal};

use rfd::{MessageDialog, MessageLevel};

use crate::content;

/// The program is a console one, so that a terminal waits for its commands. Windows before 11 24H2
/// ignores the manifest's request, and gives a double click a console of its own.
#[cfg(windows)]
pub fn close_own_console() {
    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, SetStdHandle,
    };

    let mut sharers = [0; 2];
    // SAFETY: the list has the length that is given, and the other calls take plain values.
    unsafe {
        if GetConsoleProcessList(sharers.as_mut_ptr(), 2) == 1 && io::stderr().is_terminal() {
            FreeConsole();
            // Or messages would go to whatever next has that handle's number.
            SetStdHandle(STD_ERROR_HANDLE, std::ptr::null_mut());
        }
    }
}

#[cfg(not(windows))]
pub fn close_own_console() {}

/// Whether a person or a program will see what goes to standard error.
#[cfg(windows)]
fn is_heard() -> bool {
    !std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null()
}

#[cfg(not(windows))]
fn is_heard() -> bool {
    use std::os::unix::fs::FileTypeExt;

    let is_piped = std::fs::metadata("/dev/fd/2").is_ok_and(|end| end.file_type().is_fifo());
    is_piped || io::stderr().is_terminal()
}

/// In a message box, if it would otherwise go unseen.
pub fn show_failure(cause: &str) {
    if !is_heard() {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title(content::TITLE)
            .set_description(format!("Error: {cause}"))
            .show();
    }
}
