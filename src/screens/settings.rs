//! The settings dialog. Each change applies at once.

use std::ops::RangeInclusive;

use bevy::prelude::ResMut;

use crate::{
    app::Overlay,
    platform::IN_BROWSER,
    store::{Settings, Speed},
    widgets::prelude::*,
};

pub const SETTINGS: Overlay = Overlay("Settings");
const PERCENT_STEP: i32 = 10;

pub fn show(mut dialog: Dialog, mut settings: ResMut<Settings>) {
    dialog.show(SETTINGS, vec2(540.0, f32::INFINITY), |ui, _| {
        ui.spacing_mut().item_spacing.y = theme::margin(ui);
        Text::display("Settings", Size::Title).centred().show(ui);
        let room = ui.available_size() - vec2(0.0, theme::unless_low(ui, 70.0, 52.0));
        ui.allocate_ui(room, |ui| scrolling(ui, "settings", |ui| show_rows(ui, &mut settings)));
        row(ui, |row| {
            let any_done = !settings.hints_done.is_empty();
            let hints = Button::new(if any_done { "Show hints again" } else { "Hints are on" });
            let hints = hints.named("Show hints again").icon(icon::LIGHTBULB);
            if hints.enabled(any_done).show(&mut row.grow(1.2)) {
                settings.hints_done.clear();
            }
            let back = Button::new("Back").key(Key::Escape).large().finish(Finish::GOLD);
            back.show(&mut row.grow(1.0))
        })
    });
}

fn show_rows(ui: &mut Ui, settings: &mut Settings) {
    let Settings { music_volume, effects_volume, animation_speed: speed, ui_scale, .. } = settings;
    labelled(ui, icon::MUSIC_NOTES, "Music", |ui| {
        percent(ui, "music", music_volume, Settings::VOLUMES)
    });
    labelled(ui, icon::SPEAKER_HIGH, "Sound effects", |ui| {
        percent(ui, "sound", effects_volume, Settings::VOLUMES)
    });
    labelled(ui, icon::GAUGE, "Animation speed", |ui| {
        let step = Stepper::cycling("speed").show(ui, |ui| show_value(ui, speed.name()));
        *speed = Speed::ALL[cycle(*speed as usize, step, Speed::ALL.len())];
    });
    labelled(ui, icon::TEXT_AA, "Size of panels and text", |ui| {
        percent(ui, "scale", ui_scale, Settings::UI_SCALES)
    });
    let switches = [
        (icon::MONITOR, "Full screen (F11)", "Full screen", &mut settings.full_screen),
        (icon::EYE, "Reduce shake and flash", "Reduced motion", &mut settings.reduced_motion),
        (icon::GRADUATION_CAP, "Coach: show the odds", "Coach in battles", &mut settings.coach),
        (
            icon::LOCK_OPEN,
            "Unlock the whole campaign",
            "Unlock everything",
            &mut settings.unlock_everything,
        ),
    ];
    // A browser has its own full screen.
    for (icon, label, name, on) in switches.into_iter().skip(IN_BROWSER.into()) {
        let (state, toggle) =
            if *on { ("On", icon::TOGGLE_RIGHT) } else { ("Off", icon::TOGGLE_LEFT) };
        let switch = Button::new(state).named(name).icon(toggle).toggled(*on, Finish::TEAL);
        labelled(ui, icon, label, |ui| *on ^= switch.show(ui));
    }
}

fn labelled(ui: &mut Ui, icon: &str, label: &str, control: impl FnOnce(&mut Ui)) {
    row(ui, |row| {
        row.gap = GAP;
        Text::icon(icon, Size::Heading).gold().show(&mut row.fit());
        Text::bold(label, Size::Large).show(&mut row.grow(1.0));
        control(&mut row.grow(0.85));
    });
}

fn percent(ui: &mut Ui, what: &str, value: &mut i32, range: RangeInclusive<i32>) {
    let enabled = [*value > *range.start(), *value < *range.end()];
    let step = Stepper::counting(what, enabled).show(ui, |ui| show_value(ui, &format!("{value}%")));
    *value = (*value + step * PERCENT_STEP).clamp(*range.start(), *range.end());
}

fn show_value(ui: &mut Ui, value: &str) {
    let value = Text::display(value, Size::Large).centred().announced();
    theme::patch(palette::INK).inner_margin(SMALL_GAP + 1.0).show(ui, |ui| value.show(ui));
}
