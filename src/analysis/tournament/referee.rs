//! Plays a battle with an eye on each turn, so that it can be timed, and stopped at once.

use std::{cell::Cell, time::Duration};

use super::pace::{LEAST_STEPS, Pace};
use crate::{
    analysis::play_out,
    battle::Setup,
    brains::{Commander, Mind},
    rules::{Field, FighterId, Order, Rolls, Rules, Seed, Sink, Snapshot, Table},
};

pub struct Referee<'a> {
    /// Asked before each turn that may take long.
    go_on: &'a dyn Fn() -> bool,
    /// Told of each long turn, with the entrants on the left and on the right.
    pace: Option<(&'a Pace<'a>, [usize; 2])>,
    /// The pace has been told of all the time before this.
    told_until: Cell<Duration>,
}

pub struct Refereed<'a> {
    pub mind: Mind,
    referee: &'a Referee<'a>,
    was_stopped: bool,
    /// The turns and the steps that the pace has been told of.
    told: (u32, u64),
}

impl<'a> Referee<'a> {
    pub fn new(go_on: &'a dyn Fn() -> bool, pace: Option<(&'a Pace<'a>, [usize; 2])>) -> Self {
        let now = pace.map(|(pace, _)| pace.watcher.elapsed()).unwrap_or_default();
        Self { go_on, pace, told_until: now.into() }
    }

    /// Shares the time since the pace was last told among these `sides`.
    fn tell_pace(&self, sides: &mut [(FighterId, &mut Refereed)], round: u32) {
        let Some((pace, entrants)) = self.pace else { return };
        let now = pace.watcher.elapsed();
        let share = (now - self.told_until.replace(now)) / sides.len() as u32;
        for (id, side) in sides {
            let steps = side.steps();
            let (turns_before, steps_before) = std::mem::replace(&mut side.told, (round, steps));
            let turns = (round - turns_before).into();
            pace.note_turns(entrants[*id], turns, share, steps - steps_before);
        }
        pace.report_if_due(now);
    }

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
            Some(Refereed { mind: mind?, referee: self, was_stopped: false, told: (0, 0) })
        });
        let end = play_out(&setup.rules, setup, &mut sides, seed, events);
        let [left, right] = sides.map(|side| side.filter(|side| !side.was_stopped));
        let (mut left, mut right) = (left?, right?);
        let both = &mut [(FighterId::LEFT, &mut left), (FighterId::RIGHT, &mut right)];
        self.tell_pace(both, end.field.round);
        Some((end, [left, right]))
    }
}

impl Refereed<'_> {
    fn steps(&self) -> u64 {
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
        let before = self.steps();
        self.mind.take_turn(id, rules, table);
        // To read the clock would add much to a script's short turn.
        if ponders && !(1..LEAST_STEPS).contains(&(self.steps() - before)) {
            self.referee.tell_pace(&mut [(id, self)], table.field.round);
        }
    }

    fn finish(&mut self, id: FighterId, field: &Field) {
        self.mind.finish(id, field);
    }
}
