//! A report's first page: the podium, the ranking, and who beats whom.

use maud::{Markup, html};

use super::{
    page::{bar, frame, score, with_code},
    site::{self, FOLDER, Site},
};
use crate::{
    analysis::tournament::Rank,
    content::counted,
    rules::Ruleset,
    store::{
        contest::{CLASSIC_WARNING, Contest, Standing},
        house_rules,
    },
};

/// Each student's own page has every opponent.
const MOST_IN_THE_GRID: usize = 40;

pub fn page(site: &Site) -> Markup {
    let Contest { class, tournament, .. } = site.contest;
    let ranks = site.rows.iter().map_while(|row| match row.standing {
        Standing::Ranked(rank, _) => Some(rank),
        _ => None,
    });
    let leaders: Vec<Rank> = ranks.take(MOST_IN_THE_GRID).collect();
    let rules = match tournament.rules.ruleset {
        Ruleset::Arena => "the Arena",
        Ruleset::Classic => "classic ROBOWAR",
    };
    let changes = tournament.rules.numbers.as_deref().map(house_rules::arena_changes);
    let budget = tournament.entrants.iter().find_map(|robot| robot.script()?.budget);
    let content = html! {
        (podium(site, &leaders))
        section {
            h2 { "Ranking" }
            p.remark {
                (counted(class.entrants.len(), "robot")) " in " (rules) ", from seed " (tournament.first) ": "
                (site.contest.summary()) ". A score is the share of battles won, a draw counting as half. "
                "The true score lies in the range beside it 19 times in 20. Pick a name for its own page."
            }
            @if class.needs_warning(tournament.rules.ruleset) { p.warning { (CLASSIC_WARNING) "." } }
            (ranking(site))
        }
        (grid(site, &leaders))
        @if changes.is_some() || budget.is_some() {
            section {
                h2 { "This contest's rules" }
                @if let Some(budget) = budget { p { "A script may take " (counted(budget, "step")) " in one battle." } }
                @if let Some(changes) = changes { pre { (changes.join("\n")) } }
            }
        }
    };
    frame("Contest results", true, content)
}

fn podium(site: &Site, leaders: &[Rank]) -> Markup {
    html! {
        ol.podium {
            @for rank in leaders.iter().take(3) {
                li class={ "rank-" (rank.rank) } {
                    a href={ (FOLDER) "/" (site.page_of(rank.entrant)) } {
                        img src={ (FOLDER) "/" (site::picture(site.contest.class.entrants[rank.entrant].robot.stats)) } alt="";
                        span { strong { (rank.rank) } bdi { (site.name_of(rank.entrant)) } small { (rank.score) } }
                    }
                }
            }
        }
    }
}

fn ranking(site: &Site) -> Markup {
    html! {
        div.scroll { table.ranking {
            thead { tr { th { "Rank" } th { "Name" } th { "Build" } th colspan="2" { "Score" } th { "Notes" } } }
            tbody {
                @for (place, &row) in site.rows.iter().enumerate() {
                    @let name = html! { th { a href={ (FOLDER) "/" (site::page(place)) } { bdi { ((site.name)(row.person)) } } } };
                    @let notes = with_code(&site.notes(row).join("; "));
                    @if let Standing::Ranked(rank, _) = row.standing {
                        tr {
                            td { (rank.rank) } (name)
                            td { (site.contest.class.entrants[rank.entrant].robot.stats) }
                            td.wide { (bar(rank.score.share)) } td.figure { (score(rank.score)) }
                            td.note { (notes) }
                        }
                    } @else {
                        tr.absent { td { "–" } (name) td { (site.contest.status(row)) } td.note colspan="3" { (notes) } }
                    }
                }
            }
        } }
    }
}

fn grid(site: &Site, leaders: &[Rank]) -> Markup {
    let is_cut = leaders.len() < site.contest.results.ranking.len();
    let cell = |row: Rank, column: Rank| {
        let share = site.contest.results.record(row.entrant, column.entrant)?.share();
        // Blue for a win and orange for a loss, which most colour-blind eyes can tell apart.
        let side = if share > 0.5 { "won" } else { "lost" };
        let strength = format!("--strength:{:.0}%", (250.0 * (share - 0.5).abs()).min(100.0));
        Some(html! {
            td.(side).pale[share < 0.22] style=(strength) title={ "against " (site.name_of(column.entrant)) } {
                (format!("{:.0}", 100.0 * share))
            }
        })
    };
    html! {
        section {
            h2 { "Who beats whom" }
            p.remark {
                "The row's score against the column, which is numbered by rank. Blue wins, and orange loses."
                @if is_cut { " These are the top " (leaders.len()) "." }
            }
            div.scroll { table.grid {
                tr { td {} @for column in leaders { th { (column.rank) } } }
                @for &row in leaders {
                    tr {
                        th { bdi { (site.name_of(row.entrant)) } " " small { (row.rank) } }
                        @for &column in leaders { (cell(row, column).unwrap_or(html! { td {} })) }
                    }
                }
            } }
        }
    }
}
