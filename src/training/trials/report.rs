//! What the trials share: their seed, and the way that they print.

use std::path::PathBuf;

pub struct Report {
    pub seed: u64,
    /// Besides the lessons' solutions and the templates.
    pub scripts: Vec<PathBuf>,
    pub has_missed: bool,
}

impl Report {
    pub fn new(seed: u64, scripts: Vec<PathBuf>) -> Self {
        Self { seed, scripts, has_missed: false }
    }

    pub fn aim(&mut self, is_met: bool, figure: String) {
        self.has_missed |= !is_met;
        println!("  {} {figure}", if is_met { "met   " } else { "MISSED" });
    }

    pub fn note(&self, figure: String) {
        println!("         {figure}");
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn mean(shares: &[f64]) -> f64 {
    shares.iter().sum::<f64>() / shares.len() as f64
}

/// Such as "61.0% (55.0%, 67.0%)".
pub fn mean_and_each(shares: &[f64]) -> String {
    let each: Vec<String> = shares.iter().copied().map(percent).collect();
    format!("{} ({})", percent(mean(shares)), each.join(", "))
}
