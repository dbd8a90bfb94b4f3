//! The script's name and buttons, and its text.

use bevy_egui::egui::{Modifiers, TextBuffer, TextEdit};

use super::{
    reference::COMPLETIONS,
    status::{Above, Footer},
};
use crate::{
    app::Library,
    modes::lab::state::Lab,
    scripting::LONGEST_NAME,
    widgets::{
        code::{Code, Editor, Syntax},
        prelude::*,
        theme::Face,
    },
};

#[derive(Default)]
pub struct State {
    /// Whether Esc is the editor's.
    pub was_typing: bool,
    /// The text that the player has been asked about throwing away.
    doomed: Option<String>,
    editor: Editor,
}

pub fn show(
    ui: &mut Ui,
    lab: &mut Lab,
    library: &mut Library,
    state: &mut State,
    footer: &mut Footer,
) {
    let id = Id::new(("code", lab.opened));
    row(ui, |row| show_header(row, id, lab, library, state));
    let Above { room, size, marks, seek } = footer.show(ui, lab);
    let code = Code { id, size, syntax: Syntax::Rhai, marks: &marks, seek };
    ui.allocate_ui(room, |ui| state.editor.show(ui, &code, &mut lab.document.text, &COMPLETIONS));
    state.was_typing = ui.ctx().text_edit_focused() || state.editor.is_busy();
}

fn show_header(row: &mut Flex, code: Id, lab: &mut Lab, library: &mut Library, state: &mut State) {
    let is_saved = lab.document.saved().is_some()
        && !lab.document.is_edited()
        && lab.name == lab.document.name();
    let mut title = row.grow(1.0);
    let (context, width) = (title.ctx().clone(), title.available_width());
    match lab.lesson() {
        Some((index, lesson)) => {
            let size = if width < 300.0 { Size::Body } else { Size::Heading };
            Text::display(format!("{}. {}", index + 1, lesson.title), size).gold().show(&mut title);
        }
        None => show_name(&mut title, &mut lab.name, is_saved),
    }
    drop(title);

    let is_asking = state.doomed.as_ref() == Some(&lab.document.text);
    let (label, about) = match lab.document.saved() {
        Some(_) => ("Revert", "Go back to the last saved version. Ctrl+Z undoes that."),
        None => ("Start over", "Go back to the starting code. Ctrl+Z undoes that."),
    };
    let revert = Button::new(label).asking(is_asking).named("Undo all changes").explained(about);
    if revert.enabled(lab.document.can_revert()).show(&mut row.fit()) {
        state.doomed = (!is_asking).then(|| lab.document.text.clone());
        if is_asking {
            Editor::remember(&context, code, &lab.document.text);
            lab.document.revert();
        }
    }

    let is_renamed = lab.document.saved().is_some() && lab.name != lab.document.name();
    let (button, about) = match lab.lesson() {
        Some(_) => (
            Button::new("Save a copy"),
            "Keep this as a robot of your own. A lesson's code is always kept without saving.",
        ),
        None if is_renamed => {
            (Button::new("Save a copy"), "Under the new name. The robot with the old one stays.")
        }
        None => (
            Button::new("Save").icon(icon::FLOPPY_DISK),
            "Ctrl+S. A saved robot can be picked in the workshops and the tournament.",
        ),
    };
    let by_key = context.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S))
        && lab.lesson().is_none();
    if button.named("Save").explained(about).enabled(!is_saved).show(&mut row.fit()) || by_key {
        lab.save(library);
    }
}

fn show_name(ui: &mut Ui, name: &mut String, is_saved: bool) {
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        let (name, font) = (text.as_str().to_owned(), Face::Bold.at(Size::Large));
        right_to_left::editable(ui.painter().layout_no_wrap(name, font, palette::GOLD))
    };
    let field = TextEdit::singleline(name)
        .id(Id::new("robot's name"))
        .font(Face::Bold.at(Size::Large))
        .layouter(&mut layouter)
        .char_limit(LONGEST_NAME)
        .margin(vec2(10.0, 7.0))
        .desired_width(f32::INFINITY);
    // With little room, the Save button alone tells whether it is saved.
    let is_roomy = ui.available_width() > 240.0;
    let field = row(ui, |row| {
        let mut cell = row.grow(2.0);
        let field = cell.add(field);
        note_control(&cell, "Name", &field);
        drop(cell);
        let state = if is_saved { Text::remark("Saved") } else { Text::remark("Not saved").gold() };
        is_roomy.then(|| state.show(&mut row.grow(1.0)));
        field
    });
    type_by_touch(&field, "Name your robot", name);
}
