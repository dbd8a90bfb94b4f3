//! Every entrant by its score, with the margin of that score.

use bevy_egui::egui::ScrollArea;

use crate::rules::FighterId;
use crate::{
    analysis::tournament::Results, brains::Robot, content::percent, stage::art::Mood,
    widgets::prelude::*,
};

const ROW: f32 = 24.0;

pub fn show(ui: &mut Ui, entrants: &[Robot], results: &Results) {
    subheading(ui, "Ranking", "brain:attack/defense/speed");
    show_winner(ui, entrants, results);
    ui.spacing_mut().item_spacing.y = 2.0;
    let page = ui.available_height();
    let (area, count) = (ScrollArea::vertical().auto_shrink(false), results.ranking.len());
    area.show_rows(ui, ROW, count, |ui, places| {
        scroll_by_keys(ui, [Key::PageUp, Key::PageDown], page);
        places.for_each(|place| show_rank(ui, entrants, results, place));
    });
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
    let bar = rect.with_max_x(rect.min.x + rect.width() * rank.score as f32);
    ui.painter().rect_filled(bar, 5, palette::DUSK);
    let colour = match entrants[rank.entrant].script() {
        _ if fault.is_some() => palette::RED.light,
        _ if results.equilibrium[rank.entrant] > 0.0 => palette::GOLD,
        Some(_) => palette::LEAF_LIGHT,
        None => palette::CREAM,
    };
    let cells = |row: &mut Flex| {
        Text::label(place + 1).quiet().right().show(&mut row.fixed(28.0));
        let name = Text::label(entrants[rank.entrant].label());
        name.colour(colour).one_line().show(&mut row.grow(1.0));
        Text::label(format!("{:.1}%", 100.0 * rank.score)).show(&mut row.fit());
        Text::fine(format!("± {:.1}", 100.0 * rank.margin)).show(&mut row.fit());
    };
    pinned(ui, rect.shrink2(vec2(SMALL_GAP, 0.0)), Align2::LEFT_CENTER, |ui| row(ui, cells));
    let margin = "Its score against all the others is right to within the ± 19 times in 20.";
    tooltip(ui, rect, &format!("{worst}\n{margin}{forfeits}"));
}

fn worst_match(entrants: &[Robot], results: &Results, entrant: usize) -> String {
    let matches = entrants.iter().zip(&results.score[entrant]).enumerate();
    let others = matches.filter(|&(foe, _)| foe != entrant).map(|(_, score)| score);
    let worst = others.min_by(|a, b| a.1.total_cmp(b.1));
    let words =
        worst.map(|(foe, &score)| format!("At worst, {} against {}.", percent(score), foe.label()));
    words.unwrap_or_default()
}

fn show_winner(ui: &mut Ui, entrants: &[Robot], results: &Results) {
    let (winner, size) = (results.ranking[0].entrant, theme::unless_low(ui, 84.0, 56.0));
    let robot = Picture::robot(FighterId::LEFT, entrants[winner].stats, Mood::Happy);
    theme::patch(palette::DUSK).show(ui, |ui| {
        row(ui, |row| {
            robot.show(&mut row.fit(), size);
            let ui = &mut row.grow(1.0);
            let name = Text::display(entrants[winner].label(), Size::Large);
            two_lines(ui, Text::remark("The winner"), name);
            Text::remark(worst_match(entrants, results, winner)).show(ui);
        })
    });
}
