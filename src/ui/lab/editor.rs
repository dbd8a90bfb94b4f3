//! The script's name and buttons, its text, and what is wrong with it.

use bevy_egui::egui::{
    Align, Align2, Color32, Id, Key, Modifiers, Rect, StrokeKind, TextBuffer, TextEdit, Ui,
    UiBuilder, vec2,
};
use egui_phosphor::fill as icon;

use crate::{
    scripting::{Fault, LONGEST_NAME},
    shell::{Library, lab::Lab, palette},
    ui::{
        code::Code,
        fonts::right_to_left,
        markdown::Words,
        theme,
        widgets::{
            Button, Control, Finish, cut_bottom, cut_left, cut_right, cut_top, note_control, write,
        },
    },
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
            Self {
                icon,
                colour: palette::RED.light,
                words: format!("{opening}{place}: {}{end}", fault.cause),
                line: fault.line,
            }
        };
        let lent = lab.lesson().and_then(|(_, lesson)| lesson.build);
        Some(match (lab.script()?, lab.forfeit()) {
            (Err(fault), _) => trouble(icon::X_CIRCLE, "Error", fault),
            (_, Some(fault)) => trouble(icon::FLAG, "Forfeit", fault),
            _ if let Some(fault) = lab.warning() => {
                Self { colour: palette::GOLD, ..trouble(icon::WARNING, "Slip", fault) }
            }
            (Ok(script), _) if let Some(lent) = lent.filter(|&lent| lent != script.stats) => Self {
                icon: icon::INFO,
                colour: palette::GOLD,
                words: format!(
                    "Ready to run. This lesson is fought with the build {lent}, whatever yours says."
                ),
                line: None,
            },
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

pub fn show(ui: &mut Ui, mut rect: Rect, lab: &mut Lab, library: &mut Library, state: &mut State) {
    let id = Id::new(("code", lab.opened));
    show_header(ui, cut_top(&mut rect, 40.0, 6.0), id, lab, library, state);
    let fresh = Status::of(lab);
    let marks: Vec<(u32, Color32)> =
        fresh.iter().filter_map(|status| Some((status.line?, status.colour))).collect();
    state.status = fresh.or(state.status.take());
    if lab.work.refused && !std::mem::replace(&mut state.was_refused, true) {
        state.seek = marks.first().map(|&(line, _)| line);
    }
    state.was_refused &= lab.work.refused;

    let foot = cut_bottom(&mut rect, 58.0, 8.0);
    let size = if rect.width() < 640.0 { 14.0 } else { 16.0 };

    // A click on the status is acted on a frame later, or it would take the focus away again.
    let seek = state.seek.take();
    if let Some(status) = &state.status
        && show_status(ui, foot, status, lab.work.refused)
    {
        state.seek = status.line;
    }
    Code { id, size, marks: &marks, seek }.edit(ui, rect, &mut lab.document.text);
    state.was_typing = ui.ctx().text_edit_focused();
}

fn show_header(
    ui: &mut Ui,
    mut rect: Rect,
    code: Id,
    lab: &mut Lab,
    library: &mut Library,
    state: &mut State,
) {
    let (save, undo) = (cut_right(&mut rect, 136.0, 6.0), cut_right(&mut rect, 128.0, 10.0));
    let is_saved = lab.document.saved().is_some()
        && !lab.document.is_edited()
        && lab.name == lab.document.name();
    if let Some((index, lesson)) = lab.lesson() {
        let title = format!("{}. {}", index + 1, lesson.title);
        write(
            ui.painter(),
            rect.shrink2(vec2(4.0, 0.0)),
            Align2::LEFT_CENTER,
            &title,
            theme::display(24.0),
            palette::GOLD,
        );
    } else {
        // With little room, the Save button alone tells whether it is saved.
        let width =
            if rect.width() < 240.0 { rect.width() } else { (rect.width() - 84.0).min(300.0) };
        show_name(ui, cut_left(&mut rect, width, 10.0), &mut lab.name);
        let (words, colour) =
            if is_saved { ("Saved", palette::MIST) } else { ("Not saved", palette::GOLD) };
        if rect.width() > 0.0 {
            write(ui.painter(), rect, Align2::LEFT_CENTER, words, theme::bold(15.0), colour);
        }
    }

    let is_asking = state.doomed.as_ref() == Some(&lab.document.text);
    let (label, about) = match lab.document.saved() {
        Some(_) => ("Revert", "Go back to the last saved version. Ctrl+Z undoes that."),
        None => ("Start over", "Go back to the starting code. Ctrl+Z undoes that."),
    };
    if Button::new(label)
        .asking(is_asking)
        .named("Undo all changes")
        .explained(about)
        .enabled(lab.document.can_revert())
        .show(ui, undo)
    {
        state.doomed = (!is_asking).then(|| lab.document.text.clone());
        if is_asking {
            Code::remember(ui, code, &lab.document.text);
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
    let by_key = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S))
        && lab.lesson().is_none();
    if button.named("Save").explained(about).enabled(!is_saved).show(ui, save) || by_key {
        lab.save(library);
    }
}

fn show_name(ui: &mut Ui, rect: Rect, name: &mut String) {
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        let name = text.as_str().to_owned();
        right_to_left::editable(ui.painter().layout_no_wrap(name, theme::bold(19.0), palette::GOLD))
    };
    let field = TextEdit::singleline(name)
        .id(Id::new("robot's name"))
        .font(theme::bold(19.0))
        .layouter(&mut layouter)
        .char_limit(LONGEST_NAME)
        .margin(vec2(10.0, 0.0))
        .vertical_align(Align::Center);
    let response = ui.new_child(UiBuilder::new().max_rect(rect)).add_sized(rect.size(), field);
    note_control(ui, "Name", &response);
}

/// Whether it was pressed, to go to its line. It is `urgent` once it has stopped a Run or a Test.
fn show_status(ui: &Ui, rect: Rect, status: &Status, urgent: bool) -> bool {
    let (painter, mut rest) = (ui.painter(), rect.shrink2(vec2(12.0, 0.0)));
    let control = status.line.map(|_| Control::new(ui, rect, "Go to the line", None, true));
    let fill = Finish::QUIET.lit(control.as_ref().map_or(0.0, |control| control.attention));
    painter.rect(
        rect,
        theme::RADIUS,
        fill,
        if urgent { (3.0, status.colour) } else { (0.0, fill) },
        StrokeKind::Inside,
    );
    painter.text(
        cut_left(&mut rest, 28.0, 10.0).center(),
        Align2::CENTER_CENTER,
        status.icon,
        theme::icons(26.0),
        status.colour,
    );
    let words = |size: f32| Words::of_message(&status.words).wrapped(painter, size, rest.width());
    let fitting = [16.0, 14.0, 12.0]
        .into_iter()
        .map(words)
        .find(|words| words.size().y < rect.height() - 6.0);
    let words = fitting.unwrap_or_else(|| words(10.0));
    painter.galley(rest.left_center() - vec2(0.0, words.size().y / 2.0), words, palette::CREAM);
    control
        .inspect(|control| control.paint_focus(painter, rect))
        .is_some_and(|control| control.activated)
}
