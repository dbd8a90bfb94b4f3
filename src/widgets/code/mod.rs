//! A script on the screen, with line numbers and marked lines: to edit, or only to read.

mod brackets;
mod completion;
mod editor;
mod edits;
mod finder;
mod highlight;

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Id, Pos2, Rect, ScrollArea, Shape, Ui, UiBuilder, pos2, vec2,
};
pub use completion::Completion;
#[cfg(test)]
pub use completion::Offer;
pub use editor::Editor;
pub use highlight::Syntax;
use highlight::highlight;

use super::{Size, Text, fonts::right_to_left, space, theme};
use crate::app::palette;

/// Lines are counted from 1.
pub struct Code<'a> {
    pub id: Id,
    pub size: Size,
    pub syntax: Syntax,
    /// A later mark on a line wins.
    pub marks: &'a [(u32, Color32)],
    /// A line to bring into view now.
    pub seek: Option<u32>,
}

impl Code<'_> {
    pub fn read(&self, ui: &mut Ui, height: f32, source: &str) {
        let rect = space(ui, height);
        self.show(ui, rect, |ui| {
            let galley = self.lay_out(ui, source, ui.available_width() - 8.0);
            let (_, place) = ui.allocate_space(galley.size() + vec2(8.0, 0.0));
            ui.painter().galley(place.min + vec2(4.0, 0.0), Arc::clone(&galley), palette::CREAM);
            (place.min, galley)
        });
    }

    fn lay_out(&self, ui: &Ui, source: &str, width: f32) -> Arc<Galley> {
        let mut job = highlight(source, self.syntax, self.size);
        job.wrap.max_width = width;
        right_to_left::editable(ui.painter().layout_job(job))
    }

    /// `text` returns where it put which lines.
    fn show(&self, ui: &mut Ui, rect: Rect, text: impl FnOnce(&mut Ui) -> (Pos2, Arc<Galley>)) {
        ui.painter().rect_filled(rect, theme::RADIUS, palette::INK);
        let inside = rect.shrink2(vec2(4.0, 8.0));
        let painter = ui.painter().with_clip_rect(inside);
        let (gutter, page) =
            inside.split_left_right_at_x(inside.min.x + 2.6 * f32::from(self.size as u8));
        let bands = painter.add(Shape::Noop);
        let mut body = ui.new_child(UiBuilder::new().max_rect(page));
        body.set_clip_rect(page);
        let area = ScrollArea::vertical()
            .id_salt(self.id)
            .auto_shrink(false)
            .animated(false)
            .min_scrolled_height(0.0);
        let scrolled = area.show(&mut body, |ui| {
            super::scrolling::note_scrolling(ui);
            let (corner, galley) = text(ui);
            let sought = rows(&galley, corner).find(|&(line, ..)| Some(line) == self.seek);
            if let Some((.., row)) = sought {
                ui.scroll_to_rect(row.expand2(vec2(0.0, 2.0 * row.height())), None::<Align>);
            }
            (corner, galley)
        });
        let (corner, galley) = scrolled.inner;
        let mut shapes = Vec::new();
        for (line, begins_it, row) in rows(&galley, corner) {
            let row = Rect::from_x_y_ranges(inside.x_range(), row.y_range());
            if !row.intersects(inside) {
                continue;
            }
            let mark = self.marks.iter().rfind(|(marked, _)| *marked == line);
            if let Some(&(_, colour)) = mark {
                // The letters stand at the top of their row.
                let band = row.translate(vec2(0.0, -1.0));
                shapes.push(Shape::rect_filled(band, 0, palette::INK.lerp_to_gamma(colour, 0.24)));
                shapes.push(Shape::rect_filled(band.with_max_x(row.min.x + 3.0), 0, colour));
            }
            let number = if begins_it { line.to_string() } else { "…".to_owned() };
            let colour = mark.map_or(palette::HAZE, |_| palette::CREAM);
            let number = Text::code(number, self.size).colour(colour);
            number.paint(&painter, pos2(gutter.max.x - 5.0, row.min.y), Align2::RIGHT_TOP);
        }
        painter.set(bands, shapes);
    }
}

/// Each row's line, whether it is that line's first, and its place. A long line has several.
fn rows(galley: &Galley, corner: Pos2) -> impl Iterator<Item = (u32, bool, Rect)> {
    galley.rows.iter().scan((0, true), move |(line, begins), row| {
        *line += u32::from(*begins);
        let begins_it = std::mem::replace(begins, row.ends_with_newline);
        Some((*line, begins_it, row.rect().translate(corner.to_vec2())))
    })
}
