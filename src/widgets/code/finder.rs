//! The bar that finds a text in the code.

use std::ops::Range;

use bevy_egui::egui::{Modifiers, TextEdit};

use crate::widgets::{prelude::*, theme::Face};

#[derive(Default)]
pub struct Finder {
    pub is_open: bool,
    wanted: String,
    /// The current match is the first that begins here or later.
    from: usize,
    wants_focus: bool,
}

pub struct Finds {
    pub all: Vec<Range<usize>>,
    pub current: Option<Range<usize>>,
    /// Whether to bring the current one into view.
    pub is_new: bool,
}

impl Finder {
    pub fn open(&mut self, source: &str, selection: Range<usize>) {
        let selected = &source[selection.clone()];
        if !selected.is_empty() && !selected.contains('\n') {
            selected.clone_into(&mut self.wanted);
        }
        (self.is_open, self.wants_focus, self.from) = (true, true, selection.start);
    }

    /// In either letter case.
    fn matches(&self, source: &str) -> Vec<Range<usize>> {
        let (source, wanted) = (source.to_ascii_lowercase(), self.wanted.to_ascii_lowercase());
        let found = source.match_indices(&wanted).take_while(|_| !wanted.is_empty());
        found.map(|(start, _)| start..start + wanted.len()).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, source: &str) -> Finds {
        let id = Id::new("find");
        let had_focus = ui.memory(|memory| memory.had_focus_last_frame(id));
        let by_key = |held: Modifiers, key: Key| had_focus && pressed_with(ui, held, key);
        let (back, on) =
            (by_key(Modifiers::SHIFT, Key::Enter), by_key(Modifiers::NONE, Key::Enter));
        self.is_open = !pressed(ui, Key::Escape);
        let is_opening = std::mem::take(&mut self.wants_focus);
        row(ui, |row| {
            let field = TextEdit::singleline(&mut self.wanted).id(id).hint_text("Find");
            let field = field.font(Face::Code.at(Size::Body)).margin(vec2(10.0, 7.0));
            let mut cell = row.grow(1.0);
            let mut output = field.char_limit(200).desired_width(f32::INFINITY).show(&mut cell);
            let field = output.response.response;
            note_control(&cell, "Find", &field);
            if is_opening {
                field.request_focus();
                let all = bevy_egui::egui::text::CCursorRange::select_all(&output.galley);
                output.state.cursor.set_char_range(Some(all));
                output.state.store(cell.ctx(), id);
            }
            drop(cell);
            type_by_touch(&field, "Find", &mut self.wanted);

            let all = self.matches(source);
            let index = all.iter().position(|found| found.start >= self.from).unwrap_or(0);
            let count = match all.len() {
                0 if self.wanted.is_empty() => String::new(),
                0 => "None".to_owned(),
                count => format!("{} of {count}", index + 1),
            };
            Text::label(count).announced().show(&mut row.fit());
            let mut button =
                |icon: &str, name: &str| Button::icon_only(icon, name).show(&mut row.fixed(44.0));
            let back = button(icon::CARET_LEFT, "Previous match") || back;
            let step = i32::from(button(icon::CARET_RIGHT, "Next match") || on) - i32::from(back);
            self.is_open &= !button(icon::X_CIRCLE, "Close find");
            let current = all.get(cycle(index, step, all.len().max(1))).cloned();
            self.from =
                current.as_ref().filter(|_| step != 0).map_or(self.from, |found| found.start);
            Finds { all, current, is_new: step != 0 || field.changed() || is_opening }
        })
    }
}
