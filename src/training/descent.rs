//! Teaches a network by gradient descent, with Adam's step sizes.

use crate::{
    brains::champion::net::{Layer, Net, Signals, Trace},
    rules::Roller,
};

/// How much of each step's slope enters its running mean, and its running square.
const FRESHNESS: [f32; 2] = [0.1, 0.01];
const WEIGHT_DECAY: f32 = 0.02;

#[derive(Clone)]
pub struct Learner<const OUTPUTS: usize> {
    pub net: Net<OUTPUTS>,
    /// Summed since the last step.
    slopes: Net<OUTPUTS>,
    means: Net<OUTPUTS>,
    squares: Net<OUTPUTS>,
    trace: Trace,
}

impl<const OUTPUTS: usize> Learner<OUTPUTS> {
    pub fn new(inputs: usize, dice: &mut Roller) -> Self {
        let blank = Net::blank(inputs);
        let mut net = blank.clone();
        for weight in net.rows().flatten() {
            *weight = 0.3 * (dice.fraction() - 0.5);
        }
        let (slopes, means) = (blank.clone(), blank.clone());
        Self { net, slopes, means, squares: blank, trace: Trace::default() }
    }

    /// `error` is given the network's answer, and says how the loss grows with each part of it.
    pub fn study(
        &mut self,
        inputs: &[(u16, f32)],
        error: impl FnOnce([f32; OUTPUTS]) -> [f32; OUTPUTS],
    ) {
        let errors = error(self.net.answer(inputs, &mut self.trace));
        let Self { net, slopes, trace: [second, third, last], .. } = self;
        let errors = pass_back(&net.last, &mut slopes.last, last, &errors);
        let errors = pass_back(&net.third, &mut slopes.third, third, &errors);
        let errors = pass_back(&net.second, &mut slopes.second, second, &errors);
        blame(&mut slopes.first, inputs, &errors);
    }

    /// Rows that no signal has used since the last step are left alone.
    pub fn step(&mut self, rate: f32) {
        let history = self.means.rows().zip(self.squares.rows());
        for ((weights, slopes), (means, squares)) in
            self.net.rows().zip(self.slopes.rows()).zip(history)
        {
            if !slopes.iter().fold(false, |any, &slope| any | (slope != 0.0)) {
                continue;
            }
            let history = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(history) {
                // The small terms keep a dead unit's figures out of the slow, subnormal floats.
                *mean += FRESHNESS[0] * (*slope + 1e-15 - *mean);
                *square += FRESHNESS[1] * (*slope * *slope + 1e-12 - *square);
                *weight -= rate * (*mean / square.sqrt() + WEIGHT_DECAY * *weight);
                *slope = 0.0;
            }
        }
    }

    /// Without the random weights of rows that were never used.
    pub fn finish(mut self) -> Net<OUTPUTS> {
        for (weights, squares) in self.net.rows().zip(self.squares.rows()) {
            if squares[0] == 0.0 {
                weights.fill(0.0);
            }
        }
        self.net
    }
}

fn blame<const WIDTH: usize>(
    slopes: &mut Layer<WIDTH>,
    signals: &[(u16, f32)],
    errors: &[f32; WIDTH],
) {
    for &(row, strength) in signals {
        let slopes = slopes.0[usize::from(row)].iter_mut();
        slopes.zip(errors).for_each(|(slope, error)| *slope += strength * error);
    }
}

/// Returns the errors of the layer before.
fn pass_back<const WIDTH: usize, const BEFORE: usize>(
    layer: &Layer<WIDTH>,
    slopes: &mut Layer<WIDTH>,
    signals: &Signals,
    errors: &[f32; WIDTH],
) -> [f32; BEFORE] {
    blame(slopes, signals.all(), errors);
    let mut before = [0.0; BEFORE];
    for &(row, _) in &signals.all()[1..] {
        // Summed in lanes, which the compiler can run side by side without changing the result.
        let mut lanes = [0.0; 8];
        for (weights, errors) in layer.0[usize::from(row)].chunks(8).zip(errors.chunks(8)) {
            for (lane, (weight, error)) in lanes.iter_mut().zip(weights.iter().zip(errors)) {
                *lane += weight * error;
            }
        }
        before[usize::from(row) - 1] = lanes.iter().sum();
    }
    before
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_what_no_straight_line_can_and_forgets_unused_rows() {
        let cases = [([0.0, 0.0], 0.0), ([0.0, 1.0], 1.0), ([1.0, 0.0], 1.0), ([1.0, 1.0], 0.0)];
        let signals = |[one, other]: [f32; 2]| [(0, 1.0), (1, one), (2, other)];
        let mut learner = Learner::<2>::new(4, &mut Roller::new(1));
        for _ in 0..300 {
            for (inputs, wanted) in cases {
                learner.study(&signals(inputs), |[answer, _]| [answer - wanted, 0.0]);
            }
            learner.step(0.002);
        }
        let net = learner.finish();
        for (inputs, wanted) in cases {
            assert!((net.answer(&signals(inputs), &mut Trace::default())[0] - wanted).abs() < 0.1);
        }
        assert_eq!(net.first.0[3], [0.0; _]);
    }
}
