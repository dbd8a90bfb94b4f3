//! Everyone against everyone.

mod equilibrium;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use rayon::prelude::*;

use super::{Tally, play, record};
use crate::{
    battle::Setup,
    brains::{Brain, Robot},
    replay::Replay,
    rules::{Discard, Ruleset, Seed, Stats, arena::Body},
};

/// Standard errors that hold the true score 19 times in 20.
const MARGIN: f64 = 1.96;

#[derive(Clone, Debug)]
pub struct Tournament {
    pub ruleset: Ruleset,
    pub entrants: Vec<Robot>,
    /// For each pair.
    pub battles: u64,
    pub first: Seed,
}

#[derive(Debug, PartialEq)]
pub struct Results {
    /// The row's share against the column, a draw counting as half.
    pub score: Vec<Vec<f64>>,
    pub draw_rate: f64,
    pub median_rounds: f64,
    /// A mix of entrants that scores at least a half against each of them.
    pub equilibrium: Vec<f64>,
    /// The best first.
    pub ranking: Vec<Rank>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
        .flat_map(|brain| {
            Stats::full_builds().map(move |stats| Robot { brain, stats, body: Body::Robot })
        })
        .collect()
}

impl Tournament {
    pub fn pairs(&self) -> u64 {
        let count = self.entrants.len() as u64;
        count * count.saturating_sub(1) / 2
    }

    /// `go_on` is asked after each pair. The result is `None` if it says no.
    pub fn play(&self, go_on: impl Fn() -> bool + Sync) -> Option<Results> {
        let count = self.entrants.len();
        let pairs: Vec<[usize; 2]> =
            (0..count).flat_map(|later| (0..later).map(move |earlier| [earlier, later])).collect();
        let mut tallies = vec![Tally::default(); pairs.len()];
        let lengths = pairs
            .par_iter()
            .zip(&mut tallies)
            .try_fold(Lengths::default, |mut lengths, (&pair, tally)| {
                *tally = self.play_pair(pair, &mut lengths);
                go_on().then_some(lengths)
            })
            .try_reduce(Lengths::default, |ours, theirs| Some(ours.plus(&theirs)))?;

        let (mut score, mut variance) = (vec![vec![0.5; count]; count], vec![0.0; count]);
        for (&[earlier, later], tally) in pairs.iter().zip(&tallies) {
            let [wins, draws, losses] =
                [tally.left_wins, tally.draws, tally.right_wins].map(|count| count as f64);
            let battles = self.battles as f64;
            [score[earlier][later], score[later][earlier]] =
                [wins, losses].map(|wins| (wins + draws / 2.0) / battles);
            let spread = ((wins + draws / 4.0) / battles - score[earlier][later].powi(2)).max(0.0);
            [earlier, later]
                .into_iter()
                .for_each(|entrant| variance[entrant] += spread / (battles - 1.0).max(1.0));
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
        })
    }

    fn setup(&self, sides: [usize; 2]) -> Setup {
        Setup::between(self.ruleset, sides.map(|entrant| &self.entrants[entrant]))
    }

    /// One of the battles that a pair played, by its number from 0.
    pub fn replay(&self, pair: [usize; 2], played: u64, name: impl Fn(usize) -> String) -> Replay {
        let pair = [pair[0].min(pair[1]), pair[0].max(pair[1])];
        let sides = if played % 2 == 1 { [pair[1], pair[0]] } else { pair };
        record(&self.setup(sides), sides.map(name), self.seed_of(pair).later(played))
    }

    /// The seed of a pair's first battle, in which the earlier entrant is on the left. Entrants
    /// that are added at the end change no earlier pair's dice.
    fn seed_of(&self, [earlier, later]: [usize; 2]) -> Seed {
        self.first.later((later * (later - 1) / 2 + earlier) as u64 * self.battles)
    }

    /// The earlier entrant's wins are counted as the left's, whichever side it had.
    fn play_pair(&self, pair: [usize; 2], lengths: &mut Lengths) -> Tally {
        let setups = [pair, [pair[1], pair[0]]].map(|sides| self.setup(sides));
        let battle = |played: u64| {
            let swapped = played % 2 == 1;
            let tally = Tally::of(&play(
                &setups[usize::from(swapped)],
                self.seed_of(pair).later(played),
                &mut Discard,
            ));
            lengths.count(tally.rounds as usize, 1);
            if swapped {
                Tally { left_wins: tally.right_wins, right_wins: tally.left_wins, ..tally }
            } else {
                tally
            }
        };
        (0..self.battles).map(battle).fold(Tally::default(), Tally::plus)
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
