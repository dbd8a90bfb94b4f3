//! The review of a duel or an Arena battle: how much was luck, and how much was the player.

mod choices;
mod graph;
mod marks;

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, Res},
};

use super::{
    panels::{Panels, show_viewer},
    timeline::Marks,
    view::View,
};
use crate::{
    analysis::review::Story,
    app::{Overlay, Overlays, Screen},
    replay::Recording,
    rules::FighterId,
    screens::{Watch, battle::TOOLS_WIDTH},
    widgets::prelude::*,
};

const REVIEW: Overlay = Overlay("Review");

/// What the four figures of the sum mean.
const EXACT: [&str; 4] = [
    "Your chance with perfect play, once hit points were rolled. It depends on those rolls.",
    "For every roll, the chance after it less the chance before it, summed.",
    "For every choice, its chance less the best one's, summed. 0 is perfect.",
    "The three add up to this exactly.",
];
const ESTIMATED: [&str; 4] = [
    "The champion's estimate, if both sides had played as it does.",
    "What the dice and the foe's orders, its mistakes included, did to that chance.",
    "What each order cost against a foe that mixes well, summed. 0 is as good as the champion.",
    "The three add up to this.",
];

pub fn show_button(ui: &mut Ui, story: Option<&Story>, overlays: &mut Overlays) {
    let button = Button::new("Review").key(Key::R).large().finish(Finish::TEAL);
    overlays.extend(button.enabled(story.is_some()).show(ui).then_some(REVIEW));
}

/// A replay's controls, under the coach's word on the last of the choices that have been `shown`.
pub fn show_replay(ui: &mut Ui, panels: &mut Panels, story: Option<&Story>, shown: usize) {
    let coached = story.filter(|_| panels.settings.coach);
    row(ui, |row| {
        show_button(&mut row.fixed(TOOLS_WIDTH), story, &mut panels.overlays);
        if let Some((story, last)) = coached.zip(shown.checked_sub(1))
            && let Some((_, choice)) = story.choices().nth(last)
        {
            marks::show_choice(&mut row.grow(1.0), story, choice);
        }
    });
    let marks = coached.map(marks::Findings);
    show_viewer(ui, panels, marks.as_ref().map(|marks| marks as &dyn Marks));
}

#[derive(SystemParam)]
pub struct ReviewDialog<'w> {
    dialog: Dialog<'w>,
    pub view: Res<'w, View>,
    watch: MessageWriter<'w, Watch>,
}

impl ReviewDialog<'_> {
    /// The `story` is that `side`'s, and the `aside` goes under its turning points. Watching one of
    /// those from a live battle leads `back` there, or else to the history.
    pub fn show(
        &mut self,
        story: &Story,
        side: FighterId,
        back: Option<Screen>,
        aside: impl Fn(&mut Ui),
    ) {
        let Self { dialog, view, watch } = self;
        let whose =
            view.replay.player().map_or(format!("{}'s", view.name(side)), |_| "Your".to_owned());
        let title = if story.is_estimate { "Review: an estimate" } else { "Review" };
        dialog.show(REVIEW, vec2(1000.0, 660.0), |ui, _| {
            let mut round = None;
            let closed = dialog_heading(ui, title, |row| {
                Text::bold(story.verdict(), Size::Body).gold().show(&mut row.grow(1.0));
                let replay =
                    Button::new("Replay").named("Watch from the start").icon(icon::FILM_STRIP);
                round = replay.show(&mut row.fit()).then_some(1);
            });
            let mut show_overview = |ui: &mut Ui| {
                show_sum(ui, story);
                row(ui, |row| {
                    round = graph::show(&mut row.grow(1.0), story, &whose).or(round);
                    let ui = &mut row.fixed(300.0);
                    round = show_turning_points(ui, story).or(round);
                    aside(ui);
                });
            };
            // Where there is room, only the choices scroll.
            let is_low = theme::is_low(ui);
            (!is_low).then(|| show_overview(ui));
            scrolling(ui, (view.replay.seed.to_string(), story.steps.len()), |ui| {
                is_low.then(|| show_overview(ui));
                choices::show(ui, story);
            });
            let whole = Watch::new(Recording::Battle(Arc::clone(&view.replay)));
            let back = back.filter(|_| view.is_live).map_or(whole.back, |screen| (screen, None));
            watch.write_batch(round.map(|round| Watch { after_round: round - 1, back, ..whole }));
            closed
        });
    }
}

fn show_sum(ui: &mut Ui, story: &Story) {
    let result = ["Defeat", "Draw", "Victory"][(2.0 * story.result) as usize];
    let luck = if story.is_estimate { "Luck and guessing" } else { "Luck, in points" };
    let names = ["Chance at the start", luck, "Choices, in points", result];
    let colours = [palette::CREAM, tone(story.luck()), tone(story.cost()), palette::GOLD];
    let meanings = if story.is_estimate { ESTIMATED } else { EXACT };
    let size = theme::unless_low(ui, Size::Title, Size::Heading);
    row(ui, |row| {
        for (index, figure) in story.sum_text().into_iter().enumerate() {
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
fn show_turning_points(ui: &mut Ui, story: &Story) -> Option<u32> {
    ui.spacing_mut().item_spacing.y = 3.0;
    Text::display("Turning points", Size::Body).show(ui);
    let (turning_points, mut picked) = (story.turning_points(), None);
    turning_points.is_empty().then(|| Text::remark("No one moment mattered much.").show(ui));
    for (number, index) in (1..).zip(turning_points) {
        let step = &story.steps[index];
        let control = list_row(ui, &format!("Turning point {number}"), |row| {
            let mut mark = row.fit();
            let place = square(&mut mark, 22.0);
            marks::paint_number(mark.painter(), place.center(), number);
            drop(mark);
            let round = Text::fine(format!("Round {}", step.round));
            two_lines(&mut row.grow(1.0), round, Text::label(&step.summary));
            let swing = story.swing(step);
            Text::display(story.points_text(swing), Size::Body)
                .colour(tone(swing))
                .show(&mut row.fit());
        });
        control.explain(&format!("{}\nPress to watch it.", graph::swing(story, index)));
        picked = picked.or(control.activated.then_some(step.round));
    }
    picked
}
