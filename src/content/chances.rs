//! Chances and counts as people read them. Only a certainty reads 0% or 100%.

use std::fmt::Display;

/// To a tenth, which is left off a whole number.
pub fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{:.0}%", 100.0 * chance),
        _ => chance_to_win(chance).replace(".0%", "%"),
    }
}

/// For a duel that is not over, where a chance within rounding of 0 or 1 is still no certainty.
pub fn chance_to_win(chance: f64) -> String {
    match chance {
        ..0.001 => "<0.1%".to_owned(),
        ..=0.999 => format!("{:.1}%", 100.0 * chance),
        _ => ">99.9%".to_owned(),
    }
}

/// A change in a chance, in percentage points. A small loss never reads as none.
pub fn points(change: f64) -> String {
    let sign = if change < 0.0 { '−' } else { '+' };
    match change.abs() {
        0.0 => "0".to_owned(),
        ..0.00005 => "≈0".to_owned(),
        size @ ..0.00095 => format!("{sign}{:.2}", 100.0 * size),
        size => format!("{sign}{:.1}", 100.0 * size),
    }
}

/// `1 round`, or `2 rounds`.
pub fn counted<T: Display + PartialEq + From<u8>>(count: T, noun: &str) -> String {
    format!("{count} {noun}{}", if count == T::from(1) { "" } else { "s" })
}

/// Rounded as an estimate should be: `40 seconds`, `3 minutes`.
pub fn duration_text(seconds: f64) -> String {
    let (length, unit) = match seconds {
        ..90.0 => (1.0, "second"),
        ..5400.0 => (60.0, "minute"),
        _ => (3600.0, "hour"),
    };
    counted((seconds / length).round().max(1.0) as u64, unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_0_or_100() {
        let chances = [0.0, 1e-300, 0.00099, 0.001, 0.45, 0.3604, 0.999, 0.99951, 1.0];
        assert_eq!(
            chances.map(percent),
            ["0%", "<0.1%", "<0.1%", "0.1%", "45%", "36%", "99.9%", ">99.9%", "100%"]
        );
        assert_eq!([0.0, 0.45, 1.0].map(chance_to_win), ["<0.1%", "45.0%", ">99.9%"]);
    }

    #[test]
    fn a_small_cost_never_reads_as_none() {
        assert_eq!(
            [0.0, -1e-9, -0.0004, -0.034, 0.5].map(points),
            ["0", "≈0", "−0.04", "−3.4", "+50.0"]
        );
    }
}
