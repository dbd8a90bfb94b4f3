//! A round as a table of both sides' orders, and the mix that each should play.

/// Enough for a mix within a point or two of the best.
const ITERATIONS: usize = 80;

/// The rows' mix and the columns', where rows want high `payoffs` and columns low. Each side
/// shifts toward the orders that it most regrets not having given.
pub fn solve(payoffs: &[Vec<f32>]) -> [Vec<f32>; 2] {
    let (rows, columns) = (payoffs.len(), payoffs[0].len());
    let zeroes = || [vec![0.0; rows], vec![0.0; columns]];
    let (mut regrets, mut totals, mut values) = (zeroes(), zeroes(), zeroes());
    let mut mixes = [rows, columns].map(|count| vec![1.0 / count as f32; count]);
    for iteration in 1..=ITERATIONS {
        for side in 0..2 {
            for (own, value) in values[side].iter_mut().enumerate() {
                let cell = |other: usize| {
                    if side == 0 { payoffs[own][other] } else { -payoffs[other][own] }
                };
                *value = mixes[1 - side]
                    .iter()
                    .enumerate()
                    .map(|(other, share)| share * cell(other))
                    .sum();
            }
            let expected = weigh(&values[side], &mixes[side]);
            for (regret, value) in regrets[side].iter_mut().zip(&values[side]) {
                *regret = (*regret + value - expected).max(0.0);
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

pub fn weigh(values: &[f32], shares: &[f32]) -> f32 {
    values.iter().zip(shares).map(|(value, share)| value * share).sum()
}

/// Leaves `shares` as they are if there is no weight at all.
fn share_out(weights: &[f32], shares: &mut [f32]) {
    let total: f32 = weights.iter().sum();
    if total > 0.0 {
        shares.iter_mut().zip(weights).for_each(|(share, weight)| *share = weight / total);
    }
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
