//! The review of a duel: how much was luck, and how much was the player.

mod choices;
mod graph;
mod marks;

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Color32, FontId, Key, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

pub use marks::{paint_grade, paint_number};

use super::{
    dialog::{self, Dialog},
    theme,
    widgets::{
        Button, Control, Finish, Lettering, columns, cut_left, cut_right, cut_top, rows, tooltip,
    },
};
use crate::{
    analysis::review::Review,
    content::points,
    rules::{FighterId, duel::Duel},
    shell::{Coach, OnShow, Overlay, Overlays, Session, Transition, palette},
};

pub fn show_button(ui: &Ui, rect: Rect, coach: &Coach, overlays: &mut Overlays) {
    let button = Button::new("Review").key(Key::R).finish(Finish::TEAL);
    if button.enabled(coach.review().is_some()).show(ui, rect) {
        overlays.push(Overlay::Review);
    }
}

pub fn show(
    mut dialog: Dialog,
    coach: Res<Coach>,
    on_show: Res<OnShow>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
) {
    let (Some(review), Some(duel)) = (coach.review(), on_show.replay.rules.duel()) else { return };
    dialog.show(Overlay::Review, vec2(1000.0, 640.0), |ui, mut rect, _| {
        let (closed, mut room) = dialog::heading(ui, &mut rect, "Review");
        let replay = Button::new("Replay")
            .named("Watch from the start")
            .icon(icon::FILM_STRIP)
            .show(ui, cut_right(&mut room, 130.0, theme::GAP));
        Lettering::fitted(
            ui.painter(),
            review.verdict(),
            theme::bold(18.0),
            palette::GOLD,
            room.width(),
        )
        .paint(ui.painter(), room.left_center(), Align2::LEFT_CENTER);

        show_sum(ui, cut_top(&mut rect, 70.0, 10.0), review);
        let height = (0.5 * rect.height()).max(206.0);
        let mut middle = cut_top(&mut rect, height, 10.0);
        let mut side = cut_right(&mut middle, 300.0, 10.0);
        let from_graph = graph::show(ui, middle, review, duel);
        let from_list = show_turning_points(ui, &mut side, review, duel);
        show_hits(ui, side, review, duel);
        choices::show(ui, rect, review, duel);

        if let Some(round) = replay.then_some(0).or(from_graph.or(from_list).map(|round| round - 1))
        {
            session.watch(&on_show.replay, round, &mut transition);
        }
        closed
    });
}

fn show_sum(ui: &Ui, rect: Rect, review: &Review) {
    let [start, luck, cost, result] = review.sum_text();
    let tone = |change: f64| if change < 0.0 { palette::RED.light } else { palette::LEAF_LIGHT };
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
    let painter = ui.painter();
    for (((what, figure, colour, meaning), tile), sign) in
        tiles.into_iter().zip(columns(rect, [1.0; 4], 36.0)).zip(["+", "+", "=", ""])
    {
        painter.rect_filled(tile, theme::RADIUS, palette::DUSK);
        painter.text(
            tile.center_top() + vec2(0.0, 7.0),
            Align2::CENTER_TOP,
            what,
            theme::bold(15.0),
            palette::MIST,
        );
        painter.text(
            tile.center_bottom() - vec2(0.0, 5.0),
            Align2::CENTER_BOTTOM,
            figure,
            theme::display(32.0),
            colour,
        );
        painter.text(
            tile.right_center() + vec2(18.0, 0.0),
            Align2::CENTER_CENTER,
            sign,
            theme::bold(28.0),
            palette::MIST,
        );
        tooltip(ui, tile, meaning.into());
    }
}

/// The round to watch, if one was picked.
fn show_turning_points(ui: &Ui, rect: &mut Rect, review: &Review, duel: &Duel) -> Option<u32> {
    let (painter, mut picked) = (ui.painter(), None);
    painter.text(
        cut_top(rect, 20.0, 3.0).left_center(),
        Align2::LEFT_CENTER,
        "Turning points",
        theme::display(17.0),
        palette::CREAM,
    );
    let height = (rect.height() - 76.0) / 3.0;
    let slots = [(); 3].map(|()| cut_top(rect, height - 3.0, 3.0));
    let turning_points = review.turning_points();
    if turning_points.is_empty() {
        painter.text(
            slots[0].left_center(),
            Align2::LEFT_CENTER,
            "No one roll mattered much.",
            theme::text(15.0),
            palette::MIST,
        );
    }
    for ((number, index), slot) in (1..).zip(turning_points).zip(slots) {
        let (step, control) = (
            &review.steps[index],
            Control::new(ui, slot, &format!("Turning point {number}"), None, true),
        );
        painter.rect_filled(slot, 8, Finish::QUIET.lit(control.attention));
        control.paint_focus(painter, slot);
        let mut rest = slot.shrink2(vec2(6.0, 0.0));
        paint_number(painter, cut_left(&mut rest, 24.0, 6.0).center(), number);
        let colour = if step.luck() < 0.0 { palette::RED.light } else { palette::LEAF_LIGHT };
        painter.text(
            cut_right(&mut rest, 54.0, 0.0).right_center(),
            Align2::RIGHT_CENTER,
            points(step.luck()),
            theme::display(17.0),
            colour,
        );
        painter.text(
            rest.left_center(),
            Align2::LEFT_BOTTOM,
            format!("Round {}", step.round),
            theme::text(12.0),
            palette::MIST,
        );
        Lettering::fitted(
            painter,
            &step.summary(duel),
            theme::bold(14.0),
            palette::CREAM,
            rest.width(),
        )
        .paint(painter, rest.left_center() - vec2(0.0, 1.0), Align2::LEFT_TOP);
        control.explain(format!("{}\nPress to watch it.", graph::swing(review, index)));
        picked = picked.or(control.activated.then_some(step.round));
    }
    picked
}

fn show_hits(ui: &Ui, rect: Rect, review: &Review, duel: &Duel) {
    let painter = ui.painter();
    let [heading, warrior, mugwump] = rows(rect.with_min_y(rect.min.y + 6.0), [22.0; 3], 1.0);
    let write = |row: Rect, cells: [String; 3], font: fn(f32) -> FontId, colour: Color32| {
        let [who, rolled, expected] = columns(row, [1.1, 1.0, 1.0], 0.0);
        Lettering::fitted(painter, &cells[0], font(15.0), colour, who.width()).paint(
            painter,
            who.left_center(),
            Align2::LEFT_CENTER,
        );
        for (cell, text) in [rolled, expected].into_iter().zip(&cells[1..]) {
            painter.text(cell.right_center(), Align2::RIGHT_CENTER, text, font(15.0), colour);
        }
    };
    write(
        heading,
        ["Hits", "Rolled", "Expected"].map(String::from),
        theme::display,
        palette::CREAM,
    );
    for (who, row) in FighterId::BOTH.into_iter().zip([warrior, mugwump]) {
        let hits = review.hits[who];
        let cells = [
            duel.duelist(who).name.clone(),
            format!("{} of {}", hits.rolled, hits.tries),
            format!("{:.1}", hits.expected),
        ];
        write(row, cells, theme::bold, palette::DUELISTS[who].light);
        tooltip(
            ui,
            row,
            format!(
                "The chances to hit of its {} attacks add up to {:.2}.",
                hits.tries, hits.expected
            ),
        );
    }
}
