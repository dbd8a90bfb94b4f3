//! A robot in any language, as a process of its own. `docs/programs.md` has the protocol.

mod answers;
mod causes;
mod questions;
mod session;

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use serde::{Deserialize, Serialize};
pub use session::Session;

use self::answers::Greeting;
use super::Fault;
use crate::{
    platform::{CommandLine, IN_BROWSER, Idle, Process},
    rules::Stats,
};

/// An interpreter may have to start, and to compile.
const TIME_FOR_HELLO: Duration = Duration::from_secs(20);

/// It is not sandboxed, so one is made only when a person has asked for it to run.
#[derive(Debug, Serialize, Deserialize)]
pub struct Program {
    command: CommandLine,
    /// For each answer but the first.
    turn_time: Duration,
    /// The name of its source file, by which a traceback's lines are found.
    source_name: String,
    /// The one that it gave itself.
    pub name: Option<String>,
    #[serde(skip)]
    idle: Idle,
    /// Unlike a script's, a forfeit may not come again when its battle is played again.
    #[serde(skip)]
    last_fault: Mutex<Option<Fault>>,
    #[serde(skip)]
    breakdowns: AtomicU64,
}

impl Program {
    /// Starts it, and asks for its build.
    pub fn start(
        command: CommandLine,
        source_name: String,
        turn_time: Duration,
    ) -> Result<(Arc<Self>, Stats), Fault> {
        let (idle, last_fault, breakdowns) = Default::default();
        let mut program =
            Self { command, turn_time, source_name, name: None, idle, last_fault, breakdowns };
        let (process, Greeting { name, stats }) = program.greet()?;
        program.name = name;
        program.idle.keep(process);
        Ok((Arc::new(program), stats))
    }

    pub fn last_fault(&self) -> Option<Fault> {
        self.last_fault.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The battles that have cost it its process. Each takes a wait, or a new start.
    pub fn breakdowns(&self) -> u64 {
        self.breakdowns.load(Relaxed)
    }

    fn greet(&self) -> Result<(Process, Greeting), Fault> {
        // This keeps all that follows out of the browser's download.
        if IN_BROWSER {
            return Err(Fault::new(None, "a browser cannot start programs"));
        }
        let mut process = Process::start(&self.command)
            .map_err(|error| causes::of_starting(&self.command, &error))?;
        let greeting = match process.ask(questions::HELLO, TIME_FOR_HELLO) {
            Ok(line) => answers::read(&line).and_then(|answer| answers::greeting(&answer)),
            Err(trouble) => Err(causes::Cause::Trouble(trouble, TIME_FOR_HELLO)),
        };
        match greeting {
            Ok(greeting) => Ok((process, greeting)),
            Err(cause) => Err(cause.into_fault(&process.take_log(), &self.source_name)),
        }
    }
}
