//! The mix of entrants that no entrant beats.

use microlp::{ComparisonOp, OptimizationDirection, Problem};

/// Below this, a weight or a shortfall is the solver's rounding.
const TOLERANCE: f64 = 1e-9;

/// The row's share against the column.
type Score<'a> = &'a dyn Fn(usize, usize) -> f64;

/// Weights whose worst score against any column is as high as can be.
///
/// Few entrants have any weight, so this solves among a few and adds whichever beats their mix by
/// most, until none does.
pub fn maximin(count: usize, score: Score) -> Vec<f64> {
    let mut contenders = vec![0];
    loop {
        let weights = solve_among(score, &contenders);
        let against = |column: usize| -> f64 {
            contenders.iter().zip(&weights).map(|(&row, weight)| weight * score(row, column)).sum()
        };
        let others = (0..count).filter(|column| !contenders.contains(column));
        match others.min_by(|&a, &b| against(a).total_cmp(&against(b))) {
            Some(challenger) if against(challenger) < 0.5 - TOLERANCE => {
                contenders.push(challenger)
            }
            _ => {
                let mut mix = vec![0.0; count];
                contenders
                    .into_iter()
                    .zip(weights)
                    .for_each(|(entrant, weight)| mix[entrant] = weight);
                return mix;
            }
        }
    }
}

fn solve_among(score: Score, contenders: &[usize]) -> Vec<f64> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let worst = problem.add_var(1.0, (0.0, 1.0));
    let weights: Vec<_> = contenders.iter().map(|_| problem.add_var(0.0, (0.0, 1.0))).collect();
    problem.add_constraint(weights.iter().map(|&weight| (weight, 1.0)), ComparisonOp::Eq, 1.0);
    for &column in contenders {
        let terms =
            weights.iter().zip(contenders).map(|(&weight, &row)| (weight, score(row, column)));
        problem.add_constraint(terms.chain([(worst, -1.0)]), ComparisonOp::Ge, 0.0);
    }
    let solution = problem
        .solve()
        .ok()
        .and_then(|solved| solved.into_solution().ok())
        .expect("every such game has a maximin mix");
    let weights = weights.into_iter().map(|weight| solution.var_value(weight));
    let weights: Vec<f64> =
        weights.map(|weight| if weight > TOLERANCE { weight } else { 0.0 }).collect();
    let total: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}
