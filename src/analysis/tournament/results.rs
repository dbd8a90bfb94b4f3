//! What a tournament came to.

use serde::{Deserialize, Serialize};

use super::{Ledger, equilibrium};
use crate::{
    analysis::{Estimate, estimate},
    rules::FighterId,
};

/// How many of its losses an entrant is shown.
const LOSSES_KEPT: usize = 3;

/// The battles of one pair. The earlier entrant's figures come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    battles: u32,
    wins: [u32; 2],
    /// The numbers of the first battles that each won.
    first_wins: [[u32; LOSSES_KEPT]; 2],
}

impl Meeting {
    pub fn battles(&self) -> u64 {
        self.battles.into()
    }

    pub fn note(&mut self, winner: Option<FighterId>) {
        if let Some(winner) = winner {
            let kept = self.first_wins[winner].get_mut(self.wins[winner] as usize);
            kept.into_iter().for_each(|number| *number = self.battles);
            self.wins[winner] += 1;
        }
        self.battles += 1;
    }
}

/// Pairs are numbered so that entrants who are added at the end change no earlier pair's.
pub fn pair_number([one, other]: [usize; 2]) -> usize {
    let (earlier, later) = (one.min(other), one.max(other));
    later * (later - 1) / 2 + earlier
}

/// Wins, draws and losses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record(pub [u64; 3]);

impl Record {
    pub fn battles(self) -> u64 {
        self.0.iter().sum()
    }

    /// A draw counts as half.
    pub fn share(self) -> f64 {
        (2 * self.0[0] + self.0[1]) as f64 / (2 * self.battles()) as f64
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    meetings: Vec<Meeting>,
    pub ledgers: Vec<Ledger>,
    /// Whether it was stopped before every battle had been played.
    pub is_partial: bool,
    pub draw_rate: f64,
    pub median_rounds: f64,
    /// A mix of entrants that scores at least a half against each of them.
    pub equilibrium: Vec<f64>,
    /// The best first. Only in partial results can an entrant be missing, for want of a battle.
    pub ranking: Vec<Rank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rank {
    pub entrant: usize,
    /// From 1. Equal scores share one.
    pub rank: usize,
    /// Its mean against all the others.
    pub score: Estimate,
}

impl Results {
    /// `battles` is how many each pair was to play.
    pub(super) fn new(
        meetings: Vec<Meeting>,
        ledgers: Vec<Ledger>,
        lengths: &Lengths,
        battles: u64,
    ) -> Self {
        let (played, count) = (meetings.iter().map(Meeting::battles).sum::<u64>(), ledgers.len());
        let won: u64 = meetings.iter().flat_map(|meeting| meeting.wins).map(u64::from).sum();
        let mut results = Self {
            is_partial: meetings.iter().any(|meeting| meeting.battles() < battles),
            draw_rate: (played - won) as f64 / played.max(1) as f64,
            median_rounds: lengths.median(),
            equilibrium: Vec::new(),
            ranking: Vec::new(),
            meetings,
            ledgers,
        };
        let score = |row: usize, column: usize| results.score(row, column).unwrap_or(0.5);
        results.equilibrium = equilibrium::maximin(count, &score);
        let mut scores: Vec<(usize, Estimate)> =
            (0..count).filter_map(|entrant| Some((entrant, results.mean(entrant)?))).collect();
        scores.sort_by(|a, b| b.1.share.total_cmp(&a.1.share));
        for equals in scores.chunk_by(|a, b| a.1.share == b.1.share) {
            let rank = results.ranking.len() + 1;
            let ranks = equals.iter().map(|&(entrant, score)| Rank { entrant, rank, score });
            results.ranking.extend(ranks);
        }
        results
    }

    pub fn battles(&self) -> u64 {
        self.meetings.iter().map(Meeting::battles).sum()
    }

    /// `None` if they have not met.
    pub fn record(&self, entrant: usize, foe: usize) -> Option<Record> {
        let meeting = (entrant != foe).then(|| self.meetings[pair_number([entrant, foe])])?;
        let [wins, losses] = [entrant > foe, entrant < foe]
            .map(|is_later| u64::from(meeting.wins[usize::from(is_later)]));
        (meeting.battles > 0).then(|| Record([wins, meeting.battles() - wins - losses, losses]))
    }

    /// The row's share against the column. Against itself that is a half.
    pub fn score(&self, row: usize, column: usize) -> Option<f64> {
        self.record(row, column).map(Record::share).or((row == column).then_some(0.5))
    }

    /// Everyone that it has met, the hardest first.
    pub fn opponents(&self, entrant: usize) -> Vec<(usize, Record)> {
        let mut met: Vec<_> = self.met(entrant).collect();
        met.sort_by(|a, b| a.1.share().total_cmp(&b.1.share()));
        met
    }

    /// A few, each as a foe and the number of a battle: one to each of the hardest foes, and then more.
    pub fn losses(&self, entrant: usize) -> Vec<(usize, u64)> {
        let opponents = self.opponents(entrant);
        let nth_losses = |nth: usize| {
            let victors = opponents.iter().filter(move |(_, record)| record.0[2] > nth as u64);
            victors.map(move |&(foe, _)| {
                let wins = self.meetings[pair_number([entrant, foe])].first_wins;
                (foe, wins[usize::from(foe > entrant)][nth].into())
            })
        };
        (0..LOSSES_KEPT).flat_map(nth_losses).take(LOSSES_KEPT).collect()
    }

    fn met(&self, entrant: usize) -> impl Iterator<Item = (usize, Record)> {
        (0..self.ledgers.len()).filter_map(move |foe| Some((foe, self.record(entrant, foe)?)))
    }

    /// Worked out in whole numbers wherever it can be, so that equal scores are equal.
    fn mean(&self, entrant: usize) -> Option<Estimate> {
        let records: Vec<Record> = self.met(entrant).map(|(_, record)| record).collect();
        let foes = (!records.is_empty()).then_some(records.len() as f64)?;
        let total = Record([0, 1, 2].map(|part| records.iter().map(|one| one.0[part]).sum()));
        let share = match self.is_partial {
            true => records.iter().map(|record| record.share()).sum::<f64>() / foes,
            false => total.share(),
        };
        let variance = |&one: &Record| estimate::variance(one.0[0], one.0[1], one.battles());
        let variance = records.iter().map(variance).sum::<f64>() / foes.powi(2);
        Some(Estimate::new(share, variance, total.battles()))
    }
}

/// How many battles took each number of rounds.
#[derive(Default)]
pub struct Lengths(pub Vec<u64>);

impl Lengths {
    pub fn count(&mut self, rounds: usize, battles: u64) {
        self.0.resize(self.0.len().max(rounds + 1), 0);
        self.0[rounds] += battles;
    }

    pub fn plus(mut self, other: Self) -> Self {
        other.0.iter().enumerate().for_each(|(rounds, &battles)| self.count(rounds, battles));
        self
    }

    pub fn median(&self) -> f64 {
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
