//! The dialog that asks before a program is started, and writes the starter kits.

use std::path::Path;

use bevy::prelude::{App, Message, MessageReader, MessageWriter, Res, ResMut, Resource, Update};
use bevy_egui::egui::TextEdit;

use super::{Browse, Opened, open_button};
use crate::{
    app::{Allowed, Library, Overlay, Overlays},
    platform::IN_BROWSER,
    scripting::Fault,
    store::{self, Home, programs::Language, robots},
    widgets::{markdown::Words, prelude::*, theme::Face},
};

pub const PROGRAMS: Overlay = Overlay("Programs");

const WARNING: &str = "A program is not sandboxed. It can read, change and send your files, so run only one that you wrote or trust. It starts again each time that its file is saved, until you stop it or quit.";

/// Written when a program that was asked for has started, with its command.
#[derive(Message)]
pub struct ProgramChosen(pub String);

#[derive(Resource, Default)]
struct Form {
    command: String,
    /// The command that the player is waiting for.
    awaited: Option<String>,
    remark: String,
}

pub fn plugin(app: &mut App) {
    app.add_message::<ProgramChosen>();
    if !IN_BROWSER {
        app.init_resource::<Form>().add_systems(Update, take_opened_file);
        add_dialog(app, show);
    }
}

/// It only fills in the command.
fn take_opened_file(
    mut files: MessageReader<Opened>,
    mut form: ResMut<Form>,
    mut overlays: ResMut<Overlays>,
) {
    if let Some(Opened::Program(path)) = files.read().last() {
        form.suggest(path, String::new());
        overlays.retain(|&overlay| overlay != PROGRAMS);
        overlays.push(PROGRAMS);
    }
}

impl Form {
    fn suggest(&mut self, file: &Path, remark: String) {
        let command = Language::of(file).map(|language| language.command(file)).unwrap_or_default();
        *self = Self { command, awaited: None, remark };
    }
}

fn show(
    mut dialog: Dialog,
    (mut form, mut library, home): (ResMut<Form>, ResMut<Library>, Res<Home>),
    (mut browse, mut chosen): (MessageWriter<Browse>, MessageWriter<ProgramChosen>),
) {
    form.awaited.take_if(|_| !dialog.is_open(PROGRAMS));
    dialog.show(PROGRAMS, vec2(900.0, 480.0), |ui, _| {
        let closed = dialog_heading(ui, "Programs", |row| {
            row.grow(1.0);
            open_button(&mut row.fit(), Browse::Programs, &mut browse);
        });
        column(ui, |column| {
            well(&mut column.grow(1.0), "programs", |ui| {
                show_allowed(ui, &mut form, &mut library);
                show_files(ui, &mut form, &mut library, &home);
            });
            column.fit().scope(|ui| show_question(ui, &mut form, &mut library));
        });
        let works = |command: &mut String| {
            library
                .programs
                .find(command)
                .and_then(Allowed::started)
                .is_some_and(|started| started.script.is_ok())
        };
        chosen.write_batch(form.awaited.take_if(works).map(ProgramChosen)).len() > 0 || closed
    });
}

fn show_allowed(ui: &mut Ui, form: &mut Form, library: &mut Library) {
    let mut stopped = None;
    for one in library.programs.all().iter().rev() {
        let script = one.started().map(|started| &started.script);
        let (title, colour) = match script {
            None => ("Starting…".to_owned(), palette::MIST),
            Some(Ok(script)) => (format!("{}, {}", script.name, script.stats), palette::LEAF_LIGHT),
            Some(Err(_)) => ("It does not work".to_owned(), palette::RED.light),
        };
        row(ui, |row| {
            let command = Text::code(&one.command, Size::Tiny).quiet();
            two_lines(
                &mut row.grow(1.0),
                Text::bold(title, Size::Body).colour(colour).announced(),
                command,
            );
            let works = script.is_some_and(Result::is_ok);
            let (take, stop) = (format!("Use {}", one.command), format!("Stop {}", one.command));
            if works && Button::new("Use").named(&take).finish(Finish::TEAL).show(&mut row.fit()) {
                form.awaited = Some(one.command.clone());
            }
            if Button::new("Stop").named(&stop).show(&mut row.fit()) {
                stopped = Some(one.command.clone());
            }
        });
        if let Some(Err(fault)) = script {
            Words::of_message(&format!("{}.", fault.to_string().trim_end_matches('.')))
                .show(ui, Size::Small);
            show_log(ui, fault);
        }
        ui.separator();
    }
    stopped.iter().for_each(|command| library.programs.forget(command));
}

/// The end of a program's traceback.
pub fn show_log(ui: &mut Ui, fault: &Fault) {
    let lines = fault.log.iter().skip(fault.log.len().saturating_sub(theme::unless_low(ui, 8, 3)));
    if !fault.log.is_empty() {
        let text = lines.map(String::as_str).collect::<Vec<_>>().join("\n");
        Text::code(text, Size::Tiny).quiet().show(ui);
    }
}

fn show_files(ui: &mut Ui, form: &mut Form, library: &mut Library, home: &Home) {
    let about = "Write a robot in Python, Java or any other language, in your own editor. It can take the lessons, and fight wherever a script can.";
    Text::plain(about, Size::Body).show(ui);
    let Some(folder) = home.data().map(|home| robots::folder(&home)) else { return };
    row(ui, |row| {
        for language in Language::ALL {
            let label = format!("New {} robot", language.name());
            if Button::new(&label)
                .icon(icon::CODE)
                .finish(Finish::PARCHMENT)
                .show(&mut row.grow(1.0))
            {
                match language.write_starter(&folder) {
                    Ok(file) => form.suggest(
                        &file,
                        format!("Wrote {}. Open it in your editor.", file.display()),
                    ),
                    Err(error) => {
                        form.remark = format!("It can't be written: {}.", store::cause(&error))
                    }
                }
                library.refresh();
            }
        }
    });
    (!library.program_files().is_empty())
        .then(|| subheading(ui, "In your robots folder", "Pick one to fill in its command."));
    for file in library.program_files() {
        let name = file.display().to_string();
        let cells =
            |row: &mut Flex| _ = Text::code(&name, Size::Body).one_line().show(&mut row.grow(1.0));
        if list_row(ui, &format!("Pick {name}"), cells).activated {
            form.suggest(&folder.join(file), String::new());
        }
    }
}

fn show_question(ui: &mut Ui, form: &mut Form, library: &mut Library) {
    (!form.remark.is_empty()).then(|| Text::label(&form.remark).announced().show(ui));
    Text::plain(WARNING, theme::unless_low(ui, Size::Small, Size::Tiny)).gold().show(ui);
    row(ui, |row| {
        let field = TextEdit::singleline(&mut form.command)
            .hint_text("A command, such as python3 robot.py");
        let field = field.font(Face::Code.at(Size::Small)).margin(vec2(GAP, 12.0)).char_limit(2000);
        let mut cell = row.grow(1.0);
        let field = cell.add(field.desired_width(f32::INFINITY));
        note_control(&cell, "Command", &field);
        drop(cell);
        let command = form.command.trim().trim_start_matches(store::programs::PREFIX);
        // It has no key, so that only a press of this very button is a yes.
        let yes = Button::new("Yes, run it")
            .icon(icon::PLAY)
            .finish(Finish::GOLD)
            .enabled(!command.is_empty());
        if yes.show(&mut row.fit()) {
            library.programs.allow(command);
            (form.awaited, form.remark) = (Some(command.to_owned()), String::new());
        }
    });
}
