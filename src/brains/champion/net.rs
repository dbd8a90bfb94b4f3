//! A small neural network. Its floats are only added, multiplied and divided, in a fixed order,
//! which gives the same answers on every platform.

/// The most signals that enter a layer at once.
const MOST_SIGNALS: usize = 160;
pub const WIDTHS: [usize; 3] = [128, 64, 32];

/// What enters a layer, without its zeroes: each signal's row, and its strength.
#[derive(Clone)]
pub struct Signals {
    count: usize,
    items: [(u16, f32); MOST_SIGNALS],
}

/// A row of weights for each signal. Row 0 is the bias.
#[derive(Clone, PartialEq)]
pub struct Layer<const WIDTH: usize>(pub Vec<[f32; WIDTH]>);

#[derive(Clone, PartialEq)]
pub struct Net<const OUTPUTS: usize> {
    pub first: Layer<{ WIDTHS[0] }>,
    pub second: Layer<{ WIDTHS[1] }>,
    pub third: Layer<{ WIDTHS[2] }>,
    pub last: Layer<OUTPUTS>,
}

/// What entered each layer after the first.
pub type Trace = [Signals; 3];

impl Default for Signals {
    fn default() -> Self {
        Self { count: 0, items: [(0, 0.0); MOST_SIGNALS] }
    }
}

impl Signals {
    /// Leaves only the bias.
    #[inline(always)]
    pub fn reset(&mut self) {
        (self.count, self.items[0]) = (1, (0, 1.0));
    }

    #[inline(always)]
    pub fn add(&mut self, row: usize, strength: f32) {
        self.items[self.count] = (row as u16, strength);
        self.count += usize::from(strength != 0.0);
    }

    pub fn all(&self) -> &[(u16, f32)] {
        &self.items[..self.count]
    }

    /// Passes on the sums that are above 0.
    #[inline(always)]
    fn relay(&mut self, sums: &[f32]) -> &[(u16, f32)] {
        self.reset();
        let mut count = 1;
        for (row, &sum) in (1..).zip(sums) {
            self.items[count] = (row, sum);
            count += usize::from(sum > 0.0);
        }
        self.count = count;
        self.all()
    }
}

impl<const WIDTH: usize> Layer<WIDTH> {
    #[inline(never)]
    fn sums(&self, signals: &[(u16, f32)]) -> [f32; WIDTH] {
        let mut sums = [0.0; WIDTH];
        for &(row, strength) in signals {
            let weights = &self.0[usize::from(row)];
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += strength * weight);
        }
        sums
    }
}

impl<const OUTPUTS: usize> Net<OUTPUTS> {
    pub fn blank(inputs: usize) -> Self {
        Self {
            first: Layer(vec![[0.0; _]; inputs]),
            second: Layer(vec![[0.0; _]; 1 + WIDTHS[0]]),
            third: Layer(vec![[0.0; _]; 1 + WIDTHS[1]]),
            last: Layer(vec![[0.0; _]; 1 + WIDTHS[2]]),
        }
    }

    pub fn answer(&self, inputs: &[(u16, f32)], trace: &mut Trace) -> [f32; OUTPUTS] {
        let [second, third, last] = trace;
        let second = second.relay(&self.first.sums(inputs));
        let third = third.relay(&self.second.sums(second));
        self.last.sums(last.relay(&self.third.sums(third)))
    }

    /// Of every layer in turn.
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [f32]> {
        fn of<const WIDTH: usize>(layer: &mut Layer<WIDTH>) -> impl Iterator<Item = &mut [f32]> {
            layer.0.iter_mut().map(|row| &mut row[..])
        }
        let Self { first, second, third, last } = self;
        of(first).chain(of(second)).chain(of(third)).chain(of(last))
    }

    /// Each row is its scale, as a little-endian `f32`, then each weight as an `i8` of that scale.
    pub fn pack(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in self.rows() {
            let scale = row.iter().fold(0.0_f32, |most, weight| most.max(weight.abs())) / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
        bytes
    }

    pub fn unpack(inputs: usize, mut bytes: &[u8]) -> Option<Self> {
        let mut net = Self::blank(inputs);
        for row in net.rows() {
            let scale = f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
            let steps = bytes.split_off(..row.len())?;
            row.iter_mut()
                .zip(steps)
                .for_each(|(weight, &step)| *weight = scale * step as i8 as f32);
        }
        bytes.is_empty().then_some(net)
    }
}

/// Close to e to the power of `x`. The platform's own `exp` is not the same everywhere.
pub fn exp(x: f32) -> f32 {
    let step = x.clamp(-30.0, 30.0) / 64.0;
    (0..6).fold(1.0 + step + step * step / 2.0, |power, _| power * power)
}

/// From 0 to 1, by the logistic curve.
pub fn squash(x: f32) -> f32 {
    1.0 / (1.0 + exp(-x))
}
