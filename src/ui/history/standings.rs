//! Wins, losses, streaks and the cost of choices, in each mode.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Ui, vec2};

use crate::{
    content::{percent, points},
    shell::palette,
    store::records::{Category, Records, Standing},
    ui::{
        theme,
        widgets::{Lettering, columns, cut_top, tooltip},
    },
};

const TITLES: [&str; 8] =
    ["", "Wins", "Losses", "Draws", "Won", "Streak", "Best streak", "Choices cost"];

pub fn show(ui: &Ui, mut rect: Rect, records: &Records) {
    let painter = ui.painter();
    let write = |row: Rect, texts: [&str; 8], font: FontId, colour: Color32| {
        let cells =
            columns(row.shrink2(vec2(12.0, 0.0)), [2.3, 0.8, 0.9, 0.8, 0.9, 1.2, 1.2, 1.4], 6.0);
        for (index, (cell, text)) in cells.into_iter().zip(texts).enumerate() {
            let side = if index == 0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
            Lettering::fitted(painter, text, font.clone(), colour, cell.width()).paint(
                painter,
                side.pos_in_rect(&cell),
                side,
            );
        }
    };
    write(cut_top(&mut rect, 22.0, 2.0), TITLES, theme::bold(14.0), palette::MIST);
    for (category, standing) in Category::ALL.into_iter().zip(records.standings) {
        let row = cut_top(&mut rect, 26.0, 2.0);
        painter.rect_filled(row, 8, palette::DUSK);
        let cells = cells(category, standing);
        write(
            row,
            cells.each_ref().map(String::as_str),
            theme::bold(16.0),
            if standing.battles() > 0 { palette::CREAM } else { palette::MIST },
        );
        let cost = format!(
            "\nChoices cost {} points in {} duels, so {} in each.",
            points(standing.cost),
            standing.reviewed,
            cells[7]
        );
        tooltip(
            ui,
            row,
            format!(
                "{} wins ÷ {} battles.{}",
                standing.wins,
                standing.battles(),
                if standing.reviewed > 0 { &cost } else { "" }
            ),
        );
    }
    let (note, colour) = match records.skipped {
        0 => ("A match without you counts for the left side. A choice's cost is in points of chance to win, on average for a duel.".to_owned(), palette::MIST),
        lines => (format!("Left out: {lines} of the lines in records.jsonl, as damaged or from a newer game. They stay in the file."), palette::GOLD),
    };
    Lettering::fitted(painter, &note, theme::text(13.0), colour, rect.width() - 24.0).paint(
        painter,
        rect.left_center() + vec2(12.0, 0.0),
        Align2::LEFT_CENTER,
    );
}

fn cells(category: Category, standing: Standing) -> [String; 8] {
    let Standing { wins, losses, draws, streak, best_streak, reviewed, cost } = standing;
    let unless_none = |count: u64, text: String| if count > 0 { text } else { "–".to_owned() };
    [
        category.name().to_owned(),
        wins.to_string(),
        losses.to_string(),
        draws.to_string(),
        unless_none(standing.battles(), percent(wins as f64 / standing.battles() as f64)),
        unless_none(
            streak.unsigned_abs(),
            format!("{} {}", streak.abs(), if streak > 0 { "won" } else { "lost" }),
        ),
        unless_none(wins, format!("{best_streak} won")),
        unless_none(reviewed, points(cost / reviewed as f64)),
    ]
}
