//! A script on the screen, with line numbers and marked lines: to edit, or only to read.

mod highlight;

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, Context, Event, Frame, Galley, Id, Key, Margin, Modifiers, Pos2, Rect,
    ScrollArea, Shape, StrokeKind, TextBuffer, TextEdit, Ui, UiBuilder, pos2,
    text::{CCursor, CCursorRange},
    vec2,
};
use highlight::highlight;

use super::{
    Size, Text,
    fonts::right_to_left,
    note_control, space,
    theme::{self, Face},
};
use crate::app::palette;

const INDENT: &str = "    ";

/// Lines are counted from 1.
pub struct Code<'a> {
    pub id: Id,
    pub size: Size,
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

    /// It fills its room. Seeking also puts the cursor at the end of that line.
    pub fn edit(&self, ui: &mut Ui, source: &mut String) {
        let rect = space(ui, ui.available_height());
        let mut state = TextEdit::load_state(ui.ctx(), self.id).unwrap_or_default();
        if let Some(line) = self.seek {
            let end: usize =
                source.split('\n').take(line as usize).map(|line| line.chars().count() + 1).sum();
            let cursor = CCursor::new(end.saturating_sub(1));
            state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
            state.store(ui.ctx(), self.id);
            ui.memory_mut(|memory| memory.request_focus(self.id));
        } else if let Some(cursor) =
            state.cursor.char_range().filter(|_| ui.memory(|memory| memory.has_focus(self.id)))
        {
            let before: String =
                source.chars().take(cursor.sorted_cursors()[0].index.into()).collect();
            ui.input_mut(|input| {
                indent(&mut input.events, before.rsplit('\n').next().unwrap_or_default())
            });
        }
        self.show(ui, rect, |ui| {
            let mut layouter =
                |ui: &Ui, text: &dyn TextBuffer, width: f32| self.lay_out(ui, text.as_str(), width);
            let output = TextEdit::multiline(source)
                .id(self.id)
                .code_editor()
                .font(Face::Code.at(self.size))
                .frame(Frame::new().inner_margin(Margin::symmetric(4, 0)))
                .desired_width(ui.available_width())
                .min_size(ui.available_size() - vec2(0.0, 12.0))
                .layouter(&mut layouter)
                .show(ui);
            note_control(ui, "Code", &output.response.response);
            (output.galley_pos, output.galley)
        });
        if ui.memory(|memory| memory.has_focus(self.id)) {
            ui.painter().rect_stroke(rect, theme::RADIUS, (2.0, palette::HAZE), StrokeKind::Inside);
        }
    }

    /// Lets Ctrl+Z take back a change that is about to be made from outside.
    pub fn remember(context: &Context, id: Id, source: &str) {
        let mut state = TextEdit::load_state(context, id).unwrap_or_default();
        let mut undoer = state.undoer();
        undoer.add_undo(&(state.cursor.char_range().unwrap_or_default(), source.to_owned()));
        state.set_undoer(undoer);
        state.store(context, id);
    }

    fn lay_out(&self, ui: &Ui, source: &str, width: f32) -> Arc<Galley> {
        let mut job = highlight(source, self.size);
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

/// Has Tab type spaces, Enter keep the indentation of `line`, and a `}` close it. `line` is up to the cursor.
fn indent(events: &mut Vec<Event>, line: &str) {
    let margin = &line[..line.len() - line.trim_start().len()];
    let is_edit = |event: &Event| match event {
        Event::Key { pressed, .. } => *pressed,
        _ => matches!(event, Event::Text(_) | Event::Paste(_) | Event::Cut),
    };
    // After the frame's first edit, the line is no longer known.
    if let Some(first) = events.iter().position(is_edit) {
        match &events[first] {
            Event::Key { key: Key::Enter, modifiers: Modifiers::NONE, .. } => {
                let deeper = if line.trim_end().ends_with('{') { INDENT } else { "" };
                if !(margin.is_empty() && deeper.is_empty()) {
                    events[first] = Event::Text(format!("\n{margin}{deeper}"));
                }
            }
            Event::Text(typed) if typed == "}" && margin == line && margin.ends_with(INDENT) => {
                let backspace = Event::Key {
                    key: Key::Backspace,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                };
                events.splice(first..first, vec![backspace; INDENT.len()]);
            }
            _ => {}
        }
    }
    for event in events {
        if let Event::Key { key: Key::Tab, pressed: true, modifiers: Modifiers::NONE, .. } = event {
            *event = Event::Text(INDENT.to_owned());
        }
    }
}
