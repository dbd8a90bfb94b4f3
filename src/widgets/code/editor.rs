//! Code that can be edited: its keys, its find bar and its completions.

use std::ops::Range;

use bevy_egui::egui::{
    Context, Frame, Galley, Margin, Modifiers, TextBuffer, TextEdit,
    text::{CCursor, CCursorRange},
};

use super::{
    Code, brackets,
    completion::{Completion, Offer},
    edits::{LineEdit, keep_margins},
    finder::{Finder, Finds},
};
use crate::widgets::{prelude::*, theme::Face};

/// What lasts from frame to frame.
#[derive(Default)]
pub struct Editor {
    finder: Finder,
    /// Only typing opens one, so that the arrows can pass a dot.
    list: Option<List>,
}

#[derive(Clone, Copy)]
struct List {
    /// Where the typing stopped.
    cursor: usize,
    chosen: usize,
    rect: Rect,
}

/// The two ends of the selection, in bytes. The second has the cursor.
fn selection(context: &Context, id: Id, source: &str) -> [usize; 2] {
    let range = TextEdit::load_state(context, id).and_then(|state| state.cursor.char_range());
    let ends = range.map(|range| [range.secondary, range.primary]).unwrap_or_default();
    ends.map(|end| source.char_indices().nth(end.index.into()).map_or(source.len(), |(at, _)| at))
}

fn cursor_at(source: &str, byte: usize) -> CCursor {
    CCursor::new(source[..byte].chars().count())
}

fn select(context: &Context, id: Id, source: &str, [start, end]: [usize; 2]) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(cursor_at(source, start), cursor_at(source, end))));
    state.store(context, id);
    context.memory_mut(|memory| (!memory.has_focus(id)).then(|| memory.request_focus(id)));
}

impl Editor {
    /// Lets Ctrl+Z take back a change that is about to be made, other than by typing.
    pub fn remember(context: &Context, id: Id, source: &str) {
        let mut state = TextEdit::load_state(context, id).unwrap_or_default();
        let mut undoer = state.undoer();
        undoer.add_undo(&(state.cursor.char_range().unwrap_or_default(), source.to_owned()));
        state.set_undoer(undoer);
        state.store(context, id);
    }

    /// Whether Esc would close something of its own.
    pub fn is_busy(&self) -> bool {
        self.finder.is_open || self.list.is_some()
    }

    /// It fills its room. Seeking also puts the cursor at the end of that line.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        code: &Code,
        source: &mut String,
        completions: &[Completion],
    ) {
        let (context, id) = (ui.ctx().clone(), code.id);
        if let Some(line) = code.seek {
            let end: usize =
                source.split('\n').take(line as usize).map(|line| line.len() + 1).sum();
            select(&context, id, source, [end.saturating_sub(1); 2]);
        }
        if self.list.take_if(|_| pressed(ui, Key::Escape)).is_some() {
            // egui has let go of the text by now.
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let finds = self.find(ui, id, source);
        if ui.memory(|memory| memory.has_focus(id)) {
            self.take_keys(ui, id, source, completions);
        }
        let (rect, mut caret, mut was_typed_in) = (space(ui, ui.available_height()), None, false);
        code.show(ui, rect, |ui| {
            let beneath = ui.painter().add(Shape::Noop);
            let mut layouter =
                |ui: &Ui, text: &dyn TextBuffer, width: f32| code.lay_out(ui, text.as_str(), width);
            let output = TextEdit::multiline(source)
                .id(id)
                .code_editor()
                .font(Face::Code.at(code.size))
                .frame(Frame::new().inner_margin(Margin::symmetric(4, 0)))
                .desired_width(ui.available_width())
                .min_size(ui.available_size() - vec2(0.0, 12.0))
                .layouter(&mut layouter)
                .show(ui);
            let field = &output.response.response;
            note_control(ui, "Code", field);
            let page = Page { source, galley: &output.galley, corner: output.galley_pos };
            let [_, cursor] = selection(&context, id, source);
            let mut shapes =
                if field.has_focus() { page.mark_brackets(cursor) } else { Vec::new() };
            shapes.extend(
                finds
                    .iter()
                    .filter(|_| !field.changed())
                    .flat_map(|finds| page.mark_finds(ui, finds)),
            );
            ui.painter().set(beneath, shapes);
            (caret, was_typed_in) = (Some(page.place(cursor..cursor)), field.changed());
            (output.galley_pos, output.galley)
        });
        if ui.memory(|memory| memory.has_focus(id)) {
            ui.painter().rect_stroke(rect, theme::RADIUS, (2.0, palette::HAZE), StrokeKind::Inside);
        }
        let caret = caret.filter(|&caret| rect.intersects(caret));
        self.offer(ui, id, source, completions, caret, was_typed_in);
    }

    fn find(&mut self, ui: &mut Ui, id: Id, source: &str) -> Option<Finds> {
        if pressed_with(ui, Modifiers::COMMAND, Key::F) {
            let [one, other] = selection(ui.ctx(), id, source);
            self.finder.open(source, one.min(other)..one.max(other));
        }
        let finds = self.finder.is_open.then(|| self.finder.show(ui, source))?;
        if !self.finder.is_open {
            let found = finds.current.as_ref().map(|found| [found.start, found.end]);
            select(ui.ctx(), id, source, found.unwrap_or(selection(ui.ctx(), id, source)));
        }
        Some(finds)
    }

    fn take_keys(&mut self, ui: &Ui, id: Id, source: &mut String, completions: &[Completion]) {
        let mut ends = selection(ui.ctx(), id, source);
        if let Some(list) = self.list.as_mut().filter(|list| [list.cursor; 2] == ends)
            && let Some(offer) = Offer::at(completions, source, list.cursor)
            && let Some(taken) = offer.take_keys(ui, &mut list.chosen)
        {
            return complete(ui.ctx(), id, source, list.cursor, taken.rest(offer.typed));
        }
        let mut edits = Vec::new();
        ui.input_mut(|input| {
            input.events.retain(|event| {
                LineEdit::of(event, ends[0] != ends[1]).map(|edit| edits.push(edit)).is_none()
            });
            let before = &source[..ends[0].min(ends[1])];
            keep_margins(&mut input.events, before.rsplit('\n').next().unwrap_or_default());
        });
        for edit in edits {
            Self::remember(ui.ctx(), id, source);
            edit.apply(source, &mut ends);
            select(ui.ctx(), id, source, ends);
        }
    }

    fn offer(
        &mut self,
        ui: &Ui,
        id: Id,
        source: &mut String,
        completions: &[Completion],
        caret: Option<Rect>,
        was_typed_in: bool,
    ) {
        let [anchor, cursor] = selection(ui.ctx(), id, source);
        let is_pointed_at = |list: &List| {
            ui.input(|input| input.pointer.latest_pos()).is_some_and(|at| list.rect.contains(at))
        };
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let kept = self
            .list
            .take()
            .filter(|list| list.cursor == cursor && (has_focus || is_pointed_at(list)));
        let chosen = if was_typed_in { Some(0) } else { kept.map(|list| list.chosen) };
        if let Some((chosen, caret)) = chosen.zip(caret).filter(|_| anchor == cursor)
            && let Some(offer) = Offer::at(completions, source, cursor)
        {
            match offer.show(ui, caret, chosen) {
                (_, Some(clicked)) => {
                    complete(ui.ctx(), id, source, cursor, clicked.rest(offer.typed))
                }
                (rect, None) => self.list = Some(List { cursor, chosen, rect }),
            }
        }
    }
}

fn complete(
    context: &Context,
    id: Id,
    source: &mut String,
    cursor: usize,
    (rest, back): (String, usize),
) {
    source.insert_str(cursor, &rest);
    select(context, id, source, [cursor + rest.len() - back; 2]);
}

/// The text as it has been laid out.
struct Page<'a> {
    source: &'a str,
    galley: &'a Galley,
    corner: Pos2,
}

impl Page<'_> {
    fn place(&self, bytes: Range<usize>) -> Rect {
        let [start, end] =
            [(bytes.start, true), (bytes.end, false)].map(|(byte, prefer_next_row)| {
                self.galley
                    .pos_from_cursor(CCursor { prefer_next_row, ..cursor_at(self.source, byte) })
            });
        start.union(end).translate(self.corner.to_vec2() - vec2(0.0, 1.0))
    }

    /// One without a partner is red.
    fn mark_brackets(&self, cursor: usize) -> Vec<Shape> {
        let Some((bracket, partner)) = brackets::at(self.source, cursor) else { return Vec::new() };
        let colour = if partner.is_some() { palette::TEAL.main } else { palette::RED.main };
        let mark =
            |at: usize| Shape::rect_filled(self.place(at..at + 1), 2, colour.gamma_multiply(0.55));
        [bracket].into_iter().chain(partner).map(mark).collect()
    }

    fn mark_finds(&self, ui: &Ui, finds: &Finds) -> Vec<Shape> {
        const AROUND: usize = 100;
        let Some(current) =
            finds.current.clone().filter(|found| self.source.get(found.clone()).is_some())
        else {
            return Vec::new();
        };
        let place = self.place(current.clone());
        if finds.is_new {
            ui.scroll_to_rect(place.expand2(vec2(0.0, 2.0 * place.height())), None::<Align>);
        }
        let index = finds.all.partition_point(|found| found.start < current.start);
        let near = finds.all.iter().skip(index.saturating_sub(AROUND)).take(2 * AROUND);
        let near = near.filter(|&found| self.source.get(found.clone()).is_some());
        let marks = near.map(|found| {
            Shape::rect_filled(self.place(found.clone()), 2, palette::GOLD.gamma_multiply(0.25))
        });
        marks
            .chain([Shape::rect_stroke(place, 2, (2.0, palette::GOLD), StrokeKind::Outside)])
            .collect()
    }
}
