//! A score that was sampled, and how far luck may have moved it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Standard errors that hold the true score 19 times in 20.
const STANDARD_ERRORS: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub share: f64,
    pub margin: f64,
}

/// Of the share that `wins` and `draws` make of those `battles`. One battle shows no spread, so it
/// is given the most that there can be.
pub fn variance(wins: u64, draws: u64, battles: u64) -> f64 {
    let [wins, draws] = [wins, draws].map(|count| count as f64 / battles as f64);
    let spread = (wins + draws / 4.0 - (wins + draws / 2.0).powi(2)).max(0.0);
    if battles == 1 { 0.25 } else { spread / (battles - 1) as f64 }
}

impl Estimate {
    /// A clean sweep has no spread, yet three losses in as many battles again could not be ruled out.
    pub fn new(share: f64, variance: f64, battles: u64) -> Self {
        let margin = (STANDARD_ERRORS * variance.sqrt()).max(3.0 / battles as f64);
        Self { share, margin: margin.min(1.0) }
    }

    /// Holds the true share 19 times in 20.
    pub fn range(self) -> [f64; 2] {
        [-self.margin, self.margin].map(|margin| (self.share + margin).clamp(0.0, 1.0))
    }

    /// Such as `97–100%`, rounded outward.
    pub fn range_text(self) -> String {
        let places = usize::from(self.margin < 0.01);
        let steps = [100.0, 1000.0][places];
        let [low, high] = self.range().map(|end| (end * steps * 1e6).round() / 1e6);
        let [low, high] = [low.floor(), high.ceil()].map(|end| 100.0 * end / steps);
        format!("{low:.places$}–{high:.places$}%")
    }
}

/// The share alone, to a tenth.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.1}%", 100.0 * self.share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_never_empty_nor_beyond_what_can_be() {
        let range = |[wins, battles]: [u64; 2]| {
            Estimate::new(wins as f64 / battles as f64, variance(wins, 0, battles), battles)
                .range_text()
        };
        assert_eq!(
            [[1, 1], [0, 2], [100, 100], [50, 100], [0, 1000]].map(range),
            ["0–100%", "0–100%", "97–100%", "40–60%", "0.0–0.3%"]
        );
    }
}
