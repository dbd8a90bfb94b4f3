//! Work that is done off the frame.

use std::{
    sync::{
        Arc, Mutex, OnceLock,
        atomic::Ordering::Relaxed,
        mpsc::{self, Receiver},
    },
    time::Duration,
};

use super::{IN_BROWSER, Progress, Request, cancel, dispatch};

/// Dropping it cancels it. A request that never asks whether it is wanted runs to its end.
pub struct Job<R: Request> {
    progress: Arc<Progress>,
    inbox: Mutex<Receiver<R::Answer>>,
    answer: OnceLock<R::Answer>,
}

impl<R: Request> Job<R> {
    pub fn start(request: R) -> Self {
        let (progress, (outbox, inbox)) = (Arc::<Progress>::default(), mpsc::channel());
        dispatch(request, Arc::clone(&progress), outbox);
        Self { progress, inbox: inbox.into(), answer: OnceLock::new() }
    }

    /// Until it is done, or for that long at most. A page cannot wait, and only looks.
    pub fn wait(&self, longest: Duration) {
        let receive = |inbox: &Receiver<R::Answer>| match IN_BROWSER {
            true => inbox.try_recv().ok(),
            false => inbox.recv_timeout(longest).ok(),
        };
        if let Ok(Some(answer)) = self.inbox.lock().map(|inbox| receive(&inbox)) {
            self.answer.get_or_init(|| answer);
        }
    }

    pub fn answer(&self) -> Option<&R::Answer> {
        self.wait(Duration::ZERO);
        self.answer.get()
    }

    pub fn into_answer(mut self) -> Option<R::Answer> {
        self.wait(Duration::ZERO);
        self.answer.take()
    }

    pub fn is_done(&self) -> bool {
        self.answer().is_some()
    }

    /// In units of the request's own choosing.
    pub fn progress(&self) -> u64 {
        self.progress.units.load(Relaxed)
    }

    pub fn note(&self) -> String {
        self.progress.note.lock().map(|note| note.clone()).unwrap_or_default()
    }
}

pub trait JobSlot<R: Request> {
    /// Once its job is done, which leaves it empty.
    fn take_answer(&mut self) -> Option<R::Answer>;
}

impl<R: Request> JobSlot<R> for Option<Job<R>> {
    fn take_answer(&mut self) -> Option<R::Answer> {
        self.take_if(|job| job.is_done())?.into_answer()
    }
}

impl<R: Request> Drop for Job<R> {
    fn drop(&mut self) {
        cancel(&self.progress);
    }
}

#[cfg(test)]
mod tests {
    use std::{thread, time::Instant};

    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::platform::any_job_running;

    const PATIENCE: Duration = Duration::from_secs(60);

    /// Counts to its number, unless it is cancelled.
    #[derive(Serialize, Deserialize)]
    struct Count(u64);

    impl Request for Count {
        type Answer = u64;

        fn run(self, progress: &Progress) -> u64 {
            let steps = (0..self.0).take_while(|_| progress.is_wanted());
            steps.inspect(|_| progress.advance(1)).count() as u64
        }
    }

    fn comes_true(condition: impl Fn() -> bool) -> bool {
        let start = Instant::now();
        while !condition() && start.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(1));
        }
        condition()
    }

    #[test]
    fn a_job_answers_as_its_request_does_inline() {
        let job = Job::start(Count(5));
        job.wait(PATIENCE);
        assert_eq!((job.is_done(), job.answer(), job.progress()), (true, Some(&5), 5));
        assert_eq!(job.into_answer(), Some(Count(5).run(&Progress::default())));
    }

    #[test]
    fn a_job_that_is_dropped_stops() {
        let job = Job::start(Count(u64::MAX));
        assert!(comes_true(|| job.progress() > 0) && any_job_running());
        job.wait(Duration::from_millis(1));
        assert!(!job.is_done());
        let progress = Arc::downgrade(&job.progress);
        assert_eq!(job.into_answer(), None);
        assert!(comes_true(|| progress.strong_count() == 0));
    }
}
