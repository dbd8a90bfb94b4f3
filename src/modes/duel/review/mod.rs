//! The review of a duel: how much was luck, and how much was the player.

mod choices;
mod graph;
mod marks;

pub use marks::{Findings, show_choice};

use std::sync::Arc;

use bevy::prelude::{MessageWriter, Res};

use super::coach::Coach;
use crate::{
    analysis::review::{Hits, Review},
    app::{Overlay, Overlays},
    content::points,
    replay::Recording,
    rules::{FighterId, duel::Duel},
    screens::{Watch, one_on_one::View},
    widgets::prelude::*,
};

const REVIEW: Overlay = Overlay("Review");

pub fn show_button(ui: &mut Ui, coach: &Coach, overlays: &mut Overlays) {
    let button = Button::new("Review").key(Key::R).large().finish(Finish::TEAL);
    overlays.extend(button.enabled(coach.review().is_some()).show(ui).then_some(REVIEW));
}

pub fn show(
    mut dialog: Dialog,
    coach: Res<Coach>,
    view: Res<View>,
    mut watch: MessageWriter<Watch>,
) {
    let (Some(review), Some(duel)) = (coach.review(), view.replay.rules.duel()) else { return };
    dialog.show(REVIEW, vec2(1000.0, 660.0), |ui, _| {
        let mut round = None;
        let closed = dialog_heading(ui, "Review", |row| {
            Text::bold(review.verdict(), Size::Body).gold().show(&mut row.grow(1.0));
            let replay = Button::new("Replay").named("Watch from the start").icon(icon::FILM_STRIP);
            round = replay.show(&mut row.fit()).then_some(1);
        });
        let mut show_overview = |ui: &mut Ui| {
            show_sum(ui, review);
            row(ui, |row| {
                round = graph::show(&mut row.grow(1.0), review, duel).or(round);
                let ui = &mut row.fixed(300.0);
                round = show_turning_points(ui, review, duel).or(round);
                show_hits(ui, review, duel);
            });
        };
        // Where there is room, only the choices scroll.
        let is_low = theme::is_low(ui);
        (!is_low).then(|| show_overview(ui));
        scrolling(ui, review.start.to_bits(), |ui| {
            is_low.then(|| show_overview(ui));
            choices::show(ui, review, duel);
        });
        let recording = Recording::Battle(Arc::clone(&view.replay));
        let replay = |round: u32| Watch { after_round: round - 1, ..Watch::new(recording) };
        watch.write_batch(round.map(replay));
        closed
    });
}

fn show_sum(ui: &mut Ui, review: &Review) {
    let result = if review.won() { "Victory" } else { "Defeat" };
    let names = ["Chance at the start", "Luck, in points", "Choices, in points", result];
    let colours = [palette::CREAM, tone(review.luck()), tone(review.cost()), palette::GOLD];
    let meanings = [
        "Your chance with perfect play, once hit points were rolled. It depends on those rolls.",
        "For every roll, the chance after it less the chance before it, summed.",
        "For every choice, its chance less the best one's, summed. 0 is perfect.",
        "The three add up to this exactly.",
    ];
    let size = theme::unless_low(ui, Size::Title, Size::Heading);
    row(ui, |row| {
        for (index, figure) in review.sum_text().into_iter().enumerate() {
            let name = Text::remark(names[index]).centred();
            let figure = Text::display(figure, size).colour(colours[index]).centred();
            let patch = theme::patch(palette::DUSK);
            let tile = patch.show(&mut row.grow(1.0), |ui| two_lines(ui, name, figure));
            explain(tile.response, meanings[index]);
            if let Some(sign) = ["+", "+", "="].get(index) {
                Text::bold(sign, Size::Heading).quiet().show(&mut row.fit());
            }
        }
    });
}

fn tone(change: f64) -> Color32 {
    if change < 0.0 { palette::RED.light } else { palette::LEAF_LIGHT }
}

/// The round to watch, if one was picked.
fn show_turning_points(ui: &mut Ui, review: &Review, duel: &Duel) -> Option<u32> {
    ui.spacing_mut().item_spacing.y = 3.0;
    Text::display("Turning points", Size::Body).show(ui);
    let (turning_points, mut picked) = (review.turning_points(), None);
    turning_points.is_empty().then(|| Text::remark("No one roll mattered much.").show(ui));
    for (number, index) in (1..).zip(turning_points) {
        let step = &review.steps[index];
        let control = list_row(ui, &format!("Turning point {number}"), |row| {
            let mut mark = row.fit();
            let place = square(&mut mark, 22.0);
            marks::paint_number(mark.painter(), place.center(), number);
            drop(mark);
            let round = Text::fine(format!("Round {}", step.round));
            two_lines(&mut row.grow(1.0), round, Text::label(step.summary(duel)));
            let luck = Text::display(points(step.luck()), Size::Body).colour(tone(step.luck()));
            luck.show(&mut row.fit());
        });
        control.explain(&format!("{}\nPress to watch it.", graph::swing(review, index)));
        picked = picked.or(control.activated.then_some(step.round));
    }
    picked
}

fn show_hits(ui: &mut Ui, review: &Review, duel: &Duel) {
    let line = |ui: &mut Ui, texts: [Text; 3]| {
        let aligned = texts.into_iter().zip([Align::Min, Align::Max, Align::Max]);
        let cells = |row: &mut Flex| {
            aligned.for_each(|(text, side)| _ = text.align(side).show(&mut row.grow(1.0)))
        };
        ui.scope(|ui| row(ui, cells)).response
    };
    line(ui, ["Hits", "Rolled", "Expected"].map(|title| Text::display(title, Size::Small)));
    for (who, livery) in FighterId::BOTH.into_iter().zip([palette::BLUE, palette::PLUM]) {
        let (Hits { tries, rolled, expected }, name) = (review.hits[who], &duel.duelist(who).name);
        let texts = [name.clone(), format!("{rolled} of {tries}"), format!("{expected:.1}")];
        let sum = format!("The chances to hit of its {tries} attacks add up to {expected:.2}.");
        explain(line(ui, texts.map(|text| Text::label(text).colour(livery.light))), &sum);
    }
}
