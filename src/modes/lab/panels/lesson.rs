//! A lesson's teaching, goal and hint, and how the script measures up.

use super::scores::{score_text, show_bar};
use crate::{
    analysis::{
        lessons::{self, BATTLES, Lesson},
        series::Score,
    },
    modes::lab::state::Lab,
    widgets::prelude::*,
};

pub fn show(ui: &mut Ui, (index, lesson): (usize, &Lesson), lab: &mut Lab, shows_hint: &mut bool) {
    let size = if ui.available_width() > 440.0 { Size::Body } else { Size::Small };
    let asked = Id::new("hint asked for");
    column(ui, |column| {
        if let Some(lent) = lesson.lent_text() {
            let size = if size == Size::Body { Size::Small } else { Size::Tiny };
            let frame =
                theme::patch(palette::INK).stroke((2.0, palette::GOLD)).inner_margin(SMALL_GAP);
            frame.show(&mut column.fit(), |ui| Text::bold(lent, size).gold().centred().show(ui));
        }
        well(&mut column.grow(1.0), &lesson.id, |ui| {
            let hint =
                if *shows_hint { format!("**Hint:** {}", lesson.hint) } else { String::new() };
            let text = format!("**Goal: {}**\n\n{}\n\n{hint}", lesson.goal, lesson.teaching);
            markdown::show(ui, &text.replace(" m ", "\u{a0}m "), size);
            if ui.data_mut(|data| data.remove_temp::<()>(asked)).is_some() {
                ui.scroll_to_cursor(Some(Align::BOTTOM));
            }
        });
        theme::patch(palette::DUSK).inner_margin(SMALL_GAP).show(&mut column.fit(), |ui| {
            let width = (0.42 * ui.available_width()).min(160.0);
            row(ui, |row| {
                show_score(&mut row.grow(1.0), lesson, lab);
                let ui = &mut row.fixed(width);
                ui.spacing_mut().item_spacing.y = 3.0;
                let hint = Button::new("Hint").icon(icon::LIGHTBULB);
                if hint.toggled(*shows_hint, Finish::PARCHMENT).show(ui) {
                    *shows_hint ^= true;
                    ui.data_mut(|data| data.insert_temp(asked, ()));
                }
                show_next(ui, index, lab);
            })
        });
    });
}

fn latest_score(lab: &Lab) -> Option<Score> {
    lab.work.trial.as_ref()?.matches.first()?.score().copied()
}

fn show_score(ui: &mut Ui, lesson: &Lesson, lab: &Lab) {
    let is_current = lab.work.trial.as_ref().is_some_and(|trial| trial.source == lab.text());
    let (score, has_passed) = (latest_score(lab), lab.has_just_passed());
    let (verdict, colour) = match score {
        None if lab.work.trial.is_some() => ("Checking…".to_owned(), palette::MIST),
        None if lab.passed.contains(&lesson.id) => {
            ("Passed before".to_owned(), palette::LEAF_LIGHT)
        }
        None => ("Not checked yet".to_owned(), palette::MIST),
        Some(score) if !is_current => {
            (format!("Last check: {}", score_text(&score)), palette::MIST)
        }
        Some(score) if has_passed => {
            (format!("Passed! {}", score_text(&score)), palette::LEAF_LIGHT)
        }
        Some(score) => (format!("Not yet: {}", score_text(&score)), palette::GOLD),
    };
    let is_tight = ui.available_width() < 240.0;
    let [large, small] =
        if is_tight { [Size::Small, Size::Tiny] } else { [Size::Large, Size::Small] };
    let verdict = Text::display(verdict, large).colour(colour).announced();
    explain(verdict.show(ui), "Luck aside, the score lies within the brackets.");
    let fill = if has_passed { palette::LEAF_LIGHT } else { palette::GOLD };
    let (bar, needed) = (show_bar(ui, 16.0, score.as_ref(), fill), lesson.mark);
    let at = bar.lerp_inside([f32::from(needed) / 100.0, 0.5]);
    let mark = Rect::from_center_size(at, vec2(3.0, 22.0));
    ui.painter().rect(mark, 1, palette::WHITE, (1.5, palette::INK), StrokeKind::Outside);
    let terms_text = match score.map(|score| (score.tally.left_wins, score.tally.draws)) {
        None => format!("To pass, score {needed}% over {BATTLES} battles."),
        Some((wins, 0)) => format!("It won {wins} of {BATTLES}. To pass: {needed}%."),
        Some((wins, draws)) => {
            format!("Won {wins} and drew {draws}, for half. To pass: {needed}%.")
        }
    };
    Text::plain(terms_text, small).quiet().show(ui);
}

fn show_next(ui: &mut Ui, index: usize, lab: &mut Lab) {
    let (score, lesson, has_passed) =
        (latest_score(lab), &lessons::all()[index], lab.has_just_passed());
    if has_passed || (score.is_none() && lab.passed.contains(&lesson.id)) {
        let next = lessons::all().get(index + 1);
        let label = if next.is_some() { "Next lesson" } else { "Build your own" };
        if Button::new(label).finish(Finish::GOLD).show(ui) {
            match next {
                Some(next) => lab.open_lesson(next),
                None if lab.program.is_some() => lab.leave_lessons(),
                None => lab.open_new_robot("My robot", &lab.document.text.clone()),
            }
        }
    } else {
        let is_drawn = score.is_some_and(|score| score.losses.count == 0);
        let watch = Button::new(if is_drawn { "Watch a draw" } else { "Watch a loss" });
        if watch.enabled(score.is_some()).show(ui) {
            lab.watch_worst(0);
        }
    }
}
