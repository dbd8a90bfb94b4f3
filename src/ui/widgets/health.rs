//! A fighter's bar of hit points, and its portrait.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};

use super::{Picture, outlined};
use crate::{
    shell::palette::{self, Livery},
    stage::art::{Look, Mood, Sheet},
    ui::theme,
};

pub struct HealthBar {
    /// What is left, from 0 to 1.
    pub share: f32,
    /// Where the chunk that was lost, or may be, reaches.
    pub chunk: f32,
    pub chunk_colour: Color32,
    pub livery: Livery,
    pub from_the_right: bool,
}

impl HealthBar {
    pub fn label(painter: &Painter, bar: Rect, figures: &str) {
        outlined(
            painter,
            bar.center(),
            Align2::CENTER_CENTER,
            figures,
            theme::display(20.0),
            palette::WHITE,
        );
    }

    pub fn paint(&self, painter: &Painter, bar: Rect) {
        let radius = (bar.height() * 0.27).round();
        let span = |share: f32| match self.from_the_right {
            true => bar.with_min_x(bar.max.x - bar.width() * share),
            false => bar.with_max_x(bar.min.x + bar.width() * share),
        };
        let fill = |rect: Rect, colour: Color32| painter.rect_filled(rect, radius, colour);
        fill(bar, palette::DUSK);
        if self.chunk > self.share {
            fill(span(self.chunk), self.chunk_colour);
        }
        if self.share > 0.0 {
            let left = span(self.share.max(0.03));
            fill(left, self.livery.dark);
            fill(left.with_max_y(left.max.y - 0.3 * bar.height()), self.livery.main);
        }
        painter.rect_stroke(bar, radius, theme::OUTLINE, StrokeKind::Middle);
    }
}

/// A head in a ring. A negative `size` mirrors it.
pub fn paint_portrait(
    painter: &Painter,
    sheet: Sheet,
    livery: Livery,
    is_alive: bool,
    centre: Pos2,
    size: f32,
) {
    let radius = size.abs() / 2.0;
    painter.circle(centre, radius + 1.0, palette::INK, Stroke::NONE);
    painter.circle(centre, radius - 4.0, livery.light, Stroke::new(3.0, livery.main));
    let look = Look { mood: if is_alive { Mood::Calm } else { Mood::Dead }, ..Look::default() };
    Picture::of(painter.ctx(), sheet, "head", &look, size.abs()).paint(
        painter,
        centre - vec2(0.0, 0.1 * radius),
        size,
        0.0,
        palette::WHITE,
    );
}
