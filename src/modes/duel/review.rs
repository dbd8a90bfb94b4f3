//! The duel's review, with how often each side hit.

use bevy::prelude::Res;

use super::coach::Coach;
use crate::{
    analysis::review::{DuelReview, Hits},
    rules::{FighterId, duel::Duel},
    screens::one_on_one::review::ReviewDialog,
    widgets::prelude::*,
};

pub fn show(mut dialog: ReviewDialog, coach: Res<Coach>) {
    if let Some((review, duel)) = coach.review().zip(dialog.view.replay.rules.duel().cloned()) {
        dialog.show(&review.story, Duel::WARRIOR, None, |ui| show_hits(ui, review, &duel));
    }
}

fn show_hits(ui: &mut Ui, review: &DuelReview, duel: &Duel) {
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
