//! One student's page: what went wrong, how the robot fights, and whom it loses to.

use maud::{Markup, html};

use super::{
    loss,
    page::{bar, frame, score, with_code},
    site::{self, Loss, Site},
};
use crate::{
    analysis::tournament::{Ledger, Rank, Record},
    content::{counted, percent},
    rules::{Ruleset, robowar},
    scripting::Fault,
    store::contest::Standing,
};

const HARDEST: usize = 5;

pub fn page(site: &Site, place: usize, losses: &[Loss]) -> Markup {
    let row = site.rows[place];
    let content = match row.standing {
        Standing::Ranked(rank, ledger) => html! {
            (overview(site, rank, ledger, &site.notes(row)))
            (habits(site, ledger))
            (opponents(site, rank.entrant))
            section {
                h2 { "Losses to learn from" }
                @if losses.is_empty() { p { "It never lost." } } @else {
                    p.remark {
                        "Each line shows the floor after a round. Orange places are under a falling shell. "
                        "Drop a replay file on the game to watch it."
                    }
                }
                @for (number, one) in losses.iter().enumerate() {
                    (loss::draw(one, &site::replay(place, number)))
                }
            }
        },
        _ => html! {
            section {
                h2 { "Not ranked: " (site.contest.status(row)) }
                @for note in site.notes(row) { p.error { (with_code(&note)) } }
                p.remark {
                    "A robot is one .rhai file. Open it in the game, under Program a robot: the editor marks each error as you type."
                }
            }
        },
    };
    frame((site.name)(row.person), false, content)
}

fn overview(site: &Site, rank: Rank, ledger: &Ledger, notes: &[String]) -> Markup {
    let entrant = &site.contest.class.entrants[rank.entrant];
    let [attack, defense, speed] = entrant.robot.stats.points();
    let quote = |fault: &Fault| with_code(&site.without_name(&fault.to_string(), &entrant.person));
    html! {
        section.overview {
            img src=(site::picture(entrant.robot.stats)) alt="";
            div {
                h2 { "Rank " (rank.rank) " of " (site.contest.results.ranking.len()) }
                p.score { (score(rank.score)) }
                p {
                    "Attack " (attack) ", defense " (defense) ", speed " (speed) ". It fought " (counted(ledger.battles, "battle"))
                    @if let Some(steps) = ledger.steps_a_turn() { ", and took " (counted(steps.round(), "step")) " a turn" }
                    "."
                }
                @if let Some(fault) = ledger.fault() {
                    p.error { "It forfeited " (counted(ledger.forfeits, "battle")) ", first at " (quote(fault)) }
                }
                @if let Some(warning) = &entrant.warning { p.warning { "Warning, " (quote(warning)) } }
                @if ledger.fault().is_none() && entrant.warning.is_none() { p.sound { "No errors and no warnings." } }
                @if !notes.is_empty() { p.remark { "Noted: " (notes.join("; ")) "." } }
            }
        }
    }
}

fn habits(site: &Site, ledger: &Ledger) -> Markup {
    let unit = match site.contest.tournament.rules.ruleset {
        Ruleset::Classic => robowar::UNIT as f64,
        Ruleset::Arena => 1.0,
    };
    let share = |count: f64| percent(count / ledger.turns as f64);
    let a_battle = |amount: f64| format!("{:.1}", amount / unit / ledger.battles as f64);
    html! {
        div.columns {
            (chart("Orders", "Its share of all rounds.", &ledger.orders(), &share))
            (chart("Damage dealt", "In an average battle.", &ledger.dealt(), &a_battle))
            (chart("Damage taken", "In an average battle.", &ledger.taken(), &a_battle))
        }
    }
}

/// `amounts` has the largest first.
fn chart(
    title: &str,
    about: &str,
    amounts: &[(&str, f64)],
    text: &dyn Fn(f64) -> String,
) -> Markup {
    html! {
        section {
            h2 { (title) }
            p.remark { @if amounts.is_empty() { "None." } @else { (about) } }
            table {
                @for &(name, amount) in amounts {
                    tr { th { (name) } td.wide { (bar(amount / amounts[0].1)) } td.figure { (text(amount)) } }
                }
            }
        }
    }
}

fn opponents(site: &Site, entrant: usize) -> Markup {
    let all = site.contest.results.opponents(entrant);
    let (hardest, rest) = all.split_at(all.len().min(HARDEST));
    let table = |opponents: &[(usize, Record)]| {
        html! {
            table.opponents {
                tr { th { "Against" } th colspan="2" { "Score" } th.figure { "Won" } th.figure { "Drawn" } th.figure { "Lost" } }
                @for &(foe, record) in opponents {
                    tr {
                        th { a href=(site.page_of(foe)) { bdi { (site.name_of(foe)) } } }
                        td.wide { (bar(record.share())) } td.figure { (percent(record.share())) }
                        @for count in record.0 { td.figure { (count) } }
                    }
                }
            }
        }
    };
    html! {
        section {
            h2 { "Hardest opponents" }
            div.scroll { (table(hardest)) }
            @if !rest.is_empty() {
                details { summary { (counted(rest.len(), "other opponent")) } div.scroll { (table(rest)) } }
            }
        }
    }
}
