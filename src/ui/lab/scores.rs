//! A test's results: a row for each foe.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, RichText, Ui, vec2};
use egui_phosphor::fill as icon;

use crate::{
    analysis::{lessons::BATTLES, series::Score},
    content::{percent, points},
    shell::{
        lab::{Lab, Match},
        palette,
    },
    ui::{
        markdown, theme,
        widgets::{Button, cut_right, rows, show_well, tooltip, write},
    },
};

pub fn score_text(score: &Score) -> String {
    format!("{} ± {:.1}", percent(score.share()), 100.0 * score.margin())
}

/// The score, and paler around its end, its margin.
pub fn paint_bar(painter: &Painter, bar: Rect, score: Option<&Score>, colour: Color32) {
    painter.rect_filled(bar, 4, palette::NIGHT);
    let Some(score) = score else { return };
    let up_to = |share: f64| bar.with_max_x(bar.min.x + bar.width() * share.clamp(0.0, 1.0) as f32);
    for (reach, strength) in [(1.0, 0.25), (0.0, 0.65), (-1.0, 1.0)] {
        let share = score.share() + reach * score.margin();
        if share > 0.0 {
            painter.rect_filled(up_to(share), 4, palette::NIGHT.lerp_to_gamma(colour, strength));
        }
    }
}

pub fn show(ui: &mut Ui, rect: Rect, lab: &mut Lab) {
    let mut watched = None;
    show_well(ui, rect, "scores", |ui| {
        let Some(trial) = &lab.work.trial else {
            let about = format!(
                "**Run** shows one battle against the foe above, with all that your robot saw and printed.\n\n\
                 **Test** plays {BATTLES} battles against each built-in brain, each of your other robots, and this one's last saved version.\n\n\
                 The dice are the same in every test, so a change in a score is your doing."
            );
            return markdown::blocks(&about).iter().for_each(|block| block.show(ui, 15.0));
        };
        let (words, colour) = match trial.source == lab.document.text {
            true => {
                (format!("Your score over {BATTLES} battles. The eye shows a loss."), palette::MIST)
            }
            false => ("The code has changed since this test.".to_owned(), palette::GOLD),
        };
        ui.label(RichText::new(words).font(theme::text(14.0)).color(colour));
        for (index, entry) in trial.matches.iter().enumerate() {
            let (_, row) = ui.allocate_space(vec2(ui.available_width() - 4.0, 37.0));
            if show_row(ui, row, index, entry) {
                watched = Some(index);
            }
        }
    });
    watched.into_iter().for_each(|index| lab.watch_worst(index));
}

/// Whether a loss was asked for.
fn show_row(ui: &Ui, mut row: Rect, index: usize, entry: &Match) -> bool {
    let (painter, name) = (ui.painter(), format!("Watch a loss to foe {}", index + 1));
    let watch = cut_right(&mut row, 46.0, 8.0);
    let [mut text, bar] = rows(row, [22.0, 11.0], 2.0);
    let result = entry.score().map_or("Playing…".to_owned(), score_text);
    write(
        painter,
        cut_right(&mut text, 100.0, 4.0),
        Align2::RIGHT_CENTER,
        &result,
        theme::bold(15.0),
        palette::CREAM,
    );
    if let Some(score) = entry.score() {
        let forfeits = score.tally.forfeits[0].count;
        let change =
            entry.before.map(|before| score.share() - before).filter(|&change| change != 0.0);
        let (note, is_good) = match change {
            _ if forfeits > 0 => (format!("{forfeits} forfeited"), false),
            Some(change) => (points(change), change > 0.0),
            None => (String::new(), true),
        };
        let colour = if is_good { palette::LEAF_LIGHT } else { palette::RED.light };
        let width =
            write(painter, text, Align2::RIGHT_CENTER, &note, theme::bold(14.0), colour).width();
        cut_right(&mut text, width, 6.0);
        let since = change
            .map(|change| format!(" That is {} points on the test before.", points(change)))
            .unwrap_or_default();
        let tally = score.tally;
        tooltip(
            ui,
            row,
            format!(
                "{} won, {} drawn and {} lost, a draw counting as half. The true share is within the ± 19 times in 20.{since}",
                tally.left_wins, tally.draws, tally.right_wins
            ),
        );
    }
    write(
        painter,
        text,
        Align2::LEFT_CENTER,
        &format!("{} {}", entry.foe.title(), entry.foe.stats),
        theme::bold(15.0),
        palette::TEAL.light,
    );
    let is_ahead = entry.score().is_some_and(|score| score.share() >= 0.5);
    paint_bar(
        painter,
        bar,
        entry.score(),
        if is_ahead { palette::LEAF_LIGHT } else { palette::GOLD },
    );
    let has_loss = entry.score().is_some_and(|score| score.worst().is_some());
    Button::icon_only(icon::EYE, &name)
        .explained("Watch a battle that it did not win")
        .enabled(has_loss)
        .show(ui, watch)
}
