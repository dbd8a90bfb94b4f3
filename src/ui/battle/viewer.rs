//! A replay's controls: play, pause, a step either way, and what the coach makes of it.

use bevy_egui::egui::{Align2, Key, Rect, StrokeKind, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{Levers, timeline};
use crate::{
    content::points,
    replay::Replay,
    rules::{Event, duel::Duel},
    shell::{Coach, palette},
    stage::{Pace, Playback, Shown},
    ui::{
        review, theme,
        widgets::{Button, Finish, Lettering, columns, cut_left},
    },
};

pub fn show(
    ui: &Ui,
    rect: Rect,
    shown: &Shown,
    replay: &Replay,
    coach: &Coach,
    levers: &mut Levers,
) {
    let (mut upper, mut row) = rect.split_top_bottom_at_y(rect.max.y - 64.0);
    show_transport(
        ui,
        cut_left(&mut row, 210.0, theme::GAP),
        shown.field.round,
        shown.verdict.is_some(),
        &mut levers.playback,
    );
    let review = coach.review().filter(|_| levers.settings.coach);
    if let Some(round) = timeline::show(ui, row, shown.field.round, replay, review) {
        levers.playback.pace = Pace::Hold;
        levers.playback.seek(round);
    }
    if shown.is_duel() {
        upper = upper.with_min_y(upper.max.y - 62.0).with_max_y(upper.max.y - 8.0);
        review::show_button(
            ui,
            cut_left(&mut upper, 210.0, theme::GAP),
            coach,
            &mut levers.overlays,
        );
        let chosen = shown
            .log
            .iter()
            .filter(|entry| matches!(entry.event, Event::Attacked { actor: Duel::WARRIOR, .. }))
            .count();
        if let Some((_, choice)) =
            review.and_then(|review| review.choices().nth(chosen.checked_sub(1)?))
        {
            let painter = ui.painter();
            painter.rect(upper, theme::RADIUS, palette::NIGHT, theme::OUTLINE, StrokeKind::Inside);
            let mut rest = upper.shrink2(vec2(10.0, 0.0));
            let cost = if choice.cost < 0.0 {
                format!(" ({})", points(choice.cost))
            } else {
                String::new()
            };
            review::paint_grade(painter, cut_left(&mut rest, 28.0, 6.0).center(), choice.grade);

            let words = format!("{}{cost}. {}", choice.grade.name(), choice.reason);
            Lettering::wrapped(
                painter,
                &words,
                theme::text(if rest.width() < 480.0 { 12.0 } else { 15.0 }),
                palette::CREAM,
                rest.width(),
            )
            .paint(painter, rest.center(), Align2::CENTER_CENTER);
        }
    }
}

pub fn show_transport(ui: &Ui, rect: Rect, round: u32, over: bool, playback: &mut Playback) {
    let [back, toggle, forward] = columns(rect, [1.0; 3], 6.0);

    if Button::stacked(icon::SKIP_BACK, "Back one round", "Prev")
        .key(Key::Num1)
        .enabled(round > 0)
        .show(ui, back)
    {
        playback.pace = Pace::Hold;
        playback.seek(round - 1);
    }
    let (icon, caption, pace) = match playback.pace {
        _ if over => (icon::ARROW_COUNTER_CLOCKWISE, "Again", Pace::Play),
        Pace::Play => (icon::PAUSE, "Pause", Pace::Hold),
        Pace::Hold | Pace::Step => (icon::PLAY, "Play", Pace::Play),
    };
    if Button::stacked(icon, "Play or pause", caption)
        .key(Key::Num2)
        .finish(Finish::GOLD)
        .show(ui, toggle)
    {
        playback.pace = pace;
        if over {
            playback.seek(0);
        }
    }
    if Button::stacked(icon::SKIP_FORWARD, "On one round", "Next")
        .key(Key::Num3)
        .enabled(!over)
        .show(ui, forward)
    {
        // Finishes the round in progress, so that each press counts.
        playback.seek(round);
        playback.pace = Pace::Step;
    }
}
