//! A thread that drains a process's standard error, and keeps the end of it.

use std::{
    io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use super::warden::Alarm;
use crate::platform::{Log, MOST_LOG_BYTES, Trouble};

const LINES_KEPT: usize = 40;
/// A longer line counts as several.
const LONGEST_LINE: u64 = 2000;
/// The game writes this into the same pipe. When it comes out, so has all that went before.
const MARK: &[u8] = b"\0\x1e\n";
const LONGEST_WAIT: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Heard {
    log: Log,
    bytes: usize,
    is_caught_up: bool,
}

#[derive(Default)]
struct Shared(Mutex<Heard>, Condvar);

pub struct Listener {
    shared: Arc<Shared>,
    marker: PipeWriter,
}

impl Shared {
    fn heard(&self) -> MutexGuard<'_, Heard> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn listen(&self, pipe: PipeReader, alarm: &Alarm) {
        let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
        while let Ok(1..) = (&mut pipe).take(LONGEST_LINE).read_until(b'\n', &mut line) {
            let (mut heard, before_mark) = (self.heard(), line.strip_suffix(MARK));
            let text = before_mark.unwrap_or(&line);
            if !text.is_empty() {
                heard.log.lines.push_back(String::from_utf8_lossy(text).trim_end().to_owned());
                heard.log.count += 1;
                heard.bytes += text.len();
            }
            if heard.log.lines.len() > LINES_KEPT {
                heard.log.lines.pop_front();
            }
            if before_mark.is_some() {
                heard.is_caught_up = true;
                self.1.notify_one();
            }
            if heard.bytes > MOST_LOG_BYTES {
                alarm.raise(Trouble::Flood);
            }
            line.clear();
        }
    }
}

impl Listener {
    pub fn start(pipe: PipeReader, marker: PipeWriter, alarm: Alarm) -> io::Result<Self> {
        let shared = Arc::<Shared>::default();
        let own = Arc::clone(&shared);
        thread::Builder::new().spawn(move || own.listen(pipe, &alarm))?;
        Ok(Self { shared, marker })
    }

    pub fn begin_afresh(&self) {
        *self.shared.heard() = Heard::default();
    }

    pub fn catch_up(&mut self) -> Log {
        self.shared.heard().is_caught_up = false;
        let _ = self.marker.write_all(MARK);
        let is_behind = |heard: &mut Heard| !heard.is_caught_up;
        let waited = self.shared.1.wait_timeout_while(self.shared.heard(), LONGEST_WAIT, is_behind);
        std::mem::take(&mut waited.unwrap_or_else(PoisonError::into_inner).0.log)
    }
}
