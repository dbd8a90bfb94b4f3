//! A browser starts no program.

use std::{io, path::PathBuf, time::Duration};

use crate::platform::{CommandLine, Log, Trouble};

pub enum Process {}

#[derive(Debug, Default)]
pub struct Idle;

impl Process {
    pub fn start(_: &CommandLine) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn tell(&mut self, _: &[u8], _: Duration) -> Result<(), Trouble> {
        match *self {}
    }

    pub fn ask(&mut self, _: &[u8], _: Duration) -> Result<Vec<u8>, Trouble> {
        match *self {}
    }

    pub fn has_said_more(&self) -> bool {
        match *self {}
    }

    pub fn take_log(&mut self) -> Log {
        match *self {}
    }
}

impl Idle {
    pub fn take(&self) -> Option<Process> {
        None
    }

    pub fn keep(&self, process: Process) {
        match process {}
    }
}

pub fn scratch_folder() -> io::Result<PathBuf> {
    Err(io::ErrorKind::Unsupported.into())
}
