//! Wins, losses, streaks and the cost of choices, in each mode.

use crate::{
    content::{counted, percent, points},
    store::records::{Category, Records, Standing},
    widgets::prelude::*,
};

const TITLES: [&str; 8] =
    ["", "Wins", "Losses", "Draws", "Won", "Streak", "Best streak", "Choices cost"];

const SHARES: [f32; 8] = [3.0, 0.8, 1.0, 0.9, 1.1, 1.1, 1.1, 1.2];

pub fn show(ui: &mut Ui, records: &Records) {
    let size = if theme::is_narrow(ui) { Size::Small } else { Size::Body };
    let line = |ui: &mut Ui, fill: Color32, texts: [Text; 8]| {
        let cells = |row: &mut Flex| {
            for (index, (text, share)) in texts.into_iter().zip(SHARES).enumerate() {
                text.align(if index == 0 { Align::Min } else { Align::Max })
                    .show(&mut row.grow(share));
            }
        };
        theme::patch(fill).inner_margin(vec2(GAP, 3.0)).show(ui, |ui| row(ui, cells)).response
    };
    ui.spacing_mut().item_spacing.y = 3.0;
    line(ui, palette::NIGHT, TITLES.map(|title| Text::label(title).quiet()));
    for (category, standing) in Category::ALL.into_iter().zip(records.standings) {
        let figures = figures(category, standing);
        let (lost, duels, mean) =
            (points(standing.cost), counted(standing.reviewed, "duel"), &figures[7]);
        let cost = format!("\nChoices cost {lost} points in {duels}, so {mean} in each.");
        let colour = if standing.battles() > 0 { palette::CREAM } else { palette::MIST };
        let response =
            line(ui, palette::DUSK, figures.map(|text| Text::bold(text, size).colour(colour)));
        let cost = if standing.reviewed > 0 { &cost } else { "" };
        let sum = format!(
            "{} ÷ {}.{cost}",
            counted(standing.wins, "win"),
            counted(standing.battles(), "battle")
        );
        explain(response, &sum);
    }
    let (note, colour) = match records.skipped {
        0 => ("A match without you counts for the left side. A choice's cost is in points of chance to win, on average for a duel.".to_owned(), palette::MIST),
        lines => (format!("Left out: {lines} of the lines in records.jsonl, as damaged or from a newer game. They stay in the file."), palette::GOLD),
    };
    Text::remark(note).colour(colour).show(ui);
    ui.add_space(GAP);
}

fn figures(category: Category, standing: Standing) -> [String; 8] {
    let Standing { wins, losses, draws, streak, best_streak, reviewed, cost } = standing;
    let run = if streak > 0 { "won" } else { "lost" };
    let unless_none = |count: u64, text: String| if count > 0 { text } else { "–".to_owned() };
    [
        category.name().to_owned(),
        wins.to_string(),
        losses.to_string(),
        draws.to_string(),
        unless_none(standing.battles(), percent(wins as f64 / standing.battles() as f64)),
        unless_none(streak.unsigned_abs(), format!("{} {run}", streak.abs())),
        unless_none(wins, format!("{best_streak} won")),
        unless_none(reviewed, points(cost / reviewed as f64)),
    ]
}
