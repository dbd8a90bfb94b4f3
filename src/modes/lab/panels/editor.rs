//! The script's name and buttons, its text, and what is wrong with it.

use bevy_egui::egui::{Modifiers, TextBuffer, TextEdit};

use crate::{
    app::Library,
    modes::lab::state::Lab,
    scripting::{Fault, LONGEST_NAME},
    widgets::{code::Code, markdown::Words, prelude::*, theme::Face},
};

#[derive(Default)]
pub struct State {
    pub was_typing: bool,
    /// The text that the player has been asked about throwing away.
    doomed: Option<String>,
    /// The last word on the text, which stands while it is being typed.
    status: Option<Status>,
    seek: Option<u32>,
    was_refused: bool,
}

struct Status {
    icon: &'static str,
    colour: Color32,
    words: String,
    line: Option<u32>,
}

impl Status {
    fn of(lab: &Lab) -> Option<Self> {
        let trouble = |icon: &'static str, opening: &str, fault: &Fault| {
            let place = fault.line.map(|line| format!(" in line {line}")).unwrap_or_default();
            let end = if fault.cause.ends_with('?') { "" } else { "." };
            let words = format!("{opening}{place}: {}{end}", fault.cause);
            Self { icon, colour: palette::RED.light, words, line: fault.line }
        };
        let lent = lab.lesson().and_then(|(_, lesson)| lesson.build);
        Some(match (lab.script()?, lab.forfeit()) {
            (Err(fault), _) => trouble(icon::X_CIRCLE, "Error", fault),
            (_, Some(fault)) => trouble(icon::FLAG, "Forfeit", fault),
            _ if let Some(fault) = lab.warning() => {
                Self { colour: palette::GOLD, ..trouble(icon::WARNING, "Slip", fault) }
            }
            (Ok(script), _) if let Some(lent) = lent.filter(|&lent| lent != script.stats) => {
                let words = format!(
                    "Ready to run. This lesson is fought with the build {lent}, whatever yours says."
                );
                Self { icon: icon::INFO, colour: palette::GOLD, words, line: None }
            }
            (Ok(script), _) => {
                let words = match script.stats.unspent() {
                    0 => "Ready to run.".to_owned(),
                    _ if lent.is_some() => "Ready to run.".to_owned(),
                    unspent => format!("Ready to run, with {unspent} of its ten points unspent."),
                };
                Self { icon: icon::CHECK_CIRCLE, colour: palette::LEAF_LIGHT, words, line: None }
            }
        })
    }
}

pub fn show(ui: &mut Ui, lab: &mut Lab, library: &mut Library, state: &mut State) {
    let id = Id::new(("code", lab.opened));
    row(ui, |row| show_header(row, id, lab, library, state));
    let fresh = Status::of(lab);
    let marks: Vec<(u32, Color32)> =
        fresh.iter().filter_map(|status| Some((status.line?, status.colour))).collect();
    state.status = fresh.or(state.status.take());
    if lab.work.refused && !std::mem::replace(&mut state.was_refused, true) {
        state.seek = marks.first().map(|&(line, _)| line);
    }
    state.was_refused &= lab.work.refused;

    let size = if ui.available_width() < 640.0 { Size::Small } else { Size::Body };
    // A click on the status is acted on a frame later, or it would take the focus away again.
    let (seek, room) = (state.seek.take(), ui.available_rect_before_wrap());
    let status = |ui: &mut Ui| {
        state.status.as_ref().filter(|status| show_status(ui, status, lab.work.refused))?.line
    };
    let (foot, line) = pinned(ui, room, Align2::LEFT_BOTTOM, status);
    state.seek = line;
    ui.allocate_ui(vec2(room.width(), foot.min.y - room.min.y - SMALL_GAP), |ui| {
        Code { id, size, marks: &marks, seek }.edit(ui, &mut lab.document.text)
    });
    state.was_typing = ui.ctx().text_edit_focused();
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
            Code::remember(&context, code, &lab.document.text);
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

/// Whether it was pressed, to go to its line. It is `urgent` once it has stopped a Run or a Test.
fn show_status(ui: &mut Ui, status: &Status, urgent: bool) -> bool {
    let size = if theme::is_low(ui) || status.words.len() > 140 { Size::Small } else { Size::Body };
    let frame = theme::patch(palette::DUSK)
        .stroke((3.0, if urgent { status.colour } else { palette::DUSK }));
    let shown = frame.show(ui, |ui| {
        row(ui, |row| {
            row.gap = GAP;
            Text::icon(status.icon, Size::Title).colour(status.colour).show(&mut row.fit());
            Words::of_message(&status.words).show(&mut row.grow(1.0), size);
        })
    });
    status.line.is_some_and(|_| {
        let control = Control::new(ui, shown.response.rect, "Go to the line", None, true);
        control.paint_focus(ui.painter(), shown.response.rect);
        control.activated
    })
}
