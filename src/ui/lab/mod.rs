//! The robot lab: an editor on the left, and on the right the match, the lesson and the scores.

mod editor;
mod lesson;
mod matchup;
mod reference;
pub mod robots;
mod scores;

use bevy::prelude::{App, IntoScheduleConfigs, Local, MessageWriter, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Key, Rect, Shape, Ui, vec2},
};
use egui_phosphor::fill as icon;

use super::{
    Layer,
    canvas::Canvas,
    theme,
    widgets::{Button, Finish, columns, cut_bottom, cut_left, cut_right, cut_top, write},
};
use crate::{
    analysis::lessons,
    shell::{
        Library, Overlay, Overlays, Screen, Transition,
        lab::{Lab, Request},
        palette,
    },
    stage::Sound,
};

/// What only the panels need to remember.
#[derive(Default)]
struct Panels {
    /// Which of the lab's documents the rest is about.
    opened: Option<u64>,
    shows_reference: bool,
    shows_hint: bool,
    had_passed: bool,
    editor: editor::State,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_lab.in_set(Layer::Screen).run_if(in_state(Screen::Lab)),
    );
}

fn show_lab(
    mut canvas: Canvas,
    mut lab: ResMut<Lab>,
    mut library: ResMut<Library>,
    mut overlays: ResMut<Overlays>,
    mut transition: ResMut<Transition>,
    mut sounds: MessageWriter<Sound>,
    mut panels: Local<Panels>,
) {
    let Some(mut ui) = canvas.root() else { return };
    if panels.opened != Some(lab.opened) {
        *panels = Panels { opened: Some(lab.opened), ..Panels::default() };
    }
    if !std::mem::replace(&mut panels.had_passed, lab.has_just_passed()) && panels.had_passed {
        sounds.write(Sound::Victory);
    }
    let cover = ui.painter().add(Shape::Noop);
    let mut rect = ui.max_rect().shrink(theme::GAP);
    let mut bar = cut_top(&mut rect, 46.0, 10.0);
    let width = (0.4 * rect.width()).clamp(360.0, 600.0);
    let side = cut_right(&mut rect, width, theme::GAP);

    // Esc first lets go of the text, and egui has done that by now.
    let back = Button::new("Back");
    let back = if panels.editor.was_typing { back } else { back.key(Key::Escape) };
    if back.show(&ui, cut_left(&mut bar, 116.0, 16.0)) {
        transition.go(Screen::Title);
    }
    let rules = cut_right(&mut bar, 52.0, 8.0);
    let robots = cut_right(&mut bar, 168.0, 16.0);
    show_lessons(&ui, bar, &mut lab);
    if Button::new("My robots").icon(icon::ROBOT).chosen(lab.lesson().is_none()).show(&ui, robots) {
        lab.document.keep_draft();
        library.refresh();
        overlays.push(Overlay::Robots);
    }
    if Button::icon_only(icon::BOOK_OPEN, "Rulebook").show(&ui, rules) {
        overlays.push(Overlay::Rulebook);
    }

    let stage = show_side(&mut ui, side, &mut lab, &library, &mut panels);
    // Last, since Tab goes no further once it is in the code.
    editor::show(&mut ui, rect, &mut lab, &mut library, &mut panels.editor);
    canvas.leave_for_stage(&ui, stage, stage);
    ui.painter().set(cover, matchup::cover_around(stage, ui.max_rect()));
}

fn show_lessons(ui: &Ui, mut rect: Rect, lab: &mut Lab) {
    let count = lessons::all().len() as f32;
    let pitch = ((rect.width() - 84.0) / count).min(58.0);
    if rect.width() > 760.0 {
        let title = cut_left(&mut rect, 170.0, 20.0);
        write(
            ui.painter(),
            title,
            Align2::LEFT_CENTER,
            "Robot lab",
            theme::display(30.0),
            palette::CREAM,
        );
    }
    rect.min.x = rect.max.x - pitch * count - 84.0;
    write(
        ui.painter(),
        cut_left(&mut rect, 76.0, 10.0),
        Align2::RIGHT_CENTER,
        "Lessons",
        theme::bold(17.0),
        palette::MIST,
    );
    for (index, lesson) in lessons::all().iter().enumerate() {
        let (number, cell) = ((index + 1).to_string(), cut_left(&mut rect, pitch - 4.0, 4.0));
        let name = format!("Lesson {number}");
        let is_open = lab.lesson().is_some_and(|(open, _)| open == index);
        if Button::new(&number).named(&name).chosen(is_open).explained(&lesson.title).show(ui, cell)
            && !is_open
        {
            lab.open_lesson(lesson);
        }
        if lab.passed.contains(&lesson.id) {
            let corner = cell.right_top() + vec2(-7.0, 6.0);
            ui.painter().circle_filled(corner, 11.0, palette::INK);
            ui.painter().text(
                corner,
                Align2::CENTER_CENTER,
                icon::CHECK_CIRCLE,
                theme::icons(21.0),
                palette::LEAF_LIGHT,
            );
        }
    }
}

/// Returns where the stage is, which the reference covers.
fn show_side(
    ui: &mut Ui,
    mut rect: Rect,
    lab: &mut Lab,
    library: &Library,
    panels: &mut Panels,
) -> Rect {
    let lesson = lab.lesson();
    let [run, test] = columns(cut_bottom(&mut rect, 58.0, 8.0), [1.0; 2], 8.0);
    let (tab_row, mut under) = (cut_top(&mut rect, 40.0, 6.0), rect);
    let stage = cut_top(&mut under, (rect.height() - 366.0).clamp(76.0, 0.36 * rect.width()), 8.0);
    matchup::show_stage(ui, stage, lab, library);
    let tabs = [if lesson.is_some() { "Lesson" } else { "Match" }, "Reference"];
    for (index, tab) in columns(tab_row, [1.0; 2], 6.0).into_iter().enumerate() {
        let is_reference = index == 1;
        if Button::new(tabs[index]).chosen(panels.shows_reference == is_reference).show(ui, tab) {
            panels.shows_reference = is_reference;
        }
    }
    match lesson {
        _ if panels.shows_reference => reference::show(ui, rect),
        Some(lesson) => lesson::show(ui, under, lesson, lab, &mut panels.shows_hint),
        None => {
            matchup::show_choices(ui, cut_top(&mut under, 40.0, 8.0), lab, library);
            scores::show(ui, under, lab);
        }
    }
    if Button::new("Run")
        .icon(icon::PLAY)
        .key(Key::F5)
        .finish(Finish::GOLD)
        .enabled(!lab.is_recording())
        .show(ui, run)
    {
        lab.work.request = Some(Request::Run);
    }
    let (label, icon) =
        if lesson.is_some() { ("Check", icon::SEAL_CHECK) } else { ("Test", icon::FLASK) };
    if Button::new(label).icon(icon).key(Key::F6).finish(Finish::TEAL).show(ui, test) {
        (lab.work.request, panels.shows_reference) = (Some(Request::Test), false);
    }
    stage
}
