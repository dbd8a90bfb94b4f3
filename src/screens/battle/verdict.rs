//! The verdict, and the seed that led to it.

use bevy::prelude::{Curve, EaseFunction};

use crate::{
    replay::Disagreement, rules::Seed, screens::copy_seed_button, stage::Verdict,
    widgets::prelude::*,
};

/// Whatever buttons follow a verdict take the place of others, and must not catch a press that was meant for those.
pub const SECONDS_BEFORE_ASKING: f32 = 0.4;

/// `age` is in seconds, and the message is no wider than `widest`.
pub fn show(ui: &mut Ui, sky: Rect, verdict: &Verdict, widest: f32, age: f32, is_calm: bool) {
    let height = if is_calm { 0.0 } else { 60.0 };
    let fall = height * (1.0 - EaseFunction::BounceOut.sample_clamped(age / 0.6));
    let is_tight = theme::is_low(ui) || verdict.title.len() as f32 * 36.0 > sky.width();
    let size = if is_tight { Size::Title } else { Size::Banner };
    let title = Text::display(&verdict.title, size).colour(verdict.colour).centred().outlined();
    let (area, opacity) = (sky.shrink2(vec2(GAP, 0.0)), (age * 5.0).min(1.0));
    let (place, _) = pinned(ui, area.translate(vec2(0.0, -fall)), Align2::CENTER_TOP, |ui| {
        ui.set_opacity(opacity);
        title.announced().show(ui)
    });
    let Some(message) = &verdict.message else { return };
    pinned(ui, area.with_min_y(place.max.y + fall + SMALL_GAP), Align2::CENTER_TOP, |ui| {
        ui.set_opacity(opacity);
        let message = Text::bold(message, theme::unless_low(ui, Size::Large, Size::Small)).dark();
        let frame = theme::unless_low(ui, theme::panel(), theme::tray()).fill(palette::CREAM);
        frame.show(ui, |ui| message.centred().wrap_at(widest).announced().show(ui));
    });
}

pub enum Wish {
    Share,
    Project,
}

/// With a warning on a replay that has been tampered with.
pub fn show_seed(
    ui: &mut Ui,
    sky: Rect,
    seed: Seed,
    can_project: bool,
    disagreement: Option<&Disagreement>,
) -> Option<Wish> {
    let area = sky.shrink(SMALL_GAP);
    // On a narrow stage its words would lie over the verdict.
    let is_narrow = sky.width() < 900.0;
    let (chip, wish) = pinned(ui, area, Align2::LEFT_BOTTOM, |ui| {
        row(ui, |row| {
            row.gap = 3.0;
            let mut cell = if is_narrow { row.fixed(38.0) } else { row.fit() };
            copy_seed_button(&mut cell, "Copy the seed", seed);
            drop(cell);
            let share = Button::icon_only(icon::SHARE_NETWORK, "Share this battle");
            let shares = share.finish(Finish::QUIET).show(&mut row.fit());
            let project = Button::icon_only(icon::MONITOR, "Show it on a projector");
            let projects = can_project && project.finish(Finish::QUIET).show(&mut row.fit());
            shares.then_some(Wish::Share).or(projects.then_some(Wish::Project))
        })
    });
    if let Some(Disagreement { round, .. }) = disagreement {
        let words =
            format!("Altered: round {} does not agree with the rules and the seed.", round.max(&1));
        pinned(ui, area.with_min_x(chip.max.x + GAP), Align2::LEFT_BOTTOM, |ui| {
            centred(ui, 600.0, |ui| warning(ui, &words))
        });
    }
    wish
}
