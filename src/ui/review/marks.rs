//! The marks that the graph, the list and the timeline share. Each differs in shape as well as colour.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Stroke};
use egui_phosphor::fill as icon;

use crate::{analysis::review::Grade, shell::palette, ui::theme};

pub fn look(grade: Grade) -> (&'static str, Color32) {
    match grade {
        Grade::Sharp => (icon::STAR, palette::GOLD),
        Grade::Best => (icon::CHECK_CIRCLE, palette::LEAF_LIGHT),
        Grade::Close => (icon::MINUS_CIRCLE, palette::MIST),
        Grade::Slip => (icon::WARNING, palette::GOLD_LIGHT),
        Grade::Mistake => (icon::X_CIRCLE, palette::RED.light),
    }
}

pub fn paint_grade(painter: &Painter, at: Pos2, grade: Grade) {
    let (icon, colour) = look(grade);
    painter.circle_filled(at, 9.0, palette::INK);
    painter.text(at, Align2::CENTER_CENTER, icon, theme::icons(20.0), colour);
}

/// A turning point.
pub fn paint_number(painter: &Painter, at: Pos2, number: usize) {
    painter.circle(at, 10.0, palette::CREAM, Stroke::new(2.0, palette::INK));
    painter.text(at, Align2::CENTER_CENTER, number, theme::bold(14.0), palette::INK);
}
