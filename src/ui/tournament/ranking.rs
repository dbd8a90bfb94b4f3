//! Every entrant by its score, with the margin of that score.

use bevy_egui::egui::{Align2, Key, Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::{
    analysis::tournament::Results,
    brains::Robot,
    content::percent,
    shell::palette,
    stage::art::{Look, Mood, Sheet},
    ui::{
        theme,
        widgets::{Picture, cut_left, cut_right, cut_top, rows, scroll_by_keys, tooltip, write},
    },
};

const ROW: f32 = 24.0;

pub fn show(ui: &mut Ui, mut rect: Rect, entrants: &[Robot], results: &Results) {
    show_winner(ui, cut_top(&mut rect, 92.0, 6.0), entrants, results);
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
                let fault = results.faults[rank.entrant].as_ref();
                let forfeits = fault.map(|fault| format!("\nIt forfeited {} battles, the first at {fault}", results.forfeits[rank.entrant]));
                tooltip(ui, row, format!("{}\nIts score against all the others is right to within the ± 19 times in 20.{}", worst_match(entrants, results, rank.entrant), forfeits.unwrap_or_default()));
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
                let colour = match entrants[rank.entrant].script() {
                    _ if fault.is_some() => palette::RED.light,
                    _ if results.equilibrium[rank.entrant] > 0.0 => palette::GOLD,
                    Some(_) => palette::LEAF_LIGHT,
                    None => palette::CREAM,
                };
                write(
                    painter,
                    rest,
                    Align2::LEFT_CENTER,
                    &entrants[rank.entrant].label(),
                    theme::bold(15.0),
                    colour,
                );
            }
        },
    );
}

fn worst_match(entrants: &[Robot], results: &Results, entrant: usize) -> String {
    let matches = entrants.iter().zip(&results.score[entrant]).enumerate();
    let worst = matches
        .filter(|&(foe, _)| foe != entrant)
        .map(|(_, score)| score)
        .min_by(|a, b| a.1.total_cmp(b.1));
    worst
        .map(|(foe, &score)| format!("At worst, {} against {}.", percent(score), foe.label()))
        .unwrap_or_default()
}

fn show_winner(ui: &Ui, mut rect: Rect, entrants: &[Robot], results: &Results) {
    let (painter, winner) = (ui.painter(), results.ranking[0].entrant);
    painter.rect_filled(rect, theme::RADIUS, palette::DUSK);
    let look = Look { stats: entrants[winner].stats, mood: Mood::Happy, ..Look::default() };
    Picture::of(ui.ctx(), Sheet::LeftRobot, "root", &look, 86.0).paint(
        painter,
        cut_left(&mut rect, 86.0, 4.0).center(),
        86.0,
        0.0,
        palette::WHITE,
    );
    let [title, name, worst] = rows(rect.shrink2(vec2(4.0, 10.0)), [20.0, 28.0, 20.0], 2.0);
    write(painter, title, Align2::LEFT_CENTER, "The winner", theme::bold(15.0), palette::MIST);
    write(
        painter,
        name,
        Align2::LEFT_CENTER,
        &entrants[winner].label(),
        theme::display(22.0),
        palette::CREAM,
    );
    write(
        painter,
        worst,
        Align2::LEFT_CENTER,
        &worst_match(entrants, results, winner),
        theme::text(14.0),
        palette::MIST,
    );
}
