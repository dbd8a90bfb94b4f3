//! Before the results: who has entered, and how long is left.

use super::jobs::{Play, WHOLE};
use crate::{
    content::counted,
    platform::Job,
    rules::{FighterId, Stats},
    stage::art::Mood,
    store::class::{Class, Entrant},
    widgets::prelude::*,
};

/// The least room for one.
const ENTRANT: Vec2 = vec2(220.0, 44.0);

/// Who can play, and first of all who cannot.
pub fn show_headcount(ui: &mut Ui, class: &Class) {
    let absent = match class.absent.len() {
        0 => String::new(),
        count => format!(", and {count} cannot"),
    };
    let words = format!("{} can play{absent}", counted(class.entrants.len(), "robot"));
    Text::display(words, Size::Large).gold().announced().show(ui);
    well(ui, "class", |ui| {
        let share = 0.3 * ui.available_width();
        for (person, absence) in &class.absent {
            row(ui, |row| {
                row.align = Align::Min;
                Text::label(&person.name).colour(palette::RED.light).show(&mut row.fixed(share));
                let cause = format!("{}: {absence}", absence.status()).replace('`', "");
                Text::remark(cause).show(&mut row.grow(1.0));
            });
        }
        let columns = (ui.available_width() / ENTRANT.x).max(1.0) as usize;
        for line in class.entrants.chunks(columns) {
            let rect = space(ui, ENTRANT.y);
            if ui.is_rect_visible(rect) {
                for (entrant, cell) in line.iter().zip(cells(rect, columns, SMALL_GAP)) {
                    show_entrant(ui, cell, entrant);
                }
            }
        }
    });
}

fn show_entrant(ui: &mut Ui, cell: Rect, Entrant { person, robot, .. }: &Entrant) {
    pinned(ui, cell, Align2::LEFT_CENTER, |ui| {
        row(ui, |row| {
            Picture::robot(FighterId::LEFT, robot.stats, Mood::Calm)
                .show(&mut row.fit(), ENTRANT.y);
            Text::label(&person.name).one_line().show(&mut row.grow(1.0));
        })
    });
}

/// Whether to cancel.
pub fn show_progress(ui: &mut Ui, job: &Job<Play>) -> bool {
    let note = job.note();
    let (left, slow) = note.split_once('\n').unwrap_or((&note, ""));
    column(ui, |column| {
        show_lineup(&mut column.grow(1.0));
        centred(&mut column.fit(), 720.0, |ui| {
            ui.spacing_mut().item_spacing.y = theme::unless_low(ui, GAP, SMALL_GAP);
            Text::display(if left.is_empty() { "Fighting…" } else { left }, Size::Heading)
                .centred()
                .show(ui);
            progress_bar(ui, "Time that has passed", job.progress() as f32 / WHOLE as f32);
            if !slow.is_empty() {
                let words = format!(
                    "{slow}\nTo hold a slow robot to a limit, cancel, and set a step budget."
                );
                Text::label(words).gold().centred().show(ui);
            }
            centred(ui, 320.0, |ui| Button::new("Cancel").large().show(ui))
        })
    })
}

pub fn show_lineup(ui: &mut Ui) {
    const BUILDS: [[i32; 3]; 5] = [[10, 0, 0], [2, 6, 2], [0, 1, 9], [4, 3, 3], [6, 0, 4]];
    let places = cells(space(ui, ui.available_height()), BUILDS.len(), 0.0);
    for (index, (points, place)) in BUILDS.into_iter().zip(places).enumerate() {
        let (stats, size) = (Stats::new(points).unwrap_or_default(), place.size().min_elem());
        let robot = Picture::robot(FighterId::BOTH[index % 2], stats, Mood::Calm);
        robot.paint(ui.painter(), place.center(), if index < 3 { size } else { -size });
    }
}
