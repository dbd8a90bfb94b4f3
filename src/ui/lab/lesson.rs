//! A lesson's teaching, goal and hint, and how the script measures up.

use bevy_egui::egui::{Align, Align2, Rect, StrokeKind, Ui, pos2, vec2};
use egui_phosphor::fill as icon;

use super::scores::{paint_bar, score_text};
use crate::{
    analysis::lessons::{self, BATTLES, Lesson},
    shell::{lab::Lab, palette},
    ui::{
        markdown, theme,
        widgets::{Button, Finish, cut_bottom, cut_right, rows, show_well, tooltip, write},
    },
};

pub fn show(
    ui: &mut Ui,
    mut rect: Rect,
    (index, lesson): (usize, &Lesson),
    lab: &mut Lab,
    shows_hint: &mut bool,
) {
    let mut foot = cut_bottom(&mut rect, 96.0, 6.0);
    ui.painter().rect_filled(foot, theme::RADIUS, palette::DUSK);
    foot = foot.shrink2(vec2(10.0, 7.0));
    let [upper, lower] = rows(cut_right(&mut foot, 150.0, 10.0), [39.0; 2], 4.0);
    let asked = Button::new("Hint").icon(icon::LIGHTBULB).chosen(*shows_hint).show(ui, upper);
    *shows_hint ^= asked;

    show_well(ui, rect, &lesson.id, |ui| {
        let hint = if *shows_hint { format!("**Hint:** {}", lesson.hint) } else { String::new() };
        let text = format!("**Goal: {}**\n\n{}\n\n{hint}", lesson.goal, lesson.teaching);
        markdown::blocks(&text.replace(" m ", "\u{a0}m "))
            .iter()
            .for_each(|block| block.show(ui, if rect.width() > 440.0 { 16.0 } else { 14.0 }));
        if asked {
            ui.scroll_to_cursor(Some(Align::BOTTOM));
        }
    });

    let entry = lab.work.trial.as_ref().and_then(|trial| trial.matches.first());
    let is_current = lab.work.trial.as_ref().is_some_and(|trial| trial.source == lab.document.text);
    let score = entry.and_then(|entry| entry.score()).copied();
    let has_passed = lab.has_just_passed();
    let (verdict, colour) = match score {
        None if entry.is_some() => ("Checking…".to_owned(), palette::MIST),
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
    let (painter, [heading, bar, terms]) = (ui.painter(), rows(foot, [30.0, 20.0, 20.0], 6.0));
    write(painter, heading, Align2::LEFT_CENTER, &verdict, theme::display(21.0), colour);
    paint_bar(
        painter,
        bar,
        score.as_ref(),
        if has_passed { palette::LEAF_LIGHT } else { palette::GOLD },
    );
    let mark = pos2(bar.min.x + bar.width() * f32::from(lesson.mark) / 100.0, bar.center().y);
    painter.rect(
        Rect::from_center_size(mark, vec2(3.0, 26.0)),
        1,
        palette::WHITE,
        (1.5, palette::INK),
        StrokeKind::Outside,
    );
    let terms_text = match score.map(|score| score.tally) {
        None => format!("To pass, score {}% over {BATTLES} battles.", lesson.mark),
        Some(tally) if tally.draws == 0 => {
            format!("It won {} of {BATTLES}. To pass: {}%.", tally.left_wins, lesson.mark)
        }
        Some(tally) => format!(
            "Won {}, and {} draws count half. To pass: {}%.",
            tally.left_wins, tally.draws, lesson.mark
        ),
    };
    tooltip(ui, heading, "The ± is how far luck may have moved the score.".to_owned());
    write(painter, terms, Align2::LEFT_CENTER, &terms_text, theme::text(14.0), palette::MIST);

    if has_passed || (score.is_none() && lab.passed.contains(&lesson.id)) {
        let next = lessons::all().get(index + 1);
        let label = if next.is_some() { "Next lesson" } else { "Build your own" };
        if Button::new(label).finish(Finish::GOLD).show(ui, lower) {
            match next {
                Some(next) => lab.open_lesson(next),
                None => lab.open_new_robot("My robot", &lab.document.text.clone()),
            }
        }
    } else {
        let is_drawn = score.is_some_and(|score| score.losses.count == 0);
        let watch = Button::new(if is_drawn { "Watch a draw" } else { "Watch a loss" });
        if watch.enabled(score.is_some()).show(ui, lower) {
            lab.watch_worst(0);
        }
    }
}
