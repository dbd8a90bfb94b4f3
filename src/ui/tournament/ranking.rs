//! Every entrant by its score, with the margin of that score.

use bevy_egui::egui::{Align2, Key, Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::{
    analysis::tournament::Results,
    brains::Robot,
    shell::palette,
    ui::{
        theme,
        widgets::{cut_left, cut_right, scroll_by_keys, write},
    },
};

const ROW: f32 = 24.0;

pub fn show(ui: &mut Ui, rect: Rect, entrants: &[Robot], results: &Results) {
    let mut body = ui.new_child(UiBuilder::new().max_rect(rect));
    body.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        &mut body,
        ROW,
        results.ranking.len(),
        |ui, places| {
            scroll_by_keys(ui, [Key::PageUp, Key::PageDown], rect.height());
            for place in places {
                let ((_, row), rank) =
                    (ui.allocate_space(vec2(ui.available_width(), ROW)), results.ranking[place]);
                let (painter, mut rest) = (ui.painter(), row.shrink2(vec2(6.0, 0.0)));
                painter.rect_filled(row, 5, palette::INK);
                painter.rect_filled(
                    row.with_max_x(row.min.x + row.width() * rank.score as f32),
                    5,
                    palette::DUSK,
                );
                write(
                    painter,
                    cut_left(&mut rest, 26.0, 8.0),
                    Align2::RIGHT_CENTER,
                    &(place + 1).to_string(),
                    theme::bold(14.0),
                    palette::MIST,
                );
                write(
                    painter,
                    cut_right(&mut rest, 38.0, 4.0),
                    Align2::RIGHT_CENTER,
                    &format!("± {:.1}", 100.0 * rank.margin),
                    theme::text(13.0),
                    palette::MIST,
                );
                write(
                    painter,
                    cut_right(&mut rest, 50.0, 4.0),
                    Align2::RIGHT_CENTER,
                    &format!("{:.1}%", 100.0 * rank.score),
                    theme::bold(15.0),
                    palette::CREAM,
                );
                let colour = if results.equilibrium[rank.entrant] > 0.0 {
                    palette::GOLD
                } else {
                    palette::CREAM
                };
                write(
                    painter,
                    rest,
                    Align2::LEFT_CENTER,
                    &entrants[rank.entrant].to_string(),
                    theme::bold(15.0),
                    colour,
                );
            }
        },
    );
}
