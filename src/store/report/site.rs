//! What all of a report's pages draw on, and what its files are called.

use std::path::Path;

use crate::{
    replay::Replay,
    rules::{FighterId, Stats},
    store::{
        class::{Absence, Person, names::fold},
        contest::{Contest, Naming, Row, Standing, real_name},
    },
};

/// Holds all but the index.
pub const FOLDER: &str = "report";
pub const STYLE: &str = "style.css";
pub const LOGO: &str = "logo.svg";

/// By its place among the rows. No file is named after anyone.
pub fn page(place: usize) -> String {
    format!("entrant-{}.html", place + 1)
}

pub fn replay(place: usize, loss: usize) -> String {
    format!("entrant-{}-loss-{}.json", place + 1, loss + 1)
}

pub fn picture(stats: Stats) -> String {
    format!("build-{}.svg", stats.to_string().replace('/', "-"))
}

pub fn is_own_file(name: &str) -> bool {
    name.starts_with("entrant-") || name.starts_with("build-") || [STYLE, LOGO].contains(&name)
}

pub struct Loss {
    pub replay: Replay,
    /// The side of whoever lost.
    pub side: FighterId,
}

pub struct Site<'a> {
    pub contest: &'a Contest,
    pub rows: Vec<Row<'a>>,
    pub name: Naming,
    has_aliases: bool,
    /// Each entrant's among the rows.
    places: Vec<usize>,
}

impl<'a> Site<'a> {
    pub fn new(contest: &'a Contest, has_aliases: bool) -> Self {
        let name: Naming = if has_aliases { |person: &Person| &person.alias } else { real_name };
        let (mut rows, mut places) = (contest.rows(), vec![0; contest.class.entrants.len()]);
        // Or the order of equals would be that of their real names.
        rows.sort_by_key(|row| match row.standing {
            Standing::Ranked(rank, _) => (rank.rank, name(row.person)),
            _ => (usize::MAX, name(row.person)),
        });
        for (place, row) in rows.iter().enumerate() {
            if let Standing::Ranked(rank, _) = row.standing {
                places[rank.entrant] = place;
            }
        }
        Self { contest, rows, name, has_aliases, places }
    }

    pub fn name_of(&self, entrant: usize) -> &'a str {
        (self.name)(&self.contest.class.entrants[entrant].person)
    }

    pub fn page_of(&self, entrant: usize) -> String {
        page(self.places[entrant])
    }

    pub fn notes(&self, row: Row) -> Vec<String> {
        let unnamed;
        let standing = match row.standing {
            // A file is often named after its author.
            Standing::Absent(Absence::NoScript(files)) if self.has_aliases => {
                let kind = |file: &String| {
                    format!("a .{} file", Path::new(file).extension().unwrap_or_default().display())
                };
                unnamed = Absence::NoScript(files.iter().map(kind).collect());
                Standing::Absent(&unnamed)
            }
            standing => standing,
        };
        let sent_as = row.person.sent_as.clone().filter(|_| !self.has_aliases);
        let person = &Person { sent_as, ..row.person.clone() };
        let notes = self.contest.notes(Row { standing, person }, self.name);
        notes.iter().map(|note| self.without_name(note, person)).collect()
    }

    /// A message may quote a script, in which its author's name may stand.
    pub fn without_name(&self, message: &str, author: &Person) -> String {
        let is_gap = |letter: char| !letter.is_alphanumeric();
        let hidden = author.name.split(is_gap).map(fold).filter(|_| self.has_aliases);
        let hidden: Vec<String> =
            hidden.filter(|word| word.len() > 2 && word.contains(char::is_alphabetic)).collect();
        let mask = |piece: &str| match hidden.contains(&fold(piece)) {
            true => format!("…{}", piece.trim_start_matches(char::is_alphanumeric)),
            false => piece.to_owned(),
        };
        message.split_inclusive(is_gap).map(mask).collect()
    }

    /// Played again, without what either script saw or printed. `None` if `go_on` says no.
    pub fn losses(&self, place: usize, go_on: &dyn Fn() -> bool) -> Option<Vec<Loss>> {
        let Standing::Ranked(rank, _) = self.rows[place].standing else { return Some(Vec::new()) };
        let Contest { tournament, results, .. } = self.contest;
        let play = |(foe, battle): (usize, u64)| {
            let pair = [rank.entrant, foe];
            let names = pair.map(|entrant| self.name_of(entrant).to_owned());
            let replay = tournament.rematch(pair, battle, names).record(false, go_on)?;
            Some(Loss { side: replay.winner()?.foe(), replay })
        };
        results.losses(rank.entrant).into_iter().map(play).collect()
    }
}
