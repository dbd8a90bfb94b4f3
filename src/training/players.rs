//! Matches between players that the game does not offer, and those that it does.

use std::sync::Arc;

use rayon::prelude::*;

use super::rollouts;
use crate::{
    brains::{Brain, Mind, Strategy},
    rules::{
        Discard, Fighter, FighterId, Order, Outcome, Phase, Roller, Rules, Seed, Snapshot, Stats,
        arena::Arena,
    },
};

/// Gives one fighter's orders for one battle.
pub type Thinker<'a> = Box<dyn FnMut(FighterId, &Rules, &Snapshot, &mut Roller) -> Order + 'a>;

pub enum Player {
    Known(Strategy),
    Rollouts,
}

impl Player {
    pub const fn of_brain(brain: Brain) -> Self {
        Self::Known(Strategy::Robot(brain))
    }

    pub fn thinker<'a>(&self) -> Thinker<'a> {
        match self {
            Self::Known(strategy) => {
                let (strategy, mut mind) = (strategy.clone(), None);
                Box::new(move |id, rules, battle, dice| {
                    let start = || Mind::new(strategy.clone(), dice.fork());
                    mind.get_or_insert_with(start).choose(id, rules, battle)
                })
            }
            Self::Rollouts => {
                let mut reading = None;
                Box::new(move |id, rules, battle, dice| {
                    let reading = reading.get_or_insert_with(|| rollouts::Reading::new(dice));
                    rollouts::choose(rules, battle, id, reading, dice)
                })
            }
        }
    }
}

/// Between equal builds, so either player can take either side.
#[derive(Clone)]
pub struct Mirror {
    pub rules: Rules,
    pub fighters: [Fighter; 2],
}

impl Mirror {
    pub fn new(arena: Arc<Arena>, build: Stats) -> Self {
        Self { fighters: arena.fighters([build; 2]), rules: Rules::Arena(arena) }
    }

    /// The first thinker's result: 1, a half or 0. It has the right in every other battle.
    pub fn play(&self, seed: Seed, mut thinkers: [Thinker; 2]) -> f64 {
        let side = FighterId::BOTH[seed.battle as usize % 2];
        thinkers.rotate_left(side.index());
        let (mut battle, mut dice) = (Snapshot::new(self.fighters), seed.dice());
        let mut whims = FighterId::BOTH.map(|id| seed.brain(id));
        loop {
            let mut events = Discard;
            let mut table = battle.table(&mut dice, &mut events);
            match table.field.phase {
                Phase::Over(Outcome::Victory(winner)) => return f64::from(winner == side),
                Phase::Over(Outcome::Draw(_)) => return 0.5,
                Phase::Orders => {
                    for id in FighterId::BOTH {
                        let order = thinkers[id](id, &self.rules, &table.sight(), &mut whims[id]);
                        self.rules.give_order(&mut table, id, order).expect("a legal order");
                    }
                }
                _ => {}
            }
            self.rules.run_phase(&mut table);
        }
    }

    pub fn score<'a>(
        &self,
        battles: u64,
        seed: u64,
        thinkers: impl Fn() -> [Thinker<'a>; 2] + Sync,
    ) -> f64 {
        let play = |number: u64| self.play(Seed::of_battle(seed, number), thinkers());
        (0..battles).into_par_iter().map(play).sum::<f64>() / battles as f64
    }
}
