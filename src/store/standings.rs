//! A tournament's results as CSV.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::files::{self, Durability};
use crate::analysis::tournament::Results;

pub fn export(path: &Path, names: &[String], results: &Results) -> io::Result<()> {
    files::replace(path, &csv(names, results))
}

/// Among the game's own files, under a name that no other export has.
pub fn keep(stem: &str, names: &[String], results: &Results) -> io::Result<PathBuf> {
    let folder = files::data_folder().ok_or_else(files::no_home)?;
    files::add(&folder.join("tournaments"), stem, "csv", &csv(names, results), Durability::Synced)
}

/// A row for each entrant, the best first, and after its own figures a column for each opponent.
fn csv(names: &[String], results: &Results) -> String {
    let opponents = || results.ranking.iter().map(|rank| rank.entrant);
    let header: String = opponents().map(|entrant| format!(",{}", text(&names[entrant]))).collect();
    let mut csv = format!("rank,robot,score,margin,equilibrium,forfeits{header}\r\n");
    for (place, rank) in (1..).zip(&results.ranking) {
        let figures = |figures: &[f64]| -> String {
            figures.iter().map(|figure| format!(",{figure:.6}")).collect()
        };
        let own = figures(&[rank.score, rank.margin, results.equilibrium[rank.entrant]]);
        let against: Vec<f64> =
            opponents().map(|opponent| results.score[rank.entrant][opponent]).collect();
        let figures = format!("{own},{}{}", results.forfeits[rank.entrant], figures(&against));
        csv += &format!("{place},{}{figures}\r\n", text(&names[rank.entrant]));
    }
    // Without the mark, Excel reads accents in the machine's old code page.
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe leads.
fn text(name: &str) -> String {
    let guard = if name.starts_with(|first: char| !first.is_alphabetic()) { "'" } else { "" };
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_stay_text() {
        let names = ["turret:8/1/1", "=SUM(A1)", "\t@x", "-1", "a,\"b\""];
        assert_eq!(
            names.map(super::text),
            ["\"turret:8/1/1\"", "\"'=SUM(A1)\"", "\"'\t@x\"", "\"'-1\"", "\"a,\"\"b\"\"\""]
        );
    }
}
