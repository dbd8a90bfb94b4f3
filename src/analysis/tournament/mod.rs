//! Everyone against everyone.

mod equilibrium;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Tally,
    series::{MARGIN, Series},
};
use crate::{
    brains::{Brain, Robot},
    replay::Replay,
    rules::{FighterId, Ruleset, Seed, Stats},
    scripting::Fault,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    pub ruleset: Ruleset,
    pub entrants: Vec<Robot>,
    /// For each pair.
    pub battles: u64,
    pub first: Seed,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// The row's share against the column, a draw counting as half.
    pub score: Vec<Vec<f64>>,
    pub draw_rate: f64,
    pub median_rounds: f64,
    /// A mix of entrants that scores at least a half against each of them.
    pub equilibrium: Vec<f64>,
    /// The best first.
    pub ranking: Vec<Rank>,
    /// How many battles each entrant forfeited.
    pub forfeits: Vec<u64>,
    /// Why each first did.
    pub faults: Vec<Option<Fault>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rank {
    pub entrant: usize,
    /// Its mean against all the others, which is within `margin` of the truth 19 times in 20.
    pub score: f64,
    pub margin: f64,
}

/// Each full build with each brain that has a plan or stands still.
pub fn whole_field() -> Vec<Robot> {
    let brains =
        Brain::ALL.into_iter().filter(|&brain| !matches!(brain, Brain::Random | Brain::Champion));
    brains
        .flat_map(|brain| Stats::full_builds().map(move |stats| Robot::of_brain(brain, stats)))
        .collect()
}

impl Tournament {
    pub fn pairs(&self) -> u64 {
        let count = self.entrants.len() as u64;
        count * count.saturating_sub(1) / 2
    }

    /// `go_on` is asked before each battle. The result is `None` if it says no.
    pub fn play(
        &self,
        go_on: impl Fn() -> bool + Sync,
        after_pair: impl Fn() + Sync,
    ) -> Option<Results> {
        let count = self.entrants.len();
        let pairs: Vec<[usize; 2]> =
            (0..count).flat_map(|later| (0..later).map(move |earlier| [earlier, later])).collect();
        let mut tallies = vec![Tally::default(); pairs.len()];
        let lengths = pairs
            .par_iter()
            .zip(&mut tallies)
            .try_fold(Lengths::default, |mut lengths, (&pair, tally)| {
                let series = self.series(pair);
                for played in 0..self.battles {
                    let battle = go_on().then(|| series.battle(played))?;
                    lengths.count(battle.rounds as usize, 1);
                    *tally = tally.plus(battle);
                }
                after_pair();
                Some(lengths)
            })
            .try_reduce(Lengths::default, |ours, theirs| Some(ours.plus(&theirs)))?;

        let (mut score, mut variance) = (vec![vec![0.5; count]; count], vec![0.0; count]);
        let (mut forfeits, mut faults) = (vec![0; count], vec![None; count]);
        for (&pair, tally) in pairs.iter().zip(&tallies) {
            for who in FighterId::BOTH {
                let entrant = pair[who];
                score[entrant][pair[who.foe()]] = tally.share(who);
                variance[entrant] += tally.variance();
                if forfeits[entrant] == 0 && tally.forfeits[who].count > 0 {
                    faults[entrant] = self.series(pair).fault(tally, who);
                }
                forfeits[entrant] += tally.forfeits[who].count;
            }
        }
        let others = (count - 1) as f64;
        let rank = |entrant: usize| Rank {
            entrant,
            score: (score[entrant].iter().sum::<f64>() - 0.5) / others,
            margin: MARGIN * f64::sqrt(variance[entrant]) / others,
        };
        let mut ranking: Vec<Rank> = (0..count).map(rank).collect();
        ranking.sort_by(|a, b| b.score.partial_cmp(&a.score).unwrap_or(Ordering::Equal));
        let total = tallies.into_iter().fold(Tally::default(), Tally::plus);
        Some(Results {
            equilibrium: equilibrium::maximin(&score),
            score,
            draw_rate: total.draws as f64 / total.battles as f64,
            median_rounds: lengths.median(),
            ranking,
            forfeits,
            faults,
        })
    }

    /// One of the battles that a pair played, by its number from 0.
    pub fn replay(&self, mut pair: [usize; 2], played: u64, mut names: [String; 2]) -> Replay {
        if pair[0] > pair[1] {
            pair.reverse();
            names.reverse();
        }
        self.series(pair).replay(played, names)
    }

    /// Entrants that are added at the end change no earlier pair's dice.
    fn series(&self, pair @ [earlier, later]: [usize; 2]) -> Series {
        let first = self.first.later((later * (later - 1) / 2 + earlier) as u64 * self.battles);
        Series::new(self.ruleset, pair.map(|entrant| &self.entrants[entrant]), first)
    }
}

/// How many battles took each number of rounds.
#[derive(Default)]
struct Lengths(Vec<u64>);

impl Lengths {
    fn count(&mut self, rounds: usize, battles: u64) {
        self.0.resize(self.0.len().max(rounds + 1), 0);
        self.0[rounds] += battles;
    }

    fn plus(mut self, other: &Self) -> Self {
        other.0.iter().enumerate().for_each(|(rounds, &battles)| self.count(rounds, battles));
        self
    }

    fn median(&self) -> f64 {
        let total: u64 = self.0.iter().sum();
        let [lower, upper] = [total.div_ceil(2), total / 2 + 1].map(|place| {
            let mut passed = 0;
            self.0
                .iter()
                .take_while(|&&battles| {
                    passed += battles;
                    passed < place
                })
                .count() as f64
        });
        lower.midpoint(upper)
    }
}
