//! The dialog that opens a robot, or starts one from a template.

use std::sync::LazyLock;

use bevy::prelude::{Local, MessageWriter, ResMut};
use bevy_egui::egui::{Align2, Color32, Rect, RichText, Ui, vec2};

use egui_phosphor::fill as icon;

use crate::{
    content::TEMPLATES,
    rules::Stats,
    scripting::{self, Script},
    shell::{Browse, Library, Overlay, lab::Lab, palette},
    stage::art::{Look, Mood, Sheet},
    store::robots,
    ui::{
        dialog::{self, Dialog, titled},
        theme,
        widgets::{
            Button, Control, Finish, Picture, columns, cut_bottom, cut_left, cut_right, rows,
            show_well, write,
        },
    },
};

const ROW: f32 = 64.0;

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
    doomed.take_if(|_| !dialog.is_open(Overlay::Robots));
    dialog.show(Overlay::Robots, vec2(940.0, 480.0), |ui, mut rect, _| {
        let (closed, mut room) = dialog::heading(ui, &mut rect, "My robots");
        dialog::show_open_button(
            ui,
            cut_right(&mut room, 122.0, 0.0),
            Browse::Scripts,
            &mut browse,
        );
        let folder = format!("Saved in {}", robots::folder(&lab.home).display());
        write(
            ui.painter(),
            cut_bottom(&mut rect, 20.0, 8.0),
            Align2::LEFT_CENTER,
            &folder,
            theme::text(14.0),
            palette::MIST,
        );
        let [saved, templates] = columns(rect, [1.0; 2], theme::GAP);
        let opened = lab.opened;
        let saved = titled(ui, saved, "Yours", "");
        let mut deleted = None;
        show_well(ui, saved, "robots", |ui| {
            deleted = show_files(ui, &library, &mut lab, &mut doomed)
        });
        let templates = titled(ui, templates, "Start a new one", "");
        show_well(ui, templates, "templates", |ui| show_templates(ui, &mut lab));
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
        ui.label(RichText::new(words).color(palette::MIST));
    }
    for (file, script) in files {
        let (about, colour) = match script {
            None => ("Not saved yet".to_owned(), palette::GOLD),
            _ if library.drafts().any(|draft| draft == file) => {
                ("Has changes that are not saved".to_owned(), palette::GOLD)
            }
            Some(Err(broken)) => (
                broken.fault.line.map_or("Does not work".to_owned(), |line| {
                    format!("Has an error in line {line}")
                }),
                palette::RED.light,
            ),
            Some(Ok(script)) => (
                format!("{}, in {} lines", script.stats, script.source.lines().count()),
                palette::MIST,
            ),
        };
        let stats = script.map_or(Some(Stats::default()), |script| {
            script.as_ref().ok().map(|script| script.stats)
        });
        let (mut row, is_asking) = (next_row(ui), doomed.as_ref() == Some(file));
        let (bin, name) = (
            cut_right(&mut row, if is_asking { 84.0 } else { 44.0 }, 4.0),
            format!("Delete {file}"),
        );
        if show_row(
            ui,
            row,
            &format!("Open {file}"),
            &Listing { name: scripting::stem(file).unwrap_or(file), about, colour, stats },
        ) {
            lab.open_robot(file);
        }
        if Button::icon_only(icon::TRASH, &name)
            .asking(is_asking)
            .explained("Delete it. A copy stays in the folder .deleted, beside the others.")
            .show(ui, bin.shrink2(vec2(0.0, 11.0)))
        {
            deleted = doomed.replace(file.clone()).filter(|_| is_asking);
        }
    }
    doomed.take_if(|_| deleted.is_some());
    deleted
}

fn next_row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width() - 6.0, ROW)).1
}

fn show_templates(ui: &mut Ui, lab: &mut Lab) {
    static BUILDS: LazyLock<Vec<Option<Stats>>> = LazyLock::new(|| {
        TEMPLATES
            .iter()
            .map(|template| Some(Script::compile(template.name, template.source).ok()?.stats))
            .collect()
    });
    for (template, &stats) in TEMPLATES.iter().zip(BUILDS.iter()) {
        let listing = Listing {
            name: template.name,
            about: template.about().to_owned(),
            colour: palette::MIST,
            stats,
        };
        let row = next_row(ui);
        if show_row(ui, row, &format!("New {}", template.name), &listing) {
            lab.open_new_robot(template.name, template.source);
        }
    }
}

/// Whether it was picked.
fn show_row(ui: &Ui, mut rect: Rect, name: &str, listing: &Listing) -> bool {
    let (painter, control) = (ui.painter(), Control::new(ui, rect, name, None, true));
    if control.response.gained_focus() {
        ui.scroll_to_rect(rect, None);
    }
    if ui.is_rect_visible(rect) {
        painter.rect_filled(rect, 10, Finish::QUIET.lit(control.attention));
        control.paint_focus(painter, rect.shrink(4.0));
        let mood = if listing.stats.is_some() { Mood::Calm } else { Mood::Dead };
        let look = Look { stats: listing.stats.unwrap_or_default(), mood, ..Look::default() };
        let robot = Picture::of(ui.ctx(), Sheet::LeftRobot, "root", &look, ROW);
        robot.paint(
            painter,
            cut_left(&mut rect, ROW + 8.0, 4.0).center(),
            ROW - 6.0,
            0.0,
            palette::WHITE,
        );
        let [title, about] = rows(rect.shrink2(vec2(4.0, 9.0)), [26.0, 20.0], 0.0);
        write(
            painter,
            title,
            Align2::LEFT_CENTER,
            listing.name,
            theme::display(20.0),
            palette::CREAM,
        );
        write(
            painter,
            about,
            Align2::LEFT_CENTER,
            &listing.about,
            theme::text(14.0),
            listing.colour,
        );
    }
    control.activated
}
