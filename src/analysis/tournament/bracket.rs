//! The final: the top eight of a ranking knock each other out, in series of the best of five.

use crate::rules::FighterId;

const WINS_NEEDED: u32 = 3;
/// A draw is fought again, but two robots may draw for ever.
const MOST_BATTLES: u32 = 9;
/// Places in the ranking. The best two can meet only at the end.
const FIRST_ROUND: [[usize; 2]; 4] = [[0, 7], [3, 4], [1, 6], [2, 5]];

/// One series, by its place in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie(pub usize);

impl Tie {
    pub const QUARTERS: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];
    pub const SEMIS: [Self; 2] = [Self(4), Self(5)];
    pub const THIRD_PLACE: Self = Self(6);
    pub const FINAL: Self = Self(7);

    pub fn name(self) -> &'static str {
        match self {
            Self::FINAL => "Final",
            Self::THIRD_PLACE => "Third place",
            _ if Self::SEMIS.contains(&self) => "Semi-final",
            _ => "Quarter-final",
        }
    }
}

/// One side of a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// For whoever comes from a tie that is yet to be decided.
    Open,
    /// There are fewer than eight, so nobody will come.
    Bye,
    /// By its place in the ranking, from 0.
    Taken(usize),
}

#[derive(Clone, Debug)]
pub struct Bracket {
    ranked: usize,
    /// By tie.
    wins: [[u32; 2]; 8],
    battles: [u32; 8],
}

impl Bracket {
    pub fn among(ranked: usize) -> Self {
        Self { ranked, wins: Default::default(), battles: Default::default() }
    }

    pub fn spots(&self, tie: Tie) -> [Spot; 2] {
        let seeded =
            |place: usize| if place < self.ranked { Spot::Taken(place) } else { Spot::Bye };
        match tie {
            Tie::FINAL => Tie::SEMIS.map(|semi| self.result(semi)[0]),
            Tie::THIRD_PLACE => Tie::SEMIS.map(|semi| self.result(semi)[1]),
            Tie(semi @ 4..) => [0, 1].map(|side| self.result(Tie(2 * (semi - 4) + side))[0]),
            Tie(quarter) => FIRST_ROUND[quarter].map(seeded),
        }
    }

    pub fn wins(&self, tie: Tie) -> [u32; 2] {
        self.wins[tie.0]
    }

    pub fn battles(&self, tie: Tie) -> u32 {
        self.battles[tie.0]
    }

    /// The winner and the loser. If draws have left it level, the better rank wins.
    pub fn result(&self, tie: Tie) -> [Spot; 2] {
        let [ours, theirs] = self.wins(tie);
        let is_over = ours.max(theirs) >= WINS_NEEDED || self.battles(tie) >= MOST_BATTLES;
        match self.spots(tie) {
            [Spot::Bye, other] | [other, Spot::Bye] => [other, Spot::Bye],
            [left @ Spot::Taken(one), right @ Spot::Taken(other)] if is_over => {
                if (ours, other) > (theirs, one) { [left, right] } else { [right, left] }
            }
            _ => [Spot::Open; 2],
        }
    }

    /// The tie that is being played, and the places in the ranking of its two sides.
    pub fn next(&self) -> Option<(Tie, [usize; 2])> {
        (0..=Tie::FINAL.0).map(Tie).find_map(|tie| match (self.spots(tie), self.result(tie)) {
            ([Spot::Taken(left), Spot::Taken(right)], [Spot::Open, _]) => {
                Some((tie, [left, right]))
            }
            _ => None,
        })
    }

    /// Counts a battle of the tie that is being played.
    pub fn note(&mut self, winner: Option<FighterId>) {
        if let Some((tie, _)) = self.next() {
            self.battles[tie.0] += 1;
            winner.inspect(|&winner| self.wins[tie.0][winner] += 1);
        }
    }

    /// First, second and third.
    pub fn podium(&self) -> [Spot; 3] {
        let [first, second] = self.result(Tie::FINAL);
        [first, second, self.result(Tie::THIRD_PLACE)[0]]
    }
}

#[cfg(test)]
mod tests {
    use super::{Spot::*, *};

    /// The podium, and how many battles it took.
    fn play(ranked: usize, winner: impl Fn([usize; 2]) -> Option<FighterId>) -> ([Spot; 3], u32) {
        let mut bracket = Bracket::among(ranked);
        while let Some((_, places)) = bracket.next() {
            assert_eq!(bracket.podium()[0], Open);
            bracket.note(winner(places));
        }
        (bracket.podium(), bracket.battles.iter().sum())
    }

    #[test]
    fn the_podium_follows_the_battles_and_not_the_ranking() {
        let underdog = |[left, right]: [usize; 2]| Some(FighterId::BOTH[usize::from(right > left)]);
        assert_eq!(play(25, underdog), ([Taken(7), Taken(6), Taken(5)], 24));
        assert_eq!(play(5, underdog), ([Taken(4), Taken(2), Taken(1)], 15));
        assert_eq!(play(3, underdog), ([Taken(2), Taken(0), Taken(1)], 6));
        assert_eq!(play(2, underdog), ([Taken(1), Taken(0), Bye], 3));
    }

    #[test]
    fn endless_draws_end_with_the_better_rank() {
        assert_eq!(play(8, |_| None), ([Taken(0), Taken(1), Taken(2)], 8 * MOST_BATTLES));
    }
}
