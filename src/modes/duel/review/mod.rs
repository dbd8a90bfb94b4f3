//! The review of a duel: how much was luck, and how much was the player.

mod choices;
mod graph;
mod marks;

pub use marks::{Findings, show_choice};

use std::sync::Arc;

use bevy::prelude::{MessageWriter, Res};

use super::coach::Coach;
use crate::{
    analysis::review::Review,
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
        scrolling(ui, review.start.to_bits(), |ui| {
            show_sum(ui, review);
            row(ui, |row| {
                round = graph::show(&mut row.grow(1.0), review, duel).or(round);
                let ui = &mut row.fixed(300.0);
                round = show_turning_points(ui, review, duel).or(round);
                show_hits(ui, review, duel);
            });
            choices::show(ui, review, duel);
        });
        let recording = Recording::Battle(Arc::clone(&view.replay));
        watch.write_batch(
            round.map(|round| Watch { after_round: round - 1, ..Watch::new(recording) }),
        );
        closed
    });
}

fn show_sum(ui: &mut Ui, review: &Review) {
    let [start, luck, cost, result] = review.sum_text();
    let tiles: [(&str, String, Color32, &str); 4] = [
        (
            "Chance at the start",
            start,
            palette::CREAM,
            "Your chance with perfect play, once hit points were rolled. It depends on those rolls.",
        ),
        (
            "Luck, in points",
            luck,
            tone(review.luck()),
            "For every roll, the chance after it less the chance before it, summed.",
        ),
        (
            "Choices, in points",
            cost,
            tone(review.cost()),
            "For every choice, its chance less the best one's, summed. 0 is perfect.",
        ),
        (
            if review.won() { "Victory" } else { "Defeat" },
            result,
            palette::GOLD,
            "The three add up to this exactly.",
        ),
    ];
    let size = theme::unless_low(ui, Size::Title, Size::Heading);
    row(ui, |row| {
        for ((what, figure, colour, meaning), sign) in tiles.into_iter().zip(["+", "+", "=", ""]) {
            let (what, figure) = (
                Text::remark(what).centred(),
                Text::display(figure, size).colour(colour).centred(),
            );
            let tile = theme::patch(palette::DUSK)
                .show(&mut row.grow(1.0), |ui| two_lines(ui, what, figure));
            explain(tile.response, meaning);
            (!sign.is_empty()).then(|| {
                Text::bold(sign, Size::Heading).colour(palette::MIST).show(&mut row.fit())
            });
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
            let round =
                Text::plain(format!("Round {}", step.round), Size::Tiny).colour(palette::MIST);
            two_lines(&mut row.grow(1.0), round, Text::bold(step.summary(duel), Size::Small));
            Text::display(points(step.luck()), Size::Body)
                .colour(tone(step.luck()))
                .show(&mut row.fit());
        });
        control.explain(&format!("{}\nPress to watch it.", graph::swing(review, index)));
        picked = picked.or(control.activated.then_some(step.round));
    }
    picked
}

fn show_hits(ui: &mut Ui, review: &Review, duel: &Duel) {
    let line = |ui: &mut Ui, texts: [Text; 3]| {
        let aligned = texts.into_iter().zip([Align::Min, Align::Max, Align::Max]);
        ui.scope(|ui| {
            row(ui, |row| {
                aligned.for_each(|(text, side)| _ = text.align(side).show(&mut row.grow(1.0)))
            })
        })
        .response
    };
    line(ui, ["Hits", "Rolled", "Expected"].map(|title| Text::display(title, Size::Small)));
    for (who, livery) in FighterId::BOTH.into_iter().zip([palette::BLUE, palette::PLUM]) {
        let hits = review.hits[who];
        let texts = [
            duel.duelist(who).name.clone(),
            format!("{} of {}", hits.rolled, hits.tries),
            format!("{:.1}", hits.expected),
        ];
        let response =
            line(ui, texts.map(|text| Text::bold(text, Size::Small).colour(livery.light)));
        explain(
            response,
            &format!(
                "The chances to hit of its {} attacks add up to {:.2}.",
                hits.tries, hits.expected
            ),
        );
    }
}
