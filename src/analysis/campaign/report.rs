//! What a batch of runs came to.

use std::{collections::BTreeMap, ops::AddAssign};

use serde::Serialize;

use crate::{
    campaign::Run,
    replay::{FightReplay, Record},
    rules::fight::{Effect, Event, Order},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    pub runs: u64,
    pub wins: u64,
    pub fights: u64,
    /// Fights that were won without a wound, even one that healed.
    pub unhurt: u64,
    pub rounds: u64,
    pub defeats_by_act: [u64; 3],
    /// How often each order was given. All movement is one.
    pub actions: BTreeMap<String, u64>,
    /// By the gear's id.
    pub carried: BTreeMap<String, Carried>,
}

/// Counted while a piece of gear was carried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Carried {
    pub runs: u64,
    pub wins: u64,
    pub fights: u64,
    pub uses: u64,
}

impl AddAssign for Carried {
    fn add_assign(&mut self, more: Self) {
        (self.runs, self.wins) = (self.runs + more.runs, self.wins + more.wins);
        (self.fights, self.uses) = (self.fights + more.fights, self.uses + more.uses);
    }
}

impl Report {
    /// Adds a fight to the report of one `run`, which is as that fight left it.
    pub(super) fn add_fight(&mut self, run: &Run, replay: &FightReplay) {
        let is_won = u64::from(run.won() == Some(true));
        for gear in run.pack.gear() {
            let carried = self.carried.entry(gear.id.clone()).or_default();
            (carried.runs, carried.wins, carried.fights) = (1, is_won, carried.fights + 1);
        }
        for event in replay.events() {
            if let Event::Ordered { order } = event {
                self.add_order(replay, order);
            }
        }
        (self.runs, self.wins, self.fights) = (1, is_won, self.fights + 1);
        self.unhurt += u64::from(replay.is_won_unhurt());
        self.rounds += u64::from(replay.last_round());
        self.defeats_by_act[run.act] += u64::from(run.won() == Some(false));
    }

    fn add_order(&mut self, replay: &FightReplay, order: Order) {
        let name = match order {
            Order::Play(play) => {
                // The emblem of the Warrior's action is named by its gear's id.
                let action = &replay.rules().warrior().actions[usize::from(play.action)];
                self.carried.entry(action.icon.clone()).or_default().uses += 1;
                if action.effect == Effect::Step { "move" } else { &action.icon }
            }
            Order::Reroll(_) => "reroll",
            Order::End => "keep",
        };
        *self.actions.entry(name.to_owned()).or_default() += 1;
    }

    pub(super) fn plus(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.wins += other.wins;
        self.fights += other.fights;
        self.unhurt += other.unhurt;
        self.rounds += other.rounds;
        let defeats = self.defeats_by_act.iter_mut().zip(other.defeats_by_act);
        defeats.for_each(|(sum, more)| *sum += more);
        add_each(&mut self.actions, other.actions);
        add_each(&mut self.carried, other.carried);
        self
    }
}

fn add_each<T: AddAssign + Default>(sums: &mut BTreeMap<String, T>, more: BTreeMap<String, T>) {
    more.into_iter().for_each(|(name, more)| *sums.entry(name).or_default() += more);
}
