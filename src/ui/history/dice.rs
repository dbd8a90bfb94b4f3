//! A lifetime's rolls of each die, the player's and its foes', against a fair die.

use bevy_egui::egui::{Align2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::paint_remark;
use crate::{
    rules::FighterId,
    shell::palette,
    store::records::Records,
    ui::{
        theme,
        widgets::{
            Lettering, Stepper, columns, cut_left, cut_top, cycle,
            histogram::{self, Bar},
            tooltip,
        },
    },
};

/// Standard deviations that hold 19 results in 20.
const USUAL: f64 = 1.96;

/// `die` is the one on show, by its sides.
pub fn show(ui: &Ui, mut rect: Rect, records: &Records, die: &mut Option<u32>) {
    let mut dice: Vec<u32> = records.faces.iter().flat_map(|faces| faces.keys().copied()).collect();
    dice.sort_unstable();
    dice.dedup();
    if dice.is_empty() {
        return paint_remark(
            ui,
            rect,
            "Fight a duel or a battle on the line, and every die that is rolled will be plotted here against a fair one.",
        );
    }
    let (painter, mut row) = (ui.painter(), cut_top(&mut rect, 40.0, 8.0));
    let (step, middle) = Stepper::cycling("die").show(ui, cut_left(&mut row, 170.0, 16.0));
    let index = dice.iter().position(|&sides| sides == die.unwrap_or(20)).unwrap_or(0);
    let sides = dice[cycle(index, step, dice.len())];
    *die = Some(sides);
    painter.text(
        middle.center(),
        Align2::CENTER_CENTER,
        format!("d{sides}"),
        theme::display(26.0),
        palette::GOLD,
    );
    let legend = "A fair die would reach the dashed line, give or take the shaded band.";
    Lettering::fitted(painter, legend, theme::text(15.0), palette::MIST, row.width()).paint(
        painter,
        row.left_center(),
        Align2::LEFT_CENTER,
    );

    for (who, rect) in FighterId::BOTH.into_iter().zip(columns(rect, [1.0; 2], theme::GAP)) {
        painter.rect_filled(rect, theme::RADIUS, palette::INK);
        match records.faces[who].get(&sides) {
            Some(counts) => show_rolls(ui, rect.shrink2(vec2(14.0, 8.0)), who, counts),
            None => paint_remark(
                ui,
                rect,
                &format!("{} no d{sides} yet.", ["You have rolled", "Your foes have rolled"][who]),
            ),
        }
    }
}

fn show_rolls(ui: &Ui, mut rect: Rect, who: FighterId, counts: &[u64]) {
    let (painter, livery, sides) = (ui.painter(), palette::DUELISTS[who], counts.len() as f64);
    let (rolls, total) = (1..)
        .zip(counts)
        .fold((0, 0), |(rolls, total), (face, count)| (rolls + count, total + face * count));
    let (mean, fair) = (total as f64 / rolls as f64, (sides + 1.0) / 2.0);
    let margin = USUAL * ((sides * sides - 1.0) / 12.0 / rolls as f64).sqrt();
    let (title, summary) = (cut_top(&mut rect, 22.0, 0.0), cut_top(&mut rect, 20.0, 0.0));
    painter.text(
        title.left_center(),
        Align2::LEFT_CENTER,
        format!("{}: {rolls}", ["Your rolls", "Your foes' rolls"][who]),
        theme::display(17.0),
        livery.light,
    );
    let words = format!(
        "Average {mean:.1}. Fair would be {:.1} to {:.1}.",
        (fair - margin).max(1.0),
        (fair + margin).min(sides)
    );
    Lettering::fitted(painter, &words, theme::text(14.0), palette::CREAM, summary.width()).paint(
        painter,
        summary.left_center(),
        Align2::LEFT_CENTER,
    );
    tooltip(
        ui,
        summary,
        format!(
            "{total} ÷ {rolls} rolls = {mean:.2}.\nIn that many rolls, a fair die averages within {margin:.2} of {fair} about 19 times in 20."
        ),
    );

    let expected = rolls as f64 / sides;
    let spread = USUAL * (expected * (1.0 - 1.0 / sides)).sqrt();
    let top = counts.iter().map(|&count| count as f64).fold(expected + spread, f64::max);
    let plot = histogram::plot_of(rect);
    let y = |count: f64| plot.max.y - plot.height() * (count.max(0.0) / top) as f32;
    painter.rect_filled(
        Rect::from_x_y_ranges(plot.x_range(), y(expected + spread)..=y(expected - spread)),
        0,
        palette::DUSK,
    );
    let bar = |(face, &count): (u32, &u64)| Bar {
        value: count as f64,
        colour: livery.main,
        above: count.to_string(),
        below: face.to_string(),
    };
    histogram::paint(painter, rect, &(1..).zip(counts).map(bar).collect::<Vec<_>>(), top);
    let line = [plot.min.x, plot.max.x].map(|x| pos2(x, y(expected)));
    painter.extend(Shape::dashed_line(&line, Stroke::new(2.0, palette::GOLD), 7.0, 5.0));
}
