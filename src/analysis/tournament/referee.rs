//! Plays a battle with an eye on each turn, so that it can be timed, and stopped at once.

use std::time::Duration;

use super::pace::Pace;
use crate::{
    analysis::play_out,
    battle::Setup,
    brains::{Commander, Mind},
    rules::{FighterId, Order, Rolls, Rules, Seed, Sink, Snapshot, Table},
};

pub struct Referee<'a> {
    /// Asked before each turn that may take long.
    pub go_on: &'a dyn Fn() -> bool,
    /// Told of each such turn, with the entrants on the left and on the right.
    pub pace: Option<(&'a Pace<'a>, [usize; 2])>,
}

pub struct Refereed<'a> {
    pub mind: Mind,
    /// What its turns have taken, as far as they were timed.
    pub time: Duration,
    referee: &'a Referee<'a>,
    was_stopped: bool,
}

impl Referee<'_> {
    /// `None` if it was stopped.
    #[inline(always)]
    pub fn play(
        &self,
        setup: &Setup,
        minds: [Option<Mind>; 2],
        seed: Seed,
        events: &mut impl Sink,
    ) -> Option<(Snapshot, [Refereed<'_>; 2])> {
        let mut sides = minds.map(|mind| {
            Some(Refereed { mind: mind?, time: Duration::ZERO, referee: self, was_stopped: false })
        });
        let end = play_out(&setup.rules, setup, &mut sides, seed, events);
        let [left, right] = sides.map(|side| side.filter(|side| !side.was_stopped));
        Some((end, [left?, right?]))
    }
}

impl Refereed<'_> {
    pub fn steps(&self) -> u64 {
        self.mind.runner().map_or(0, |runner| runner.steps)
    }
}

impl Commander for Refereed<'_> {
    #[inline(always)]
    fn take_turn(
        &mut self,
        id: FighterId,
        rules: &Rules,
        table: &mut Table<impl Rolls, impl Sink>,
    ) {
        let ponders = self.mind.ponders();
        if ponders && !(self.referee.go_on)() {
            // The quickest way to end a battle whose result is not wanted.
            self.was_stopped = true;
            let _ = rules.give_order(table, id, Order::Forfeit);
            return;
        }
        let timer = self.referee.pace.filter(|_| ponders);
        let start = timer.map(|(pace, _)| (pace.watcher.elapsed(), self.steps()));
        self.mind.take_turn(id, rules, table);
        if let Some(((pace, entrants), (start, steps))) = timer.zip(start) {
            let now = pace.watcher.elapsed();
            self.time += now - start;
            pace.note_turns(entrants[id], 1, now - start, self.steps() - steps);
            pace.report_if_due(now);
        }
    }
}
