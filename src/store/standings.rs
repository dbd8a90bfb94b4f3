//! A contest's results as CSV.

use std::{
    io,
    path::{Path, PathBuf},
};

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{
    Home,
    contest::{Contest, Standing, real_name},
    files,
};
use crate::platform::{Durability, STORAGE};

const HEADINGS: [&str; 6] = ["rank", "robot", "score", "margin", "equilibrium", "forfeits"];
/// They follow the opponents, whose columns programs may know by their places.
const CLASS_HEADINGS: [&str; 5] = ["status", "notes", "steps", "file", "alias"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `1,0.5`
    Commas,
    /// `1;0,5`
    Semicolons,
}

pub fn export(path: &Path, contest: &Contest, style: Style) -> io::Result<()> {
    STORAGE.replace(path, &table(contest, style)?)
}

/// Where the window keeps tables and reports.
pub fn folder(home: &Home) -> io::Result<PathBuf> {
    Ok(home.data().ok_or_else(files::no_home)?.join("tournaments"))
}

/// Among the game's own files, under a name that no other export has.
pub fn keep(home: &Home, stem: &str, contest: &Contest, style: Style) -> io::Result<PathBuf> {
    let path = folder(home)?.join(format!("{stem}.csv"));
    STORAGE.add(&path, &table(contest, style)?, Durability::Synced)
}

/// A row for everyone, the best first, and after its own figures a column for each opponent.
fn table(contest: &Contest, style: Style) -> io::Result<String> {
    let Contest { class, results, .. } = contest;
    let (separator, point) = if style == Style::Commas { (b',', ".") } else { (b';', ",") };
    let figure = |figure: Option<f64>, places: usize| {
        figure.map(|figure| format!("{figure:.places$}").replace('.', point)).unwrap_or_default()
    };
    let is_class = class.has_scripts() || !class.absent.is_empty() || results.is_partial;
    let opponents = || results.ranking.iter().map(|rank| rank.entrant);
    let mut format = WriterBuilder::new();
    // Text is always quoted and a number never, which the writer cannot tell by a decimal comma.
    format.quote_style(QuoteStyle::Never).delimiter(separator).terminator(Terminator::CRLF);
    let mut csv = format.from_writer(Vec::new());
    let names = opponents().map(|entrant| as_text(contest.name(entrant)));
    let more = CLASS_HEADINGS.map(String::from).into_iter().filter(|_| is_class);
    csv.write_record(HEADINGS.map(String::from).into_iter().chain(names).chain(more))?;
    for row in contest.rows() {
        let (rank, ledger) = match row.standing {
            Standing::Ranked(rank, ledger) => (Some(rank), Some(ledger)),
            _ => (None, None),
        };
        let own = [
            figure(rank.map(|rank| rank.rank as f64), 0),
            as_text(&row.person.name),
            figure(rank.map(|rank| rank.score.share), 6),
            figure(rank.map(|rank| rank.score.margin), 6),
            figure(rank.map(|rank| results.equilibrium[rank.entrant]), 6),
            figure(ledger.map(|ledger| ledger.forfeits as f64), 0),
        ];
        let against = opponents()
            .map(|foe| figure(rank.and_then(|rank| results.score(rank.entrant, foe)), 6));
        let more = [
            contest.status(row).to_owned(),
            as_text(&contest.notes(row, real_name).join("; ")),
            figure(ledger.and_then(|ledger| ledger.steps_a_turn()), 1),
            as_text(&row.person.file),
            as_text(&row.person.alias),
        ];
        csv.write_record(
            own.into_iter().chain(against).chain(more.into_iter().filter(|_| is_class)),
        )?;
    }
    csv.flush()?;
    let text = String::from_utf8_lossy(csv.get_ref());
    // Without the mark, Excel reads accents in the machine's old code page.
    Ok(if text.is_ascii() { text.into() } else { format!("\u{feff}{text}") })
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe leads.
fn as_text(text: &str) -> String {
    let guard = if text.starts_with(|first: char| !first.is_alphabetic()) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(
            ["turret:8/1/1", "=SUM(A1)", "\t@x", "-1", "a,\"b\""].map(as_text),
            ["\"turret:8/1/1\"", "\"'=SUM(A1)\"", "\"'\t@x\"", "\"'-1\"", "\"a,\"\"b\"\"\""]
        );
    }
}
