//! The Arena's review, with how predictable the player was.

use bevy::prelude::Res;

use super::coach::Coach;
use crate::{
    analysis::review::Tell,
    screens::{one_on_one::review::ReviewDialog, workshop::Workshop},
    widgets::prelude::*,
};

pub fn show<W: Workshop>(mut dialog: ReviewDialog, coach: Res<Coach>) {
    if let Some(review) = coach.review() {
        dialog.show(&review.story, review.side, Some(W::SCREEN), |ui| show_tell(ui, &review.tell));
    }
}

fn show_tell(ui: &mut Ui, tell: &Tell) {
    ui.add_space(SMALL_GAP);
    let verdict = Text::display(tell.verdict(), Size::Body).gold().show(ui);
    explain(
        verdict,
        "By the kind of order that came most often where the coach would have chosen another.",
    );
    Text::remark(tell.evidence()).show(ui);
}
