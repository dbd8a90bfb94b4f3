//! A fighter's bar of hit points, and its portrait.

use bevy_egui::egui::{
    Color32, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use super::{Picture, Size, Text, space, square, theme};
use crate::{
    app::palette::{self, Livery},
    stage::art::{Mood, Sheet},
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
    /// Takes the whole width, with the `figures` written on it.
    pub fn show(&self, ui: &mut Ui, name: &str, figures: &str) -> Response {
        let bar = space(ui, theme::unless_low(ui, 30.0, 24.0));
        self.paint(ui.painter(), bar);
        let text = Text::display(figures, Size::Large).colour(palette::WHITE).outlined();
        text.paint_centred(ui.painter(), bar.center());
        self.publish(ui, bar, name, figures)
    }

    /// Tells screen readers of a bar that has been painted.
    pub fn publish(&self, ui: &Ui, bar: Rect, name: &str, figures: &str) -> Response {
        let response = ui.interact(bar, ui.id().with(name), Sense::hover());
        let info =
            WidgetInfo::labeled(WidgetType::ProgressIndicator, true, format!("{name}: {figures}"));
        let value = Some(f64::from(100.0 * self.share).round());
        response.widget_info(|| WidgetInfo { value, ..info.clone() });
        response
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
pub fn portrait(ui: &mut Ui, sheet: Sheet, livery: Livery, is_alive: bool, size: f32) {
    let (centre, painter, radius) =
        (square(ui, size.abs()).center(), ui.painter(), size.abs() / 2.0);
    painter.circle(centre, radius + 1.0, palette::INK, Stroke::NONE);
    painter.circle(centre, radius - 4.0, livery.light, Stroke::new(3.0, livery.main));
    let mood = if is_alive { Mood::Calm } else { Mood::Dead };
    Picture::head(sheet, mood).paint(painter, centre - vec2(0.0, 0.1 * radius), size);
}
