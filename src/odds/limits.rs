//! Which duels can be played: those that end, and that can be solved.

use serde::{Deserialize, Serialize};

use super::{Policy, Solver};
use crate::rules::duel::{Action, ActionId, Duel, DuelError, Effect};

/// Both are about a hundred times the classic duel's.
const MOST_POSITIONS: u64 = 30_000_000;
const MOST_WORK: u64 = 5_000_000_000;
const MOST_ROUNDS: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Unplayable {
    #[error(transparent)]
    Rules(#[from] DuelError),
    #[error(
        "this duel cannot end if the Warrior keeps to the {}: neither that nor the Mugwump ever does damage", .0.name()
    )]
    Endless(ActionId),
    #[error(
        "this duel cannot be counted on to end: it may average over {MOST_ROUNDS} rounds. Give the Mugwump more damage or less healing"
    )]
    TooLong,
    #[error(
        "this duel is too large to solve: it has {} million positions, and the limit is {} million. Use fewer or smaller dice for hit points", .0.div_ceil(1_000_000), MOST_POSITIONS / 1_000_000)]
    TooManyPositions(u64),
    #[error(
        "this duel is too large to solve: its turns can go too many ways. Use fewer or smaller dice for damage, healing or hit points"
    )]
    TooMuchWork,
}

pub fn check(duel: &Duel) -> Result<(), Unplayable> {
    duel.check()?;
    let hits = |action: &Action| {
        action.effect != Effect::Heal && duel.winning_faces(action) > 0 && action.dice.highest() > 0
    };
    if !duel.mugwump.actions.iter().any(|action| action.weight > 0 && hits(action))
        && let Some(useless) = duel.warrior.actions.iter().find(|action| !hits(action))
    {
        return Err(Unplayable::Endless(useless.id));
    }

    let [warrior, mugwump] =
        [&duel.warrior, &duel.mugwump].map(|duelist| u64::from(duelist.hit_points.highest()));
    let positions = warrior * (duel.mugwump.hit_points.lowest().into()..=mugwump).sum::<u64>();
    let [sword, shield, claws, fangs, lick] =
        [ActionId::Sword, ActionId::Shield, ActionId::Claws, ActionId::Fangs, ActionId::Lick]
            .map(|id| u64::from(duel.action(id).dice.highest()) + 1);
    let work = positions
        * (sword.max(shield).min(mugwump) * lick.min(mugwump) + claws.max(fangs).min(warrior));
    if positions > MOST_POSITIONS {
        Err(Unplayable::TooManyPositions(positions))
    } else if work > MOST_WORK {
        Err(Unplayable::TooMuchWork)
    } else if Solver::new(duel, Policy::Optimal).longest() <= MOST_ROUNDS {
        Ok(())
    } else {
        Err(Unplayable::TooLong)
    }
}
