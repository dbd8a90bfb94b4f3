//! The lab's screen: an editor on the left, and on the right the match, the lesson and the scores.

mod editor;
mod lesson;
mod matchup;
mod program;
mod reference;
mod robots;
mod scores;
mod status;

use bevy::prelude::{App, Commands, IntoScheduleConfigs, Local, MessageWriter, ResMut, in_state};
use bevy_egui::egui::Modifiers;

use super::state::{LAB, Lab, Task};
use crate::{
    analysis::lessons,
    app::{ArenaNumbers, Library, Overlays, Screen, Transition},
    platform::IN_BROWSER,
    screens::{PROGRAMS, RULEBOOK, Share},
    stage::Sound,
    widgets::prelude::*,
};

/// What only the panels need to remember.
#[derive(Default)]
struct Memory {
    /// Which of the lab's documents the rest is about.
    opened: Option<u64>,
    shows_reference: bool,
    shows_hint: bool,
    had_passed: bool,
    editor: editor::State,
    footer: status::Footer,
}

pub fn plugin(app: &mut App) {
    add_panels(app, LAB, show_lab);
    add_dialog(app, robots::show.run_if(in_state(LAB)));
}

fn show_lab(
    (mut commands, mut canvas): (Commands, Canvas),
    mut lab: ResMut<Lab>,
    (mut library, mut numbers): (ResMut<Library>, ResMut<ArenaNumbers>),
    mut overlays: ResMut<Overlays>,
    mut transition: ResMut<Transition>,
    mut sounds: MessageWriter<Sound>,
    mut memory: Local<Memory>,
) {
    let Some(mut ui) = canvas.root() else { return };
    if memory.opened != Some(lab.opened) {
        *memory = Memory { opened: Some(lab.opened), ..Memory::default() };
    }
    if !std::mem::replace(&mut memory.had_passed, lab.has_just_passed()) && memory.had_passed {
        sounds.write(Sound::Victory);
    }
    let cover = ui.painter().add(Shape::Noop);
    let (screen, margin) = (ui.max_rect(), theme::margin(&ui));
    let bar = |row: &mut Flex| {
        // Esc first lets go of the text, and egui has done that by now.
        let back = Button::new("Back").key((!memory.editor.was_typing).then_some(Key::Escape));
        if back.show(&mut row.fit()) {
            transition.go(Screen::TITLE);
        }
        show_lessons(&mut row.grow(1.0), &mut lab);
        let mine = Button::new("My robots").icon(icon::ROBOT);
        if mine
            .toggled(lab.lesson().is_none() && lab.program.is_none(), Finish::PARCHMENT)
            .show(&mut row.fit())
        {
            lab.document.keep_draft();
            library.refresh();
            overlays.push(robots::ROBOTS);
        }
        let programs = Button::new("Python, Java").named("Programs").icon(icon::CODE);
        let programs = programs.toggled(lab.program.is_some(), Finish::PARCHMENT);
        // My robots has it too.
        if !IN_BROWSER && row.width() > 1100.0 && programs.show(&mut row.fit()) {
            overlays.push(PROGRAMS);
        }
        let share = Button::icon_only(icon::SHARE_NETWORK, "Share this robot");
        if share.enabled(lab.program.is_none()).show(&mut row.fixed(46.0)) {
            let name = lab.lesson().map_or(lab.document.name(), |(_, lesson)| lesson.title.clone());
            commands.queue(Share::Robot { name, source: lab.document.text.clone() });
        }
        let rulebook = Button::icon_only(icon::BOOK_OPEN, "Rulebook");
        overlays.extend(rulebook.show(&mut row.fixed(46.0)).then_some(RULEBOOK));
    };
    let (top, ()) = pinned(&mut ui, screen.shrink(margin), Align2::LEFT_TOP, |ui| row(ui, bar));
    // The side comes first, since Tab goes no further once it is in the code.
    let mut room = screen.with_min_y(top.max.y);
    let width = (0.41 * room.width()).clamp(300.0, 620.0);
    let stage = side_panel(&mut ui, &mut room, width, false, |ui| {
        show_side(ui, &mut lab, &library, &mut numbers, &mut memory)
    });
    let room = room.shrink(margin).with_max_x(room.max.x);
    pinned(&mut ui, room, Align2::LEFT_TOP, |ui| {
        let Memory { editor, footer, .. } = &mut *memory;
        match !IN_BROWSER && lab.program.is_some() {
            true => program::show(ui, &mut lab, &mut library, footer),
            false => editor::show(ui, &mut lab, &mut library, editor, footer),
        }
    });
    canvas.leave_for_stage(&ui, stage, stage);
    ui.painter().set(cover, matchup::cover_around(stage, screen));
}

fn show_lessons(ui: &mut Ui, lab: &mut Lab) {
    let (width, count) = (ui.available_width(), lessons::all().len() as f32);
    row(ui, |row| {
        row.gap = 3.0;
        Text::display(if width > 660.0 { "  Robot lab" } else { "" }, Size::Title)
            .show(&mut row.grow(1.0));
        (width > 460.0).then(|| Text::bold("Lessons ", Size::Body).quiet().show(&mut row.fit()));
        for (index, lesson) in lessons::all().iter().enumerate() {
            let (number, is_open) =
                ((index + 1).to_string(), lab.lesson().is_some_and(|(open, _)| open == index));
            let (name, side) = (format!("Lesson {number}"), (width / count - 4.0).min(46.0));
            let button = Button::new(&number).named(&name).explained(&lesson.title);
            let ui = &mut row.fixed(side.floor());
            let control = button.toggled(is_open, Finish::PARCHMENT).show_control(ui);
            if control.activated && !is_open {
                lab.open_lesson(lesson);
            }
            if lab.passed.contains(&lesson.id) {
                let corner = control.response.rect.right_top() + vec2(-7.0, 6.0);
                let tick = Text::icon(icon::CHECK_CIRCLE, Size::Large).colour(palette::LEAF_LIGHT);
                tick.paint_on_disc(ui.painter(), corner, 10.0);
            }
        }
    });
}

/// Returns where the stage is, which the reference covers.
fn show_side(
    ui: &mut Ui,
    lab: &mut Lab,
    library: &Library,
    numbers: &mut ArenaNumbers,
    memory: &mut Memory,
) -> Rect {
    let (lesson, tallest) = (lab.lesson(), (0.31 * ui.available_width()).max(88.0));
    let height = (ui.available_height() - 440.0).clamp(88.0, tallest);
    // A Chromebook has no F keys. The longer one first, since egui lets Shift pass.
    let [tests, runs] = [Modifiers::COMMAND | Modifiers::SHIFT, Modifiers::COMMAND]
        .map(|held| pressed_with(ui, held, Key::Enter));
    column(ui, |column| {
        row(&mut column.fit(), |row| {
            let own = Button::new(if lesson.is_some() { "Lesson" } else { "Match" });
            let pages = [(false, own), (true, Button::new("Reference"))];
            tabs(row, &mut memory.shows_reference, Finish::PARCHMENT, pages);
        });
        let mut body = column.grow(1.0);
        let stage = body.max_rect().with_max_y(body.max_rect().min.y + height);
        if memory.shows_reference {
            body.painter().rect_filled(stage.expand(2.0), 0, palette::NIGHT);
            reference::show(&mut body);
        } else {
            matchup::show_stage(&mut body, height, lab, library);
            match lesson {
                Some(lesson) => lesson::show(&mut body, lesson, lab, &mut memory.shows_hint),
                None => {
                    matchup::show_choices(&mut body, lab, library, numbers);
                    scores::show(&mut body, lab);
                }
            }
        }
        drop(body);
        row(&mut column.fit(), |row| {
            let run = Button::new("Run").icon(icon::PLAY).key(Key::F5).large().finish(Finish::GOLD);
            let run = run.explained("F5, or Ctrl+Enter.").enabled(!lab.is_recording());
            if run.show(&mut row.grow(1.0)) || (runs && !lab.is_recording()) {
                lab.work.task = Some(Task::Run);
            }
            let (label, icon) =
                if lesson.is_some() { ("Check", icon::SEAL_CHECK) } else { ("Test", icon::FLASK) };
            let test = Button::new(label).icon(icon).key(Key::F6).large().finish(Finish::TEAL);
            if test.explained("F6, or Ctrl+Shift+Enter.").show(&mut row.grow(1.0)) || tests {
                (lab.work.task, memory.shows_reference) = (Some(Task::Test), false);
            }
        });
        stage
    })
}
