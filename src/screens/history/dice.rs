//! A lifetime's rolls of each die, the player's and its foes', against a fair die.

use crate::{
    rules::FighterId,
    store::records::Records,
    widgets::{histogram::Bar, prelude::*},
};

/// Standard deviations that hold 19 results in 20.
const USUAL: f64 = 1.96;

/// `die` is the one on show, by its sides.
pub fn show(ui: &mut Ui, records: &Records, die: &mut Option<u32>) {
    let mut dice: Vec<u32> = records.faces.iter().flat_map(|faces| faces.keys().copied()).collect();
    dice.sort_unstable();
    dice.dedup();
    if dice.is_empty() {
        let words = "Fight a duel or a battle on the line, and every die that is rolled will be plotted here against a fair one.";
        return nothing_here(ui, words);
    }
    let index = dice.iter().position(|&sides| sides == die.unwrap_or(20)).unwrap_or(0);
    let sides = dice[index];
    row(ui, |row| {
        row.gap = GAP;
        let name = Text::display(format!("d{sides}"), Size::Heading).gold().centred();
        let step = Stepper::cycling("die").show(&mut row.fixed(170.0), |ui| name.show(ui));
        *die = Some(dice[cycle(index, step, dice.len())]);
        Text::remark("A fair die would reach the dashed line, give or take the shaded band.")
            .show(&mut row.grow(1.0));
    });
    row(ui, |row| {
        (row.gap, row.align) = (GAP, Align::Min);
        for who in FighterId::BOTH {
            let none =
                format!("{} no d{sides} yet.", ["You have rolled", "Your foes have rolled"][who]);
            theme::patch(palette::INK).show(&mut row.grow(1.0), |ui| {
                ui.set_min_height(260.0);
                match records.faces[who].get(&sides) {
                    Some(counts) => show_rolls(ui, who, counts),
                    None => nothing_here(ui, &none),
                }
            });
        }
    });
}

fn show_rolls(ui: &mut Ui, who: FighterId, counts: &[u64]) {
    let (livery, sides) = ([palette::BLUE, palette::PLUM][who], counts.len() as f64);
    let rolls: u64 = counts.iter().sum();
    let total: u64 = (1..).zip(counts).map(|(face, count): (u64, _)| face * count).sum();
    let (mean, fair) = (total as f64 / rolls as f64, (sides + 1.0) / 2.0);
    let margin = USUAL * ((sides * sides - 1.0) / 12.0 / rolls as f64).sqrt();
    let whose = ["Your rolls", "Your foes' rolls"][who];
    Text::display(format!("{whose}: {rolls}"), Size::Body).colour(livery.light).show(ui);
    let (least, most) = ((fair - margin).max(1.0), (fair + margin).min(sides));
    let words = format!("Average {mean:.1}. Fair would be {least:.1} to {most:.1}.");
    let sum = format!(
        "{total} ÷ {rolls} = {mean:.2}.\nIn that many rolls, a fair die averages within {margin:.2} of {fair} about 19 times in 20."
    );
    explain(Text::plain(words, Size::Small).show(ui), &sum);

    let (rect, painter) = (space(ui, 215.0), ui.painter());
    let expected = rolls as f64 / sides;
    let spread = USUAL * (expected * (1.0 - 1.0 / sides)).sqrt();
    let top = counts.iter().map(|&count| count as f64).fold(expected + spread, f64::max);
    let plot = histogram::plot_of(rect);
    let y = |count: f64| plot.max.y - plot.height() * (count.max(0.0) / top) as f32;
    let band = Rect::from_x_y_ranges(plot.x_range(), y(expected + spread)..=y(expected - spread));
    painter.rect_filled(band, 0, palette::DUSK);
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
