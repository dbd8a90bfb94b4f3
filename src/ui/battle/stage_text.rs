//! Words that belong to a place on the stage: floating numbers and the Mugwump's banter.

use bevy::prelude::Query;
use bevy_egui::egui::{
    Align2, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use crate::{
    rules::duel::Duel,
    shell::palette,
    stage::{Float, Framing, Puppet, Shown, Tone},
    ui::{theme, widgets::Lettering},
};

pub fn show(ui: &Ui, stage: Rect, shown: &Shown, framing: &Framing, puppets: &Query<&Puppet>) {
    let project = |point: bevy::math::Vec2| Pos2::from(framing.project(point).to_array());
    if let (Some((line, _)), Some(mugwump)) =
        (shown.speech, puppets.iter().find(|puppet| puppet.id == Duel::MUGWUMP.into()))
    {
        if shown.verdict.is_some() {
            paint_mockery(ui.painter(), stage, line, project(mugwump.point(150.0, 345.0)));
        } else {
            paint_banter(ui.painter(), stage, line, project(mugwump.point(-20.0, 325.0)));
        }
    }
    for puppet in puppets {
        if let Some(float) = shown.captions.floats.iter().find(|float| float.who == puppet.id) {
            // Below the dice, so that the number never hides its own sum.
            paint_float(
                ui.painter().clone(),
                stage.with_min_y(stage.min.y + 140.0),
                float,
                project(puppet.point(if float.tone == Tone::Plain { 0.0 } else { -135.0 }, 265.0)),
            );
        }
    }
}

pub fn paint_float(mut painter: Painter, stage: Rect, float: &Float, from: Pos2) {
    // Outlined text turns muddy if it fades slowly.
    painter.set_opacity((12.0 - 12.0 * float.age).min(1.0));
    let size = match float.tone {
        Tone::Hit | Tone::Heal => 54.0,
        Tone::Miss => 32.0,
        Tone::Plain => 20.0,
    };
    let text = Lettering::wrapped(
        &painter,
        &float.text,
        theme::display(size),
        theme::colour_of(float.tone),
        f32::INFINITY,
    );
    let rise = 46.0 * (1.0 - (1.0 - float.age).powi(4));
    let at = stage.shrink2(text.size() / 2.0 + vec2(20.0, 8.0)).clamp(from - vec2(0.0, rise));
    text.paint_outlined(&painter, at, Align2::CENTER_CENTER);
}

/// Above the Mugwump, to the right of the dice tray.
fn paint_banter(painter: &Painter, stage: Rect, line: &str, speaker: Pos2) {
    let text = Lettering::wrapped(painter, line, theme::bold(16.0), palette::INK, 190.0);
    let size = text.size() + vec2(28.0, 20.0);
    let left = (speaker.x - 30.0).max(stage.center().x + 220.0).min(stage.max.x - size.x - 8.0);
    let bubble =
        Rect::from_min_size(pos2(left, (speaker.y - 18.0 - size.y).max(stage.min.y + 92.0)), size);
    let root = pos2(speaker.x.clamp(bubble.min.x + 30.0, bubble.max.x - 30.0), bubble.max.y);
    paint_bubble(painter, &text, bubble, root, vec2(-12.0, 20.0));
}

/// Large, and over the fallen Warrior.
fn paint_mockery(painter: &Painter, stage: Rect, line: &str, speaker: Pos2) {
    let text = Lettering::wrapped(
        painter,
        line,
        theme::bold(22.0),
        palette::INK,
        (speaker.x - stage.min.x - 110.0).clamp(200.0, 380.0),
    );
    let bubble = Align2::RIGHT_CENTER
        .anchor_size(speaker - vec2(44.0, 16.0), text.size() + vec2(44.0, 32.0));
    paint_bubble(painter, &text, bubble, bubble.right_center(), vec2(32.0, 20.0));
}

/// The tail leaves the bubble's edge at `root`.
pub fn paint_bubble(painter: &Painter, text: &Lettering, bubble: Rect, root: Pos2, tail: Vec2) {
    let (inward, across) = (-8.0 * tail.normalized(), 13.0 * tail.normalized().rot90());
    let tail = vec![root + inward + across, root + tail, root + inward - across];
    painter.add(Shape::line(tail.clone(), Stroke::new(2.0 * theme::OUTLINE.width, palette::INK)));
    painter.rect(bubble, 14, palette::CREAM, theme::OUTLINE, StrokeKind::Outside);
    painter.add(Shape::convex_polygon(tail, palette::CREAM, Stroke::new(0.5, palette::CREAM)));
    text.paint(painter, bubble.center(), Align2::CENTER_CENTER);
}
