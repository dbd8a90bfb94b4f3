//! Words that belong to a place on the stage.

use bevy_egui::egui::Response;

use crate::{
    stage::{Float, Tone},
    widgets::prelude::*,
};

/// On a plate that is cut to fit them, at the top of `area`. Returns what is left of `area` under it.
pub fn plate(ui: &mut Ui, area: Rect, anchor: Align2, words: Text) -> Rect {
    let (place, _) =
        pinned(ui, area, anchor, |ui| theme::tray().show(ui, |ui| words.centred().show(ui)));
    area.with_min_y(place.max.y + 2.0)
}

pub fn show_round(ui: &mut Ui, round: u32) -> Response {
    let shown = ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        Text::display("ROUND", Size::Small).outlined().show(ui);
        Text::display(round, theme::unless_low(ui, Size::Title, Size::Heading)).outlined().show(ui);
    });
    shown.response
}

/// A number that rises `from` a fighter, and stays within `sky`.
pub fn paint_float(ui: &Ui, sky: Rect, float: &Float, from: Pos2) {
    let mut painter = ui.painter().clone();
    // Outlined text turns muddy if it fades slowly.
    painter.set_opacity((12.0 - 12.0 * float.age).min(1.0));
    let size = match float.tone {
        Tone::Hit | Tone::Heal => theme::unless_low(ui, Size::Banner, Size::Title),
        Tone::Miss => Size::Title,
        Tone::Plain => Size::Large,
    };
    let text = Text::display(&float.text, size).colour(float.tone.colour()).outlined();
    let rise = 46.0 * (1.0 - (1.0 - float.age).powi(4));
    let margin =
        (text.size(&painter) / 2.0 + vec2(20.0, 8.0)).min(sky.size().max(Vec2::ZERO) / 2.0);
    let at = (from - vec2(0.0, rise)).max(sky.min + margin).min(sky.max - margin);
    text.paint_centred(&painter, at);
}

/// The tail leaves the bubble's edge at `root`.
pub fn paint_bubble(painter: &Painter, text: &Text, bubble: Rect, root: Pos2, tail: Vec2) {
    let (inward, across) = (-8.0 * tail.normalized(), 13.0 * tail.normalized().rot90());
    let ends = |base: Vec2| vec![root + base + across, root + tail, root + base - across];
    let edge = Stroke::new(2.0 * theme::OUTLINE.width, palette::INK);
    painter.add(Shape::line(ends(inward), edge));
    painter.rect(bubble, 14, palette::CREAM, theme::OUTLINE, StrokeKind::Outside);
    painter.add(Shape::convex_polygon(ends(inward), palette::CREAM, Stroke::NONE));
    text.paint_centred(painter, bubble.center());
}
