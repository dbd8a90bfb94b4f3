//! A thick arrow along the floor.

use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, Ui, vec2};

use super::theme;
use crate::app::palette;

pub fn paint_arrow(ui: &Ui, [from, to]: [Pos2; 2], colour: Color32) {
    if from == to {
        return;
    }
    let neck = to - (to - from).normalized() * 20.0;
    let head = vec![to, neck + vec2(0.0, 13.0), neck - vec2(0.0, 13.0)];
    ui.painter().line_segment([from, neck], Stroke::new(14.0, palette::INK));
    ui.painter().add(Shape::convex_polygon(head, colour, theme::OUTLINE));
    ui.painter().line_segment([from, neck.lerp(to, 0.2)], Stroke::new(8.0, colour));
}
