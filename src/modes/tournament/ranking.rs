//! Every entrant by its score, with the margin of that score.

use bevy_egui::egui::ScrollArea;

use crate::{
    analysis::tournament::Results,
    brains::Robot,
    content::percent,
    stage::art::{Look, Mood, Sheet},
    widgets::prelude::*,
};

const ROW: f32 = 24.0;

pub fn show(ui: &mut Ui, entrants: &[Robot], results: &Results) {
    subheading(ui, "Ranking", "brain:attack/defense/speed");
    show_winner(ui, entrants, results);
    ui.spacing_mut().item_spacing.y = 2.0;
    let page = ui.available_height();
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ROW,
        results.ranking.len(),
        |ui, places| {
            scroll_by_keys(ui, [Key::PageUp, Key::PageDown], page);
            places.for_each(|place| show_rank(ui, entrants, results, place));
        },
    );
}

fn show_rank(ui: &mut Ui, entrants: &[Robot], results: &Results, place: usize) {
    let (rect, rank) = (space(ui, ROW), results.ranking[place]);
    let fault = results.faults[rank.entrant].as_ref();
    let forfeits = fault.map(|fault| {
        format!("\nIt forfeited {} battles, the first at {fault}", results.forfeits[rank.entrant])
    });
    let (worst, forfeits) =
        (worst_match(entrants, results, rank.entrant), forfeits.unwrap_or_default());
    ui.painter().rect_filled(rect, 5, palette::INK);
    ui.painter().rect_filled(
        rect.with_max_x(rect.min.x + rect.width() * rank.score as f32),
        5,
        palette::DUSK,
    );
    let colour = match entrants[rank.entrant].script() {
        _ if fault.is_some() => palette::RED.light,
        _ if results.equilibrium[rank.entrant] > 0.0 => palette::GOLD,
        Some(_) => palette::LEAF_LIGHT,
        None => palette::CREAM,
    };
    let cells = |row: &mut Flex| {
        Text::bold(place + 1, Size::Small)
            .colour(palette::MIST)
            .align(Align::Max)
            .show(&mut row.fixed(28.0));
        Text::bold(entrants[rank.entrant].label(), Size::Small)
            .colour(colour)
            .one_line()
            .show(&mut row.grow(1.0));
        Text::bold(format!("{:.1}%", 100.0 * rank.score), Size::Small).show(&mut row.fit());
        Text::plain(format!("± {:.1}", 100.0 * rank.margin), Size::Tiny)
            .colour(palette::MIST)
            .show(&mut row.fit());
    };
    pinned(ui, rect.shrink2(vec2(SMALL_GAP, 0.0)), Align2::LEFT_CENTER, |ui| row(ui, cells));
    tooltip(
        ui,
        rect,
        &format!(
            "{worst}\nIts score against all the others is right to within the ± 19 times in 20.{forfeits}"
        ),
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

fn show_winner(ui: &mut Ui, entrants: &[Robot], results: &Results) {
    let (winner, size) = (results.ranking[0].entrant, theme::unless_low(ui, 84.0, 56.0));
    let look = Look { stats: entrants[winner].stats, mood: Mood::Happy, ..Look::default() };
    let robot = Picture::of(ui.ctx(), Sheet::LeftRobot, "root", &look, size);
    theme::patch(palette::DUSK).show(ui, |ui| {
        row(ui, |row| {
            robot.show(&mut row.fit(), size);
            let ui = &mut row.grow(1.0);
            two_lines(
                ui,
                Text::remark("The winner"),
                Text::display(entrants[winner].label(), Size::Large),
            );
            Text::remark(worst_match(entrants, results, winner)).show(ui);
        })
    });
}
