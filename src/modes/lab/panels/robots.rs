//! The dialog that opens a robot, or starts one from a template.

use std::sync::LazyLock;

use bevy::prelude::{Local, MessageWriter, ResMut};

use crate::{
    app::{Library, Overlay},
    content::{TEMPLATES, counted},
    modes::lab::state::Lab,
    platform::IN_BROWSER,
    rules::{FighterId, Stats},
    screens::{Browse, PROGRAMS, open_button},
    scripting::{self, Script},
    stage::art::Mood,
    store::robots,
    widgets::prelude::*,
};

pub const ROBOTS: Overlay = Overlay("My robots");

struct Listing<'a> {
    name: &'a str,
    about: String,
    colour: Color32,
    /// `None` for a script that does not work.
    stats: Option<Stats>,
}

pub fn show(
    mut dialog: Dialog,
    mut library: ResMut<Library>,
    mut lab: ResMut<Lab>,
    mut browse: MessageWriter<Browse>,
    mut doomed: Local<Option<String>>,
) {
    doomed.take_if(|_| !dialog.is_open(ROBOTS));
    dialog.show(ROBOTS, vec2(1070.0, 480.0), |ui, overlays| {
        let closed = dialog_heading(ui, "My robots", |row| {
            row.grow(1.0);
            let programs = Button::new("Python, Java").named("Write in Python or Java");
            if !IN_BROWSER && programs.show(&mut row.fit()) {
                overlays.pop();
                overlays.push(PROGRAMS);
            }
            open_button(&mut row.fit(), Browse::Scripts, &mut browse);
        });
        let (opened, mut deleted) = (lab.opened, None);
        column(ui, |column| {
            row(&mut column.grow(1.0), |row| {
                (row.gap, row.align) = (GAP, Align::Min);
                row.grow(1.0).scope(|ui| {
                    subheading(ui, "Yours", "");
                    deleted =
                        well(ui, "robots", |ui| show_files(ui, &library, &mut lab, &mut doomed));
                });
                let ui = &mut row.grow(1.0);
                subheading(ui, "Start a new one", "");
                well(ui, "templates", |ui| show_templates(ui, &mut lab));
            });
            let place = match IN_BROWSER {
                true => "this browser. Share downloads a robot, and Backup all of them.".into(),
                false => robots::folder(&lab.home).display().to_string(),
            };
            Text::remark(format!("Saved in {place}")).show(&mut column.fit());
        });
        let picked = lab.opened != opened;
        deleted.iter().for_each(|file| lab.delete(file, &mut library));
        closed || picked
    });
}

/// Returns the file to delete. `doomed` is the one that the player has been asked about.
fn show_files(
    ui: &mut Ui,
    library: &Library,
    lab: &mut Lab,
    doomed: &mut Option<String>,
) -> Option<String> {
    let mut deleted = None;
    let is_saved = |file: &&String| library.files().iter().any(|(saved, _)| saved == *file);
    let unsaved = library.drafts().filter(|file| !is_saved(file)).map(|file| (file, None));
    let files: Vec<_> =
        unsaved.chain(library.files().iter().map(|(file, script)| (file, Some(script)))).collect();
    if files.is_empty() {
        let words =
            "None yet. Start from a template, save a copy of a lesson, or open a .rhai file.";
        Text::remark(words).show(ui);
    }
    for (file, script) in files {
        let (about, colour) = match script {
            None => ("Not saved yet".to_owned(), palette::GOLD),
            _ if library.drafts().any(|draft| draft == file) => {
                ("Has changes that are not saved".to_owned(), palette::GOLD)
            }
            Some(Err(broken)) => match broken.fault.line {
                Some(line) => (format!("Has an error in line {line}"), palette::RED.light),
                None => ("Does not work".to_owned(), palette::RED.light),
            },
            Some(Ok(script)) => {
                let lines = counted(script.source.lines().count(), "line");
                (format!("{}, in {lines}", script.stats), palette::MIST)
            }
        };
        let stats = script.map_or(Some(Stats::default()), |script| {
            script.as_ref().ok().map(|script| script.stats)
        });
        let listing = Listing { name: scripting::stem(file).unwrap_or(file), about, colour, stats };
        let is_asking = doomed.as_ref() == Some(file);
        row(ui, |row| {
            if show_row(&mut row.grow(1.0), &format!("Open {file}"), &listing) {
                lab.open_robot(file);
            }
            let name = format!("Delete {file}");
            let bin = Button::icon_only(icon::TRASH, &name).asking(is_asking);
            let bin = bin.explained(match IN_BROWSER {
                true => "Delete it for good.",
                false => "Delete it. A copy stays in the folder .deleted, beside the others.",
            });
            if row.fit().scope(|ui| bin.show(ui)).inner {
                deleted = doomed.replace(file.clone()).filter(|_| is_asking);
            }
        });
    }
    doomed.take_if(|_| deleted.is_some());
    deleted
}

fn show_templates(ui: &mut Ui, lab: &mut Lab) {
    static BUILDS: LazyLock<Vec<Option<Stats>>> = LazyLock::new(|| {
        let scripts = TEMPLATES.map(|template| Script::compile(template.name, template.source));
        scripts.into_iter().map(|script| Some(script.ok()?.stats)).collect()
    });
    for (template, &stats) in TEMPLATES.iter().zip(BUILDS.iter()) {
        let (name, about) = (template.name, template.about().to_owned());
        let listing = Listing { name, about, colour: palette::MIST, stats };
        if show_row(ui, &format!("New {}", template.name), &listing) {
            lab.open_new_robot(template.name, template.source);
        }
    }
}

/// Whether it was picked.
fn show_row(ui: &mut Ui, name: &str, listing: &Listing) -> bool {
    let mood = if listing.stats.is_some() { Mood::Calm } else { Mood::Dead };
    let robot = Picture::robot(FighterId::LEFT, listing.stats.unwrap_or_default(), mood);
    let control = list_row(ui, name, |row| {
        robot.show(&mut row.fit(), 56.0);
        let about = Text::remark(&listing.about).colour(listing.colour);
        two_lines(&mut row.grow(1.0), Text::display(listing.name, Size::Large).one_line(), about);
    });
    control.activated
}
