//! The settings dialog. Each change applies at once.

use std::ops::RangeInclusive;

use bevy::prelude::ResMut;
use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    dialog::Dialog,
    theme,
    widgets::{Button, Finish, Stepper, columns, cut_left, cut_top, cycle},
};
use crate::{
    shell::{Overlay, palette},
    store::{Settings, Speed},
};

const PERCENT_STEP: i32 = 10;

pub fn show(mut dialog: Dialog, mut settings: ResMut<Settings>) {
    dialog.show(Overlay::Settings, vec2(540.0, 504.0), |ui, rect, _| {
        show_rows(ui, rect, &mut settings)
    });
}

/// Whether it was closed.
fn show_rows(ui: &Ui, mut rect: Rect, settings: &mut Settings) -> bool {
    let painter = ui.painter();
    painter.text(
        cut_top(&mut rect, 48.0, 10.0).center(),
        Align2::CENTER_CENTER,
        "Settings",
        theme::display(34.0),
        palette::CREAM,
    );
    let mut row = |icon: &str, label: &str| {
        let mut row = cut_top(&mut rect, 44.0, 10.0);
        painter.text(
            cut_left(&mut row, 32.0, 8.0).center(),
            Align2::CENTER_CENTER,
            icon,
            theme::icons(24.0),
            palette::GOLD,
        );
        painter.text(
            cut_left(&mut row, 270.0, 0.0).left_center(),
            Align2::LEFT_CENTER,
            label,
            theme::bold(18.0),
            palette::CREAM,
        );
        row
    };
    percent(
        ui,
        row(icon::MUSIC_NOTES, "Music"),
        "music",
        &mut settings.music_volume,
        Settings::VOLUMES,
    );
    percent(
        ui,
        row(icon::SPEAKER_HIGH, "Sound effects"),
        "sound",
        &mut settings.effects_volume,
        Settings::VOLUMES,
    );
    let (step, middle) = Stepper::cycling("speed").show(ui, row(icon::GAUGE, "Animation speed"));
    settings.animation_speed =
        Speed::ALL[cycle(settings.animation_speed as usize, step, Speed::ALL.len())];
    paint_value(ui, middle, settings.animation_speed.name());
    percent(
        ui,
        row(icon::TEXT_AA, "Size of panels and text"),
        "scale",
        &mut settings.ui_scale,
        Settings::UI_SCALES,
    );
    switch(ui, row(icon::MONITOR, "Full screen (F11)"), "Full screen", &mut settings.full_screen);
    switch(
        ui,
        row(icon::EYE, "Reduce shake and flash"),
        "Reduced motion",
        &mut settings.reduced_motion,
    );

    switch(
        ui,
        row(icon::GRADUATION_CAP, "Coach: show the odds"),
        "Coach in battles",
        &mut settings.coach,
    );

    let [hints, back] = columns(rect.with_min_y(rect.max.y - 54.0), [1.2, 1.0], theme::GAP);
    let any_done = !settings.hints_done.is_empty();
    let label = if any_done { "Show hints again" } else { "Hints are on" };
    if Button::new(label)
        .named("Show hints again")
        .icon(icon::LIGHTBULB)
        .enabled(any_done)
        .show(ui, hints)
    {
        settings.hints_done.clear();
    }
    Button::new("Back").key(Key::Escape).finish(Finish::GOLD).show(ui, back)
}

fn percent(ui: &Ui, rect: Rect, what: &str, value: &mut i32, range: RangeInclusive<i32>) {
    let enabled = [*value > *range.start(), *value < *range.end()];
    let (step, middle) = Stepper::counting(what, enabled).show(ui, rect);
    *value = (*value + step * PERCENT_STEP).clamp(*range.start(), *range.end());
    paint_value(ui, middle, &format!("{value}%"));
}

fn switch(ui: &Ui, rect: Rect, name: &str, on: &mut bool) {
    let (label, icon, finish) = if *on {
        ("On", icon::TOGGLE_RIGHT, Finish::TEAL)
    } else {
        ("Off", icon::TOGGLE_LEFT, Finish::PLAIN)
    };
    *on ^= Button::new(label).named(name).icon(icon).finish(finish).show(ui, rect);
}

fn paint_value(ui: &Ui, rect: Rect, value: &str) {
    ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), 8, palette::INK);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        value,
        theme::display(20.0),
        palette::CREAM,
    );
}
