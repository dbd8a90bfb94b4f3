//! How long each entrant takes, and so how long a tournament has to go.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

const REPORT_EVERY: Duration = Duration::from_millis(200);
/// An ordinary script's turn takes a hundredth of this.
const SLOW_TURN: Duration = Duration::from_micros(300);
/// With less time or fewer steps a turn than these, a busy machine may be all that was seen.
const LEAST_EVIDENCE: Duration = Duration::from_millis(30);
pub const LEAST_STEPS: u64 = 300;
/// The same for one that counts no steps, such as a program, which may be long in starting.
const SLOW_TURN_WITHOUT_STEPS: Duration = Duration::from_millis(20);
const LEAST_EVIDENCE_WITHOUT_STEPS: Duration = Duration::from_secs(4);
/// Until a battle has ended.
const USUAL_ROUNDS: f64 = 20.0;

/// Whoever waits for a tournament.
pub trait Watcher: Sync {
    /// Since it began.
    fn elapsed(&self) -> Duration;
    /// Asked before each battle, and before each turn that may take long.
    fn is_wanted(&self) -> bool;
    fn hear(&self, outlook: Outlook);
}

#[derive(Debug)]
pub struct Outlook {
    pub battles_played: u64,
    pub seconds_left: f64,
    pub slow: Vec<Slow>,
}

#[derive(Clone, Copy, Debug)]
pub struct Slow {
    pub entrant: usize,
    pub turn: Duration,
    pub steps_a_turn: u64,
    /// Its part of the time that is left.
    pub seconds_left: f64,
}

/// One entrant's. The last two count only battles that have ended.
#[derive(Default)]
struct Usage {
    nanoseconds: AtomicU64,
    turns: AtomicU64,
    steps: AtomicU64,
    battles: AtomicU64,
    rounds: AtomicU64,
}

pub struct Pace<'a> {
    pub watcher: &'a dyn Watcher,
    usage: Vec<Usage>,
    battles_each: u64,
    /// In milliseconds.
    next_report: AtomicU64,
}

impl<'a> Pace<'a> {
    pub fn new(watcher: &'a dyn Watcher, entrants: usize, battles_each: u64) -> Self {
        let usage = (0..entrants).map(|_| Usage::default()).collect();
        Self { watcher, usage, battles_each, next_report: (REPORT_EVERY.as_millis() as u64).into() }
    }

    pub fn note_turns(&self, entrant: usize, turns: u64, time: Duration, steps: u64) {
        let usage = &self.usage[entrant];
        usage.nanoseconds.fetch_add(time.as_nanos() as u64, Relaxed);
        usage.turns.fetch_add(turns, Relaxed);
        usage.steps.fetch_add(steps, Relaxed);
    }

    pub fn note_battle(&self, entrant: usize, rounds: u64) {
        self.usage[entrant].battles.fetch_add(1, Relaxed);
        self.usage[entrant].rounds.fetch_add(rounds, Relaxed);
    }

    pub fn is_slow(&self, entrant: usize) -> bool {
        let Usage { nanoseconds, turns, steps, .. } = &self.usage[entrant];
        let (time, turns) = (u128::from(nanoseconds.load(Relaxed)), turns.load(Relaxed).max(1));
        let exceeds = |least: Duration, turn: Duration| {
            time >= least.as_nanos().max(turn.as_nanos() * u128::from(turns))
        };
        match steps.load(Relaxed) {
            0 => exceeds(LEAST_EVIDENCE_WITHOUT_STEPS, SLOW_TURN_WITHOUT_STEPS),
            steps => exceeds(LEAST_EVIDENCE, SLOW_TURN) && steps / turns >= LEAST_STEPS,
        }
    }

    pub fn report_if_due(&self, now: Duration) {
        let (due, next) = (self.next_report.load(Relaxed), (now + REPORT_EVERY).as_millis() as u64);
        if now.as_millis() as u64 >= due
            && self.next_report.compare_exchange(due, next, Relaxed, Relaxed).is_ok()
        {
            self.report(now);
        }
    }

    /// Each entrant's battles are costed at its own pace, since one may take as long as all the rest.
    pub fn report(&self, now: Duration) {
        let sum = |figure: fn(&Usage) -> &AtomicU64| -> u64 {
            self.usage.iter().map(|usage| figure(usage).load(Relaxed)).sum()
        };
        let mean = |total: u64, count: u64| (count > 0).then(|| total as f64 / count as f64);
        let (work, battles) = (sum(|usage| &usage.nanoseconds), sum(|usage| &usage.battles));
        let usual_turn = mean(work, sum(|usage| &usage.turns)).unwrap_or(0.0);
        let usual_rounds = mean(sum(|usage| &usage.rounds), battles).unwrap_or(USUAL_ROUNDS);
        // This allows for the number of threads, and for whatever else the machine is doing.
        let seconds_a_nanosecond = now.as_secs_f64() / work.max(1) as f64;
        let mut outlook =
            Outlook { battles_played: battles / 2, seconds_left: 0.0, slow: Vec::new() };
        for (entrant, usage) in self.usage.iter().enumerate() {
            let Usage { nanoseconds, turns, steps, battles, rounds } = usage;
            let [nanoseconds, turns, steps, battles, rounds] =
                [nanoseconds, turns, steps, battles, rounds].map(|figure| figure.load(Relaxed));
            let turn = mean(nanoseconds, turns).unwrap_or(usual_turn);
            let turns_left = (self.battles_each - battles) as f64
                * mean(rounds, battles).unwrap_or(usual_rounds);
            let seconds_left = turns_left * turn * seconds_a_nanosecond;
            outlook.seconds_left += seconds_left;
            if self.is_slow(entrant) {
                let (turn, steps_a_turn) =
                    (Duration::from_nanos(turn as u64), steps / turns.max(1));
                outlook.slow.push(Slow { entrant, turn, steps_a_turn, seconds_left });
            }
        }
        self.watcher.hear(outlook);
    }
}
