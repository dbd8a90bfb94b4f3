//! A child process with all that it starts. They end together, however the game does.

use std::{
    io,
    process::{Child, ChildStdin, Command, Stdio},
};

/// Is set for each of them.
const MARK: &str = "BATTLESIM_PROGRAM";

/// The game's end of a child's standard output. On Unix it is a socket, which unlike a pipe can be
/// shut while a process that got away still holds the other end.
pub type Output = cfg_select! {
    unix => std::os::unix::net::UnixStream,
    _ => std::process::ChildStdout,
};

pub struct Family {
    pub child: Child,
    bond: Option<Bond>,
}

impl Family {
    pub fn start(mut command: Command) -> io::Result<(Self, (ChildStdin, Output))> {
        command.stdin(Stdio::piped());
        let (mut child, output, bond) = Bond::around(command)?;
        let input = child.stdin.take().expect("it was piped");
        Ok((Self { child, bond: Some(bond) }, (input, output)))
    }

    pub fn end(&mut self) {
        self.bond = None;
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

/// A shell that leads the family's process group, and kills it when its own input ends. A game that
/// is killed cannot clear up, but its pipes close.
#[cfg(unix)]
struct Bond(Child, Output);

#[cfg(unix)]
impl Bond {
    fn around(mut command: Command) -> io::Result<(Child, Output, Self)> {
        use std::os::{fd::OwnedFd, unix::process::CommandExt};

        // Linux can also find, by the mark, those that have left the group.
        let script = format!(
            r#"trap '' HUP INT TERM; read -r _
            for file in $(grep -lsz "^{MARK}=$$\$" /proc/[0-9]*/environ); do
                file=${{file%/*}}; kill -9 "${{file##*/}}"
            done
            kill -9 0"#
        );
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script]).stdin(Stdio::piped());
        shell.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
        let (output, theirs) = Output::pair()?;
        let (copy, shell) = (output.try_clone()?, shell.spawn()?);
        let (leader, bond) = (shell.id(), Self(shell, copy));
        command.env(MARK, leader.to_string()).stdout(OwnedFd::from(theirs));
        Ok((command.process_group(leader as i32).spawn()?, output, bond))
    }
}

#[cfg(unix)]
impl Drop for Bond {
    fn drop(&mut self) {
        // Waiting closes its input.
        let _ = self.0.wait();
        let _ = self.1.shutdown(std::net::Shutdown::Read);
    }
}

/// A job object, which Windows empties when its last handle closes.
#[cfg(windows)]
struct Bond(std::os::windows::io::OwnedHandle);

#[cfg(windows)]
impl Bond {
    fn around(mut command: Command) -> io::Result<(Child, Output, Self)> {
        use std::{
            os::windows::{
                io::{AsRawHandle, HandleOrNull},
                process::CommandExt,
            },
            ptr,
        };

        use windows_sys::Win32::System::{
            JobObjects::{
                AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
                JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
                SetInformationJobObject,
            },
            Threading::CREATE_NO_WINDOW,
        };

        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: both arguments may be null, and nothing else owns the new handle.
        let job =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let bond = Self(job.try_into().map_err(|_| io::Error::last_os_error())?);
        let mut child = command
            .env(MARK, "1")
            .stdout(Stdio::piped())
            .creation_flags(CREATE_NO_WINDOW)
            .spawn()?;
        let (job, size) = (bond.0.as_raw_handle(), size_of_val(&limits) as u32);
        // SAFETY: both handles are open, and `limits` has the size that is given.
        let is_bound = unsafe {
            let limits = ptr::from_ref(&limits).cast();
            SetInformationJobObject(job, JobObjectExtendedLimitInformation, limits, size) != 0
                && AssignProcessToJobObject(job, child.as_raw_handle()) != 0
        };
        // One that has already exited cannot join, and need not.
        if !is_bound && child.try_wait()?.is_none() {
            child.kill()?;
            return Err(io::Error::other("Windows would not let the game keep hold of it"));
        }
        let output = child.stdout.take().expect("it was piped");
        Ok((child, output, bond))
    }
}
