//! The duel's exact odds, worked out from the definitions that the battle plays by.

mod chain;
mod limits;
mod playbook;
mod policy;
mod situation;
mod solver;
#[cfg(test)]
pub mod tests;

pub use limits::{Unplayable, check};
pub use playbook::Playbook;
pub use policy::Policy;
pub use situation::{Moment, Situation};
pub use solver::{Odds, Solver};

use crate::{content, rules::HitPoints};

/// The Warrior's exact chance to win the classic duel, over all starting rolls.
pub fn duel_odds(policy: Policy) -> f64 {
    Solver::new(&content::classic_duel(), policy).shares().sum()
}

/// The Warrior's exact chance to win the classic duel from these hit points, before initiative.
/// `None` if no duel in progress can be there.
///
/// ```
/// use battlesim::{Policy, duel_odds_from};
///
/// let chance = duel_odds_from(Policy::Optimal, 33, 55, 55).unwrap();
/// assert!((chance - 0.360337838).abs() < 1e-9);
/// assert_eq!(duel_odds_from(Policy::Optimal, 33, 56, 55), None);
/// ```
pub fn duel_odds_from(
    policy: Policy,
    warrior: u32,
    mugwump: u32,
    mugwump_start: u32,
) -> Option<f64> {
    let duel = content::classic_duel();
    let mugwump = HitPoints { current: mugwump.into(), start: mugwump_start.into() };
    let situation = Situation::reachable(&duel, warrior.into(), mugwump).ok()?;
    Some(Solver::new(&duel, policy).solve(situation.hit_points).chance(situation))
}
