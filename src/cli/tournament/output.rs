//! A contest's results as a table, and as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::{
    analysis::tournament::Rank,
    cli::numbers::add_seed,
    store::{
        class::{Absence, Person},
        contest::{Contest, Standing, real_name},
    },
};

/// The scores stay out of the `Value`, where a large class's would take several times the memory.
#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    rest: Value,
    score: Vec<Vec<Option<f64>>>,
}

pub fn print_json(
    Contest { class, tournament, results }: &Contest,
    out: &mut dyn Write,
) -> io::Result<()> {
    let people = || class.entrants.iter().map(|entrant| &entrant.person);
    let ranking = results.ranking.iter().map(|&Rank { entrant, rank, score }| {
        json!({ "entrant": entrant, "rank": rank, "score": score.share, "margin": score.margin })
    });
    let [mut broken, mut skipped, mut missing] = <[Vec<Value>; 3]>::default();
    for (Person { name, alias, file, .. }, absence) in &class.absent {
        let mut row =
            json!({ "name": name, "alias": alias, "file": file, "cause": absence.to_string() });
        match absence {
            Absence::Missing => missing.push(json!(name)),
            Absence::NoScript(_) | Absence::Unasked(_) | Absence::Unopened(_) => skipped.push(row),
            Absence::Broken(fault) => {
                (row["line"], row["cause"]) = (json!(fault.line), json!(fault.cause));
                fault.log.first().inspect(|_| row["log"] = json!(fault.log));
                broken.push(row);
            }
        }
    }
    let those_who = |is_so: fn(&Person) -> bool| -> Vec<&String> {
        let everyone = people().chain(class.absent.iter().map(|(person, _)| person));
        everyone.filter(|person| is_so(person)).map(|person| &person.name).collect()
    };
    let steps = class.entrants.iter().zip(&results.ledgers).map(|(entrant, ledger)| {
        entrant
            .robot
            .script()
            .filter(|script| script.program().is_none())
            .map(|_| ledger.steps_a_turn().unwrap_or(0.0))
    });
    let ledgers = || results.ledgers.iter();
    let mut rest = json!({
        "entrants": Value::from_iter(people().map(|person| person.file.as_str())),
        "names": Value::from_iter(people().map(|person| person.name.as_str())),
        "aliases": Value::from_iter(people().map(|person| person.alias.as_str())),
        "broken": broken,
        "skipped": skipped,
        "missing": missing,
        "sent_several": those_who(|person| person.sent > 1),
        "unlisted": those_who(|person| person.is_unlisted),
        "guessed": those_who(|person| person.sent_as.is_some()),
        "copies": class.copies,
        "steps": Value::from_iter(steps),
        "played": Value::from_iter(ledgers().map(|ledger| ledger.battles)),
        "forfeits": Value::from_iter(ledgers().map(|ledger| ledger.forfeits)),
        "faults": Value::from_iter(ledgers().map(|ledger| json!(ledger.fault()))),
        "warnings": Value::from_iter(class.entrants.iter().map(|entrant| json!(entrant.warning))),
        "partial": results.is_partial,
        "draw_rate": results.draw_rate,
        "median_rounds": results.median_rounds,
        "equilibrium": results.equilibrium,
        "ranking": Value::from_iter(ranking),
    });
    add_seed(&mut rest, tournament.first);
    let all = || 0..class.entrants.len();
    let score = all().map(|row| all().map(|column| results.score(row, column)).collect()).collect();
    serde_json::to_writer(&mut *out, &Json { rest, score })?;
    writeln!(out)
}

pub fn print_table(contest: &Contest, out: &mut dyn Write) -> io::Result<()> {
    let Contest { tournament, results, .. } = contest;
    if results.is_partial {
        let (played, all) = (results.battles(), tournament.all_battles());
        writeln!(out, "PARTIAL RESULTS: stopped after {played} of {all} battles.\n")?;
    }
    let rows = contest.rows();
    let width = rows.iter().map(|row| row.person.name.width()).fold("Robot".len(), usize::max);
    let steps_width = if results.ledgers.iter().any(|ledger| ledger.steps > 0) { 8 } else { 0 };
    let mut print = |rank: &str, name: &str, rest: String| {
        let line = format!("{rank:>4}  {name}{:1$}  {rest}", "", width - name.width());
        writeln!(out, "{}", line.trim_end())
    };
    let figures = |[score, range, weight, steps]: [&str; 4]| {
        format!("{score:>6}  {range:>11}  {weight:>11}{steps:>steps_width$.steps_width$}")
    };
    print("Rank", "Robot", figures(["Score", "Likely", "Equilibrium", "Steps"]))?;
    for row in rows {
        let notes = contest.notes(row, real_name).join("; ");
        let Standing::Ranked(Rank { entrant, rank, score }, ledger) = row.standing else {
            print("-", &row.person.name, format!("{}: {notes}", contest.status(row)))?;
            continue;
        };
        let weight = Some(100.0 * results.equilibrium[entrant]).filter(|&weight| weight > 0.0);
        let weight = weight.map(|weight| format!("{weight:.1}%")).unwrap_or_default();
        let steps = ledger.steps_a_turn().map(|steps| format!("{steps:.0}")).unwrap_or_default();
        let figures = figures([&score.to_string(), &score.range_text(), &weight, &steps]);
        print(&rank.to_string(), &row.person.name, format!("{figures}  {notes}"))?;
    }
    writeln!(out, "\n{}.", contest.summary())
}
