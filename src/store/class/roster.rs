//! Who is in the class: a CSV as a spreadsheet saves it, in any locale.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

use serde::Deserialize;

use super::{intake::MOST_ENTRANTS, names::fold};
use crate::{content, store::files};

const LARGEST: u64 = 4_000_000;
/// A title or a date may stand above the headings.
const ROWS_ABOVE: usize = 10;
/// Of a name.
const MOST_WORDS: usize = 12;
/// From this letter on are the scripts in which the family's name comes first, with no space.
const EAST_ASIAN: char = '\u{3000}';

/// The headings that are known.
#[derive(Deserialize)]
struct Headings {
    name: Words,
    given: Words,
    family: Words,
    account: Words,
    alias: Words,
    /// Rows that are no student's.
    nobody: Words,
}

#[derive(Deserialize)]
#[serde(from = "String")]
struct Words(HashSet<String>);

impl From<String> for Words {
    fn from(list: String) -> Self {
        Self(list.split(',').map(fold).collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub name: String,
    pub alias: Option<String>,
    /// Ids, user names and addresses.
    accounts: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
    by_name: Spellings,
    by_account: Spellings,
    by_word: Spellings,
}

/// The students who may be meant by each folded text.
#[derive(Debug, Default)]
struct Spellings(HashMap<String, Vec<usize>>);

impl Spellings {
    fn add(&mut self, student: usize, spellings: impl Iterator<Item = String>) {
        for spelling in spellings.filter(|spelling| !spelling.is_empty()) {
            let meant = self.0.entry(spelling).or_default();
            meant.extend((meant.last() != Some(&student)).then_some(student));
        }
    }

    fn find(&self, text: &str) -> &[usize] {
        self.0.get(&fold(text)).map_or(&[], Vec::as_slice)
    }
}

impl Roster {
    /// The error is a sentence.
    pub fn read(path: &Path) -> Result<Self, String> {
        let text = files::read_text(path, LARGEST).map_err(|error| files::cause(&error));
        text.and_then(|text| Self::parse(&text))
            .map_err(|cause| format!("{} cannot be used as a roster: {cause}.", path.display()))
    }

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        if text.contains('\0') {
            return Err("it is not text. In the spreadsheet, save it as CSV".into());
        }
        let headings: Headings = content::embedded(include_str!("../../../assets/roster.toml"));
        let tables = [b',', b';', b'\t'].map(|separator| Table::read(text, separator, &headings));
        let table = tables.into_iter().max_by_key(Table::fit).unwrap_or_default();
        let students: Vec<Student> = table.students(&headings).collect();
        if !(1..=MOST_ENTRANTS).contains(&students.len()) {
            let count = content::counted(students.len(), "student");
            return Err(format!(
                "it names {count}, and may name 1 to {MOST_ENTRANTS}: one a row, under a heading such as Name"
            ));
        }
        let mut roster = Self { students, ..Self::default() };
        for (number, Student { name, accounts, .. }) in roster.students.iter().enumerate() {
            let words: Vec<String> = name.split([' ', ',']).map(fold).take(MOST_WORDS).collect();
            let turned = (0..words.len()).map(|at| [&words[at..], &words[..at]].concat().concat());
            // `ana` of `ana@school.example`, and `101` of `Participant 101`.
            let parts = accounts.iter().flat_map(|account| {
                [Some(account.as_str()), account.split('@').next(), account.rsplit(' ').next()]
            });
            roster.by_name.add(number, turned);
            roster.by_account.add(number, parts.flatten().map(fold));
            roster.by_word.add(number, words.into_iter());
        }
        Ok(roster)
    }

    pub fn with_account(&self, text: &str) -> &[usize] {
        self.by_account.find(text)
    }

    /// Those with that word in their names.
    pub fn with_word(&self, text: &str) -> &[usize] {
        self.by_word.find(text)
    }

    /// Those whose account or whole name it is.
    pub fn meant_by(&self, text: &str) -> &[usize] {
        Some(self.with_account(text))
            .filter(|own| !own.is_empty())
            .unwrap_or(self.by_name.find(text))
    }

    /// By the longest run of its words, as in `Ana_Lopez_robot`, or by a user name after a dash.
    pub fn mentioned_in(&self, text: &str) -> &[usize] {
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(MOST_WORDS).collect();
        let runs = (2..=words.len()).rev().flat_map(|length| words.windows(length));
        let last = text.rsplit_once('-').map(|(_, user)| user.to_owned());
        let parts = runs.map(<[&str]>::concat).chain(last);
        let mut meant = parts
            .filter(|part| part.contains(char::is_alphabetic))
            .map(|part| self.meant_by(&part));
        meant.find(|students| !students.is_empty()).unwrap_or_default()
    }
}

#[derive(Default)]
struct Table {
    /// Folded. Empty if the file has none that is known.
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    fn read(text: &str, separator: u8, known: &Headings) -> Self {
        let mut format = csv::ReaderBuilder::new();
        format.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
        let records = format.from_reader(text.as_bytes()).into_records().flatten();
        let mut rows: Vec<Vec<String>> = records
            .map(|record| record.iter().map(|cell| cell.replace('\u{a0}', " ")).collect::<Vec<_>>())
            .filter(|row| row.iter().any(|cell| !cell.is_empty()))
            .collect();
        let folded = |row: &Vec<String>| row.iter().map(|cell| fold(cell)).collect::<Vec<_>>();
        let count_known = |row: &Vec<String>| {
            let kinds = [&known.name, &known.given, &known.family, &known.account];
            folded(row)
                .iter()
                .filter(|cell| kinds.iter().any(|kind| kind.0.contains(*cell)))
                .count()
        };
        let top = rows.iter().enumerate().take(ROWS_ABOVE).rev();
        let best = top.max_by_key(|(_, row)| count_known(row));
        let at = best.filter(|(_, row)| count_known(row) > 0).map(|(at, _)| at);
        let headings = at.and_then(|at| rows.drain(..=at).next_back()).unwrap_or_default();
        let mut headings = folded(&headings);
        // GitHub Classroom has the teacher's name for a student as the identifier, beside a profile's.
        if headings.iter().any(|heading| heading == "githubid") {
            headings.iter_mut().for_each(|heading| match heading.as_str() {
                "name" => heading.clear(),
                "identifier" => *heading = "name".into(),
                _ => {}
            });
        }
        Self { headings, rows }
    }

    /// Highest for the separator that the file was written with.
    fn fit(&self) -> (usize, usize) {
        let split = self.rows.iter().filter(|row| row.len() > 1);
        (self.headings.len(), if self.headings.is_empty() { split.count() } else { 0 })
    }

    fn students(&self, known: &Headings) -> impl Iterator<Item = Student> {
        let is_headings =
            |row: &[String]| row.iter().map(|cell| fold(cell)).eq(self.headings.clone());
        let rows = self.rows.iter().filter(move |row| !is_headings(row));
        let students = rows.filter_map(|row| self.student(row, known));
        students.filter(|student| !known.nobody.0.contains(&fold(&student.name)))
    }

    fn student(&self, row: &[String], known: &Headings) -> Option<Student> {
        let under = |kind: &Words| -> Vec<String> {
            let cells =
                self.headings.iter().zip(row).filter(|(heading, _)| kind.0.contains(*heading));
            cells.map(|(_, cell)| cell.clone()).filter(|cell| !cell.is_empty()).collect()
        };
        let first = |kind: &Words| under(kind).into_iter().next();
        let is_name = |cell: &String| !cell.contains('@') && cell.contains(char::is_alphabetic);
        let has_names = [&known.given, &known.name, &known.family]
            .iter()
            .any(|kind| self.headings.iter().any(|heading| kind.0.contains(heading)));
        let accounts = under(&known.account);
        let (parts, accounts) = match [&known.given, &known.name, &known.family].map(first) {
            _ if self.headings.is_empty() => {
                row.iter().filter(|cell| !cell.is_empty()).cloned().partition(is_name)
            }
            _ if !has_names => {
                let name = row.iter().find(|&cell| is_name(cell) && !accounts.contains(cell));
                (Vec::from_iter(name.cloned()), accounts)
            }
            [Some(given), _, Some(family)] if family.starts_with(|letter| letter >= EAST_ASIAN) => {
                (vec![family + given.as_str()], accounts)
            }
            [Some(given), _, Some(family)] => (vec![given, family], accounts),
            // Beside only one half, a "Name" is the other half.
            halves => (halves.into_iter().flatten().collect(), accounts),
        };
        let name = if parts.is_empty() { accounts.first()?.clone() } else { parts.join(" ") };
        Some(Student { name, alias: first(&known.alias), accounts })
    }
}
