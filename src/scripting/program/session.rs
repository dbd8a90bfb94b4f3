//! A program in one battle.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::Ordering::Relaxed},
};

use super::{
    Program, answers,
    causes::Cause,
    questions::{self, Slams},
};
use crate::{
    platform::{IN_BROWSER, Process},
    rules::{FighterId, Outcome, Roller},
    scripting::{
        Fault, PRINTS_KEPT,
        meter::LONGEST_PRINT,
        one_line,
        sight::Sight,
        turn::{Traces, Turn},
    },
};

#[derive(Clone)]
pub struct Session {
    program: Arc<Program>,
    /// Shared, since the window thinks with a copy of a mind. There is none before the first turn,
    /// or once it can't be trusted to be in step.
    process: Arc<Mutex<Option<Process>>>,
    /// What its tables were last made for.
    slams: Option<Slams>,
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.program.fmt(f)
    }
}

impl Session {
    pub fn new(program: &Arc<Program>) -> Self {
        Self { program: Arc::clone(program), process: Arc::default(), slams: None }
    }

    fn process(&self) -> MutexGuard<'_, Option<Process>> {
        self.process.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take_turn(&mut self, sight: &Arc<Sight>, dice: &mut Roller, traced: bool) -> Turn {
        let (program, mut question) = (Arc::clone(&self.program), Vec::with_capacity(1024));
        let ready = self.process().take().or_else(|| program.idle.take()).filter(|_| !IN_BROWSER);
        let mut process = match ready.map_or_else(|| Ok(program.greet()?.0), Ok::<_, Fault>) {
            Ok(process) => process,
            Err(fault) => return fault.into(),
        };
        if self.slams.is_none() {
            questions::write_battle(&mut question, dice.below(1 << 31), traced);
        }
        let slams = questions::slams(sight);
        questions::write_turn(&mut question, sight, self.slams.replace(slams) != Some(slams));

        let line = process.ask(&question, program.turn_time);
        let line = line.map_err(|trouble| Cause::Trouble(trouble, program.turn_time));
        let answer = line.and_then(|line| answers::read(&line));
        let memory = answer.as_ref().ok().filter(|_| traced).and_then(answers::memory);
        let wish = answer.and_then(|answer| answers::wish(&answer));
        let wish = wish
            .and_then(|wish| if process.has_said_more() { Err(Cause::Twice) } else { Ok(wish) });

        let log = if traced || wish.is_err() { process.take_log() } else { Default::default() };
        if matches!(wish, Ok(_) | Err(Cause::Reported(..))) {
            *self.process() = Some(process);
        }
        let kept = log.lines.iter().skip(log.lines.len().saturating_sub(PRINTS_KEPT));
        let traces = traced.then(|| Traces {
            memory: memory.unwrap_or_default(),
            printed: kept.map(|line| one_line(line, LONGEST_PRINT)).collect(),
            prints: log.count,
            lines: Vec::new(),
        });
        let wish = wish.map_err(|cause| cause.into_fault(&log, &program.source_name));
        Turn { wish, steps: 0, traces }
    }

    pub fn finish(&self, id: FighterId, outcome: Outcome, fault: Option<&Fault>) {
        let Program { idle, turn_time, last_fault, breakdowns, .. } = &*self.program;
        if fault.is_some() {
            *last_fault.lock().unwrap_or_else(PoisonError::into_inner) = fault.cloned();
        }
        match self.process().take() {
            Some(mut process) => {
                if process.tell(questions::end(id, outcome), *turn_time).is_ok() {
                    idle.keep(process);
                }
            }
            None => _ = breakdowns.fetch_add(1, Relaxed),
        }
    }
}
