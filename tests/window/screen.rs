//! A virtual screen.

use std::{
    ffi::OsStr,
    fs::File,
    io::{BufRead, BufReader},
    os::unix::fs::FileExt,
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempDir;

/// Software rendering takes every core, so one window runs at a time.
static TURN: Mutex<()> = Mutex::new(());

/// A child process that ends with the test, however the test ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // A plain TERM lets Xvfb remove its socket.
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
            let _ = self.0.wait();
        }
    }
}

pub struct Screen {
    display: String,
    _server: Process,
    frames: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Screen {
    /// Larger than any window that is asked for.
    pub const LARGE: &str = "2600x1500";

    pub fn open(size: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let frames = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0".split(' '))
            .args([&format!("{size}x24"), "-fbdir"])
            .arg(frames.path());
        let mut server = Process(
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { display: format!(":{}", number.trim()), _server: server, frames, _turn: turn }
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Red, green and blue, from the XWD file in which Xvfb keeps its picture.
    pub fn pixel(&self, (x, y): (u64, u64)) -> [u8; 3] {
        let file = File::open(self.frames.path().join("Xvfb_screen0")).unwrap();
        let word = |offset: u64| {
            let mut bytes = [0; 4];
            file.read_exact_at(&mut bytes, offset).unwrap();
            bytes
        };
        let [header, row, colours] =
            [0, 48, 76].map(|offset| u64::from(u32::from_be_bytes(word(offset))));
        let [blue, green, red, _] = word(header + 12 * colours + y * row + 4 * x);
        [red, green, blue]
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output =
            self.command("xdotool").args(arguments.split(' ')).output().expect("xdotool is needed");
        assert!(output.status.success(), "xdotool {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }
}
