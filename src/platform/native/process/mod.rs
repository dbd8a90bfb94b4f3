//! Another program, which answers each question with a line and is trusted with nothing else.

mod family;
mod idle;
mod listener;
mod warden;

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{ChildStdin, Command},
    time::Duration,
};

pub use idle::{Idle, end_programs, scratch_folder};

use self::{family::Output, listener::Listener, warden::Warden};
use crate::platform::{CommandLine, LONGEST_ANSWER, Log, Trouble};

/// Dropping it closes its input, and soon after ends it with all that it has started.
pub struct Process {
    input: ChildStdin,
    output: BufReader<Output>,
    listener: Listener,
    warden: Warden,
}

impl Process {
    pub fn start(CommandLine { words, folder }: &CommandLine) -> io::Result<Self> {
        let (log, marker) = io::pipe()?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stderr(marker.try_clone()?);
        folder.iter().for_each(|folder| _ = command.current_dir(folder));
        let (warden, (input, output)) = Warden::start(command)?;
        let listener = Listener::start(log, marker, warden.alarm())?;
        Ok(Self { input, output: BufReader::new(output), listener, warden })
    }

    /// For a message that takes no answer.
    pub fn tell(&mut self, message: &[u8], limit: Duration) -> Result<(), Trouble> {
        let (written, verdict) = self.warden.within(limit, || self.input.write_all(message));
        written.ok().filter(|()| verdict.is_none()).ok_or(Trouble::Deaf)
    }

    /// It waits on this thread, since handing each answer to another would double the time.
    pub fn ask(&mut self, question: &[u8], limit: Duration) -> Result<Vec<u8>, Trouble> {
        self.listener.begin_afresh();
        let mut line = Vec::new();
        let (written, verdict) = self.warden.within(limit, || {
            self.input.write_all(question)?;
            let _ = (&mut self.output).take(LONGEST_ANSWER as u64).read_until(b'\n', &mut line);
            io::Result::Ok(())
        });
        Err(match verdict {
            Some(Trouble::Late) if written.is_err() => Trouble::Deaf,
            Some(Trouble::Late) if !line.is_empty() && !line.ends_with(b"\n") => {
                Trouble::Unfinished
            }
            Some(trouble) => trouble,
            None if line.ends_with(b"\n") => return Ok(line),
            None if line.len() == LONGEST_ANSWER => self.warden.alarm().raise(Trouble::LongLine),
            None => self.warden.see_off(),
        })
    }

    /// Whether more came with its last answer.
    pub fn has_said_more(&self) -> bool {
        !self.output.buffer().is_empty()
    }

    pub fn take_log(&mut self) -> Log {
        self.listener.catch_up()
    }
}
