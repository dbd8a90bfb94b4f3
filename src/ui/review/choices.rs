//! Every choice, with its cost and the reason.

use bevy_egui::egui::{Align2, Color32, FontId, Key, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::marks::{look, paint_grade};
use crate::{
    analysis::review::Review,
    content::{chance_to_win, points},
    rules::duel::Duel,
    shell::palette,
    ui::{
        theme,
        widgets::{Lettering, cut_left, cut_top, scroll_by_keys, tooltip},
    },
};

const ROW_HEIGHT: f32 = 32.0;

/// The round, the attack, the grade's mark and name, the cost and the reason.
fn cells(row: Rect) -> [Rect; 6] {
    let mut rest = row.shrink2(vec2(8.0, 0.0));
    [50.0, 108.0, 20.0, 104.0, 48.0, rest.width() - 360.0]
        .map(|width| cut_left(&mut rest, width, 6.0))
}

pub fn show(ui: &mut Ui, mut rect: Rect, review: &Review, duel: &Duel) {
    let write = |ui: &Ui, cell: Rect, text: &str, font: FontId, colour: Color32| {
        Lettering::fitted(ui.painter(), text, font, colour, cell.width()).paint(
            ui.painter(),
            cell.left_center(),
            Align2::LEFT_CENTER,
        );
    };
    for (cell, title) in cells(cut_top(&mut rect, 20.0, 3.0)).into_iter().zip([
        "Round",
        "You chose",
        "",
        "",
        "Cost",
        "Why",
    ]) {
        write(ui, cell, title, theme::bold(14.0), palette::MIST);
    }
    let choices: Vec<_> = review.choices().collect();
    let mut body = ui.new_child(UiBuilder::new().max_rect(rect));
    body.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().id_salt(review.start.to_bits()).auto_shrink(false).show_rows(
        &mut body,
        ROW_HEIGHT,
        choices.len(),
        |ui, visible| {
            scroll_by_keys(ui, [Key::PageUp, Key::PageDown], rect.height() - ROW_HEIGHT);
            for index in visible {
                let ((step, choice), (_, row)) =
                    (choices[index], ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)));
                if index % 2 == 0 {
                    ui.painter().rect_filled(row, 6, palette::DUSK);
                }
                let ([round, attack, mark, grade, cost, reason], (_, colour)) =
                    (cells(row), look(choice.grade));
                write(ui, round, &step.round.to_string(), theme::bold(15.0), palette::CREAM);
                write(
                    ui,
                    attack,
                    &duel.action(choice.action).name,
                    theme::bold(14.0),
                    palette::CREAM,
                );
                paint_grade(ui.painter(), mark.center(), choice.grade);
                write(ui, grade, choice.grade.name(), theme::bold(14.0), colour);
                write(ui, cost, &points(choice.cost), theme::bold(15.0), colour);
                let font = theme::text(if reason.width() < 590.0 { 12.0 } else { 14.0 });
                Lettering::flush_left(
                    ui.painter(),
                    &choice.reason,
                    font,
                    palette::CREAM,
                    reason.width(),
                )
                .paint(ui.painter(), reason.left_center(), Align2::LEFT_CENTER);
                tooltip(
                    ui,
                    cost,
                    format!(
                        "{} with this choice − {} with the best",
                        chance_to_win(step.before),
                        chance_to_win(step.before - choice.cost)
                    ),
                );
            }
        },
    );
}
