//! The expected payout of a Markov chain whose steps are short, by banded Gaussian elimination.
//!
//! A pivot is the sum of the ways out of a state, not 1 minus the way back to it (Grassmann,
//! Taksar and Heyman's method). With nothing subtracted, even a chain that loops for ages loses
//! no precision.

/// A state, as its caller describes it.
pub struct Row<'a> {
    /// The chance of stepping to each state.
    pub steps: &'a mut [f64],
    /// The chance of leaving the chain.
    pub exit: f64,
    /// What a visit pays, on average.
    pub payout: f64,
}

/// No step goes more than `down` states back or `up` states on.
pub fn solve(
    states: usize,
    down: usize,
    up: usize,
    mut describe: impl FnMut(usize, &mut Row),
) -> Vec<f64> {
    // Each state in terms of the later ones alone.
    let (mut onward, mut exits, mut values) =
        (vec![0.0; states * up], vec![0.0; states], vec![0.0; states]);
    let mut steps = vec![0.0; states + up];
    for state in 0..states {
        let earliest = state.saturating_sub(down);
        steps[earliest..=state + up].fill(0.0);
        let mut row = Row { steps: &mut steps, exit: 0.0, payout: 0.0 };
        describe(state, &mut row);
        let Row { mut exit, mut payout, .. } = row;

        for earlier in earliest..state {
            let chance = steps[earlier];
            for (step, next) in steps[earlier + 1..].iter_mut().zip(&onward[earlier * up..][..up]) {
                *step += chance * next;
            }
            exit += chance * exits[earlier];
            payout += chance * values[earlier];
        }
        let later = &steps[state + 1..=state + up];
        let moves_on = exit + later.iter().sum::<f64>();
        onward[state * up..].iter_mut().zip(later).for_each(|(kept, step)| *kept = step / moves_on);
        (exits[state], values[state]) = (exit / moves_on, payout / moves_on);
    }
    for state in (0..states).rev() {
        let later = onward[state * up..][..up].iter().zip(&values[state + 1..]);
        values[state] += later.map(|(chance, value)| chance * value).sum::<f64>();
    }
    values
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_gambler_with_a_fair_coin_wins_in_proportion_to_the_stake() {
        let chances = super::solve(9, 1, 1, |state, row| {
            match state {
                0 => row.exit += 0.5,
                _ => row.steps[state - 1] += 0.5,
            }
            match state {
                8 => (row.exit, row.payout) = (0.5, 0.5),
                _ => row.steps[state + 1] += 0.5,
            }
        });
        assert!(
            (1..)
                .zip(chances)
                .all(|(stake, chance)| (chance - f64::from(stake) / 10.0).abs() < 1e-15)
        );
    }
}
