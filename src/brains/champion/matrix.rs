//! A round as a table of both sides' orders, and the mix that each should play.

use crate::rules::Roller;

/// Enough for a mix within a point or two of the best.
const ITERATIONS: usize = 80;

/// The rows' mix and the columns', where rows want high `payoffs` and columns low. Each side
/// shifts toward the orders that it most regrets not having given.
pub fn solve(payoffs: &[Vec<f32>]) -> [Vec<f32>; 2] {
    let (rows, columns) = (payoffs.len(), payoffs[0].len());
    let by_column: Vec<Vec<f32>> =
        (0..columns).map(|column| payoffs.iter().map(|row| row[column]).collect()).collect();
    let zeroes = || [vec![0.0; rows], vec![0.0; columns]];
    let (mut regrets, mut totals, mut values) = (zeroes(), zeroes(), zeroes());
    let mut mixes = [rows, columns].map(|count| vec![1.0 / count as f32; count]);
    for iteration in 1..=ITERATIONS {
        for (side, (lines, sign)) in
            [(&by_column[..], 1.0), (payoffs, -1.0)].into_iter().enumerate()
        {
            blend(lines, &mixes[1 - side], &mut values[side]);
            let expected = weigh(&values[side], &mixes[side]);
            for (regret, value) in regrets[side].iter_mut().zip(&values[side]) {
                *regret = (*regret + sign * (value - expected)).max(0.0);
            }
            share_out(&regrets[side], &mut mixes[side]);
            // Late mixes count for more, so that the first guesses fade.
            for (total, share) in totals[side].iter_mut().zip(&mixes[side]) {
                *total += (iteration * iteration) as f32 * share;
            }
        }
    }
    (0..2).for_each(|side| share_out(&totals[side], &mut mixes[side]));
    mixes
}

/// What a `mix` of the rows scores against each column.
pub fn against_each(payoffs: &[Vec<f32>], mix: &[f32]) -> Vec<f32> {
    let mut scores = vec![0.0; payoffs[0].len()];
    blend(payoffs, mix, &mut scores);
    scores
}

fn blend(lines: &[Vec<f32>], shares: &[f32], sums: &mut [f32]) {
    sums.fill(0.0);
    for (line, &share) in lines.iter().zip(shares).filter(|(_, share)| **share > 0.0) {
        sums.iter_mut().zip(line).for_each(|(sum, value)| *sum += share * value);
    }
}

pub fn weigh(values: &[f32], shares: &[f32]) -> f32 {
    values.iter().zip(shares).map(|(value, share)| value * share).sum()
}

/// Leaves `shares` as they are if there is no weight at all.
pub fn share_out(weights: &[f32], shares: &mut [f32]) {
    let total: f32 = weights.iter().sum();
    if total > 0.0 {
        shares.iter_mut().zip(weights).for_each(|(share, weight)| *share = weight / total);
    }
}

/// The place of one of the `weights`, picked in proportion to them.
pub fn draw(weights: &[f32], dice: &mut Roller) -> usize {
    let mut left = dice.fraction() * weights.iter().sum::<f32>();
    let picked = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    picked.or_else(|| weights.iter().rposition(|&weight| weight > 0.0)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_lopsided_circle_has_its_known_mix_and_a_bad_order_none() {
        let table = [[0.5, 0.6, 0.3], [0.4, 0.5, 0.8], [0.7, 0.2, 0.5], [0.3, 0.3, 0.3]];
        let [rows, columns] = super::solve(&table.map(Vec::from));
        for (share, sixths) in rows.iter().chain(&columns).zip([3.0, 2.0, 1.0, 0.0, 3.0, 2.0, 1.0])
        {
            assert!((share - sixths / 6.0).abs() < 0.02, "{rows:?} {columns:?}");
        }
    }
}
