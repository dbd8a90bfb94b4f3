//! Every entrant by its score, and then those who could not play.

use bevy_egui::egui::ScrollArea;

use crate::{
    analysis::tournament::{Ledger, Rank},
    content::{counted, percent},
    rules::FighterId,
    stage::art::Mood,
    store::contest::{Contest, Row, Standing, real_name},
    widgets::prelude::*,
};

const ROW: f32 = 24.0;
/// In a narrower list, a row's notes and its range are only in its tooltip.
const ROOM_FOR_NOTES: f32 = 420.0;

pub fn show(ui: &mut Ui, contest: &Contest) {
    let remark = match contest.class.absent.len() {
        0 if contest.class.has_scripts() => String::new(),
        0 => "brain:attack/defense/speed".to_owned(),
        count => format!("{count} not ranked, at the end"),
    };
    subheading(ui, "Ranking", &remark);
    show_winner(ui, contest);
    ui.spacing_mut().item_spacing.y = 2.0;
    let (page, rows) = (ui.available_height(), contest.rows());
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, rows.len(), |ui, places| {
        scroll_by_keys(ui, [Key::PageUp, Key::PageDown], page);
        rows[places].iter().for_each(|&row| show_row(ui, contest, row));
    });
}

fn show_row(ui: &mut Ui, contest: &Contest, entry: Row) {
    let (rect, notes) =
        (space(ui, ROW), contest.notes(entry, real_name).join("; ").replace('`', ""));
    let ranked = match entry.standing {
        Standing::Ranked(rank, ledger) => Some((rank, ledger)),
        _ => None,
    };
    ui.painter().rect_filled(rect, 5, palette::INK);
    let share = ranked.map_or(0.0, |(rank, _)| rank.score.share as f32);
    ui.painter().rect_filled(rect.with_max_x(rect.min.x + rect.width() * share), 5, palette::DUSK);
    let colour = match ranked {
        None | Some((_, Ledger { forfeits: 1.., .. })) => palette::RED.light,
        Some((rank, _)) if contest.results.equilibrium[rank.entrant] > 0.0 => palette::GOLD,
        Some((_, Ledger { steps: 1.., .. })) => palette::LEAF_LIGHT,
        Some(_) => palette::CREAM,
    };
    let is_roomy = rect.width() >= ROOM_FOR_NOTES;
    let cells = |row: &mut Flex| {
        let rank = ranked.map_or("–".to_owned(), |(rank, _)| rank.rank.to_string());
        Text::label(rank).quiet().right().show(&mut row.fixed(28.0));
        Text::label(&entry.person.name).colour(colour).one_line().show(&mut row.grow(1.0));
        if is_roomy && !notes.is_empty() {
            let room = if ranked.is_some() { 1.0 } else { 1.9 };
            Text::fine(&notes).gold().right().one_line().show(&mut row.grow(room));
        }
        match ranked {
            None if is_roomy => {}
            None => _ = Text::fine(contest.status(entry)).show(&mut row.fit()),
            Some((Rank { score, .. }, _)) => {
                Text::label(score).show(&mut row.fit());
                (rect.width() > 280.0)
                    .then(|| Text::fine(score.range_text()).right().show(&mut row.fixed(76.0)));
            }
        }
    };
    pinned(ui, rect.shrink2(vec2(SMALL_GAP, 0.0)), Align2::LEFT_CENTER, |ui| row(ui, cells));
    let details = ranked.map(|(rank, ledger)| details(contest, rank, ledger)).unwrap_or_default();
    let file = Some(&entry.person.file).filter(|&file| *file != entry.person.name);
    let lines = file.into_iter().chain([&notes]).chain(&details).filter(|line| !line.is_empty());
    tooltip(ui, rect, &lines.cloned().collect::<Vec<_>>().join("\n"));
}

fn details(contest: &Contest, rank: Rank, ledger: &Ledger) -> Vec<String> {
    let range = format!("Its true score is within {}, 19 times in 20.", rank.score.range_text());
    let steps = ledger
        .steps_a_turn()
        .map(|steps| format!("It takes {} a turn.", counted(steps.round(), "step")));
    let fault = ledger.fault().map(|fault| format!("It first forfeited at {fault}"));
    let warning = contest.class.entrants[rank.entrant]
        .warning
        .as_ref()
        .map(|warning| format!("Warning, {warning}"));
    [worst_match(contest, rank.entrant), Some(range), steps, fault, warning]
        .into_iter()
        .flatten()
        .collect()
}

fn worst_match(contest: &Contest, entrant: usize) -> Option<String> {
    let &(foe, record) = contest.results.opponents(entrant).first()?;
    Some(format!("At worst, {} against {}.", percent(record.share()), contest.name(foe)))
}

fn show_winner(ui: &mut Ui, contest: &Contest) {
    let ranking = &contest.results.ranking;
    let (winner, size) = (ranking[0].entrant, theme::unless_low(ui, 84.0, 56.0));
    let title = match ranking.iter().filter(|rank| rank.rank == 1).count() {
        1 => "The winner".to_owned(),
        count => format!("One of {count} equal winners"),
    };
    let robot =
        Picture::robot(FighterId::LEFT, contest.class.entrants[winner].robot.stats, Mood::Happy);
    theme::patch(palette::DUSK).show(ui, |ui| {
        row(ui, |row| {
            robot.show(&mut row.fit(), size);
            let ui = &mut row.grow(1.0);
            two_lines(ui, Text::remark(title), Text::display(contest.name(winner), Size::Large));
            Text::remark(worst_match(contest, winner).unwrap_or_default()).show(ui);
        })
    });
}
