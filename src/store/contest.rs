//! A class with its tournament's results, as the rows that every table of them shows.

use serde::{Deserialize, Serialize};

use super::class::{Absence, Class, Person, names::tidy};
use crate::{
    analysis::tournament::{Ledger, Rank, Results, Slow, Tournament},
    content::{counted, duration_text},
    rules::Ruleset,
};

pub const CLASSIC_WARNING: &str = "Under the classic rules, a robot with the build 8/2/0 that only stands and fires is not beaten, so a contest has little to reward. The Arena has no such answer";

#[derive(Debug, Serialize, Deserialize)]
pub struct Contest {
    pub class: Class,
    pub tournament: Tournament,
    pub results: Results,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub person: &'a Person,
    pub standing: Standing<'a>,
}

#[derive(Clone, Copy)]
pub enum Standing<'a> {
    Ranked(Rank, &'a Ledger),
    /// The tournament was stopped before its first battle.
    Unplayed,
    Absent(&'a Absence),
}

/// What someone is called.
pub type Naming = fn(&Person) -> &str;

pub fn real_name(person: &Person) -> &str {
    &person.name
}

impl Class {
    pub fn needs_warning(&self, ruleset: Ruleset) -> bool {
        ruleset == Ruleset::Classic && self.has_scripts()
    }

    /// Such as "Ana takes 310 ms and 35000 steps a turn, about 55 minutes in all".
    pub fn describe_slow(&self, slow: &Slow) -> String {
        let milliseconds = 1000.0 * slow.turn.as_secs_f64();
        let steps = Some(slow.steps_a_turn).filter(|&steps| steps > 0);
        format!(
            "{} takes {milliseconds:.places$} ms{} a turn, about {} in all",
            self.entrants[slow.entrant].person.name,
            steps.map(|steps| format!(" and {steps} steps")).unwrap_or_default(),
            duration_text(slow.seconds_left),
            places = usize::from(milliseconds < 10.0),
        )
    }
}

impl Contest {
    pub fn name(&self, entrant: usize) -> &str {
        &self.class.entrants[entrant].person.name
    }

    /// The best first, and then those who have no rank.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let (entrants, ledgers) = (&self.class.entrants, &self.results.ledgers);
        let ranked = self.results.ranking.iter().map(|&rank| {
            (&entrants[rank.entrant].person, Standing::Ranked(rank, &ledgers[rank.entrant]))
        });
        let unplayed = entrants.iter().zip(ledgers).filter(|(_, ledger)| ledger.battles == 0);
        let unplayed = unplayed.map(|(entrant, _)| (&entrant.person, Standing::Unplayed));
        let absent = self.class.absent.iter().map(|(person, why)| (person, Standing::Absent(why)));
        let rows = ranked.chain(unplayed).chain(absent);
        rows.map(|(person, standing)| Row { person, standing }).collect()
    }

    /// One word.
    pub fn status(&self, row: Row) -> &'static str {
        match row.standing {
            Standing::Ranked(..) if self.results.is_partial => "partial",
            Standing::Ranked(..) => "ranked",
            Standing::Unplayed => "unplayed",
            Standing::Absent(absence) => absence.status(),
        }
    }

    /// All that a teacher should know of a row, besides its score.
    pub fn notes(&self, row: Row, name: Naming) -> Vec<String> {
        let mut notes = Vec::new();
        match row.standing {
            Standing::Absent(absence) => notes.push(absence.to_string()),
            Standing::Unplayed => notes.push("it had no battle yet".to_owned()),
            Standing::Ranked(Rank { entrant, .. }, ledger) => {
                let due = (self.class.entrants.len() as u64 - 1) * self.tournament.battles;
                notes.extend(
                    (ledger.battles < due).then(|| format!("played {} of {due}", ledger.battles)),
                );
                notes.extend(
                    (ledger.forfeits > 0).then(|| format!("forfeited {}", ledger.forfeits)),
                );
                notes.extend(self.copy_note(entrant, name));
            }
        }
        notes.extend((row.person.sent > 1).then(|| format!("sent {}", row.person.sent)));
        notes.extend(row.person.sent_as.iter().map(|name| format!("sent as {}", tidy(name))));
        notes.extend(row.person.is_unlisted.then(|| "not on the roster".to_owned()));
        notes
    }

    fn copy_note(&self, entrant: usize, name: Naming) -> Option<String> {
        let group = self.class.copies.iter().find(|group| group.binary_search(&entrant).is_ok())?;
        Some(match group[..] {
            [first, ..] if first != entrant => {
                format!("a copy of {}", name(&self.class.entrants[first].person))
            }
            [_, _] => "has a copy".to_owned(),
            _ => format!("has {} copies", group.len() - 1),
        })
    }

    /// Such as "100 battles a pair, 2.5% drawn, a median of 14 rounds".
    pub fn summary(&self) -> String {
        format!(
            "{} a pair, {:.1}% drawn, a median of {}",
            counted(self.tournament.battles, "battle"),
            100.0 * self.results.draw_rate,
            counted(self.results.median_rounds, "round")
        )
    }
}
