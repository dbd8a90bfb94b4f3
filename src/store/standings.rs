//! A tournament's results as CSV.

use std::{
    io,
    path::{Path, PathBuf},
};

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{Home, files};
use crate::{
    analysis::tournament::Results,
    platform::{Durability, STORAGE},
};

pub fn export(path: &Path, names: &[String], results: &Results) -> io::Result<()> {
    STORAGE.replace(path, &table(names, results)?)
}

/// Among the game's own files, under a name that no other export has.
pub fn keep(home: &Home, stem: &str, names: &[String], results: &Results) -> io::Result<PathBuf> {
    let folder = home.data().ok_or_else(files::no_home)?.join("tournaments");
    STORAGE.add(&folder.join(format!("{stem}.csv")), &table(names, results)?, Durability::Synced)
}

/// A row for each entrant, the best first, and after its own figures a column for each opponent.
fn table(names: &[String], results: &Results) -> io::Result<String> {
    let opponents = || results.ranking.iter().map(|rank| rank.entrant);
    let figure = |figure: f64| format!("{figure:.6}");
    let mut format = WriterBuilder::new();
    format
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .flexible(true)
        .has_headers(false);
    // Only names are quoted, so our own headings go ahead of the writer's.
    let mut csv = format.from_writer(b"rank,robot,score,margin,equilibrium,forfeits,".to_vec());
    csv.write_record(opponents().map(|entrant| as_text(&names[entrant])))?;
    for (place, rank) in (1..).zip(&results.ranking) {
        let who = rank.entrant;
        let own = [rank.score, rank.margin, results.equilibrium[who]].map(figure);
        let against: Vec<_> = opponents().map(|foe| figure(results.score[who][foe])).collect();
        csv.serialize((place, as_text(&names[who]), own, results.forfeits[who], against))?;
    }
    csv.flush()?;
    let text = String::from_utf8_lossy(csv.get_ref());
    // Without the mark, Excel reads accents in the machine's old code page.
    Ok(if text.is_ascii() { text.into() } else { format!("\u{feff}{text}") })
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe leads.
fn as_text(name: &str) -> String {
    let guard = if name.starts_with(|first: char| !first.is_alphabetic()) { "'" } else { "" };
    format!("{guard}{name}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::tournament::Rank;

    #[test]
    fn names_stay_text() {
        let results = Results {
            score: vec![vec![0.5]],
            draw_rate: 0.0,
            median_rounds: 1.0,
            equilibrium: vec![1.0],
            ranking: vec![Rank { entrant: 0, score: 0.25, margin: 0.0 }],
            forfeits: vec![2],
            faults: vec![None],
        };
        let names = ["turret:8/1/1", "=SUM(A1)", "\t@x", "-1", "a,\"b\""];
        let cells =
            ["\"turret:8/1/1\"", "\"'=SUM(A1)\"", "\"'\t@x\"", "\"'-1\"", "\"a,\"\"b\"\"\""];
        for (name, cell) in names.into_iter().zip(cells) {
            assert_eq!(
                table(&[name.into()], &results).unwrap(),
                format!(
                    "rank,robot,score,margin,equilibrium,forfeits,{cell}\r\n1,{cell},0.250000,0.000000,1.000000,2,0.500000\r\n"
                )
            );
        }
    }
}
