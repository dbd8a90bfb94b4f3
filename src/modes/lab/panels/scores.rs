//! A test's results: a row for each foe.

use crate::{
    analysis::{Tally, lessons::BATTLES, series::Score},
    content::{percent, points},
    modes::lab::{state::Lab, trial::Match},
    widgets::prelude::*,
};

pub fn score_text(score: &Score) -> String {
    format!("{} ({})", percent(score.share()), score.estimate().range_text())
}

/// The score, and paler around its end, its margin.
pub fn show_bar(ui: &mut Ui, height: f32, score: Option<&Score>, colour: Color32) -> Rect {
    let (bar, painter) = (space(ui, height), ui.painter());
    painter.rect_filled(bar, 4, palette::NIGHT);
    let Some(score) = score else { return bar };
    let up_to = |share: f64| bar.with_max_x(bar.min.x + bar.width() * share as f32);
    let [low, high] = score.estimate().range();
    for (share, strength) in [(high, 0.25), (score.share(), 0.65), (low, 1.0)] {
        if share > 0.0 {
            painter.rect_filled(up_to(share), 4, palette::NIGHT.lerp_to_gamma(colour, strength));
        }
    }
    bar
}

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    let mut watched = None;
    well(ui, "scores", |ui| {
        let Some(trial) = &lab.work.trial else {
            let about = format!(
                "**Run** shows one battle against the foe above, with all that your robot saw and printed.\n\n\
                 **Test** plays up to {BATTLES} battles against three builds of each built-in brain, each of your other robots, and this one's last saved version.\n\n\
                 The dice are the same in every test, so a change in a score is your doing."
            );
            return markdown::show(ui, &about, Size::Small);
        };
        let words = match trial.source == lab.text() {
            true => Text::remark("Your score against each. The eye shows a loss."),
            false => Text::remark("The code has changed since this test.").gold(),
        };
        words.show(ui);
        for (index, entry) in trial.matches.iter().enumerate() {
            let name = format!("Watch a loss to foe {}", index + 1);
            let watch =
                Button::icon_only(icon::EYE, &name).explained("Watch a battle that it did not win");
            row(ui, |row| {
                show_match(&mut row.grow(1.0), entry);
                let has_setback = entry.score().is_some_and(|score| score.worst().is_some());
                if watch.enabled(has_setback).show(&mut row.fixed(44.0)) {
                    watched = Some(index);
                }
            });
        }
    });
    watched.into_iter().for_each(|index| lab.watch_worst(index));
}

fn show_match(ui: &mut Ui, entry: &Match) {
    let (score, foe) = (entry.score(), entry.foe());
    let change = score.zip(entry.before).map(|(score, before)| score.share() - before);
    let change = change.filter(|&change| change != 0.0);
    let (note, is_good) = match (score.map_or(0, |score| score.tally.forfeits[0].count), change) {
        (forfeits @ 1.., _) => (format!("{forfeits} forfeited"), false),
        (_, change) => (change.map(points).unwrap_or_default(), change > Some(0.0)),
    };
    let name = Text::label(format!("{} {}", foe.title(), foe.stats)).colour(palette::TEAL.light);
    let is_stacked = ui.available_width() < 280.0;
    is_stacked.then(|| name.clone().show(ui));
    row(ui, |row| {
        let mut first = row.grow(1.0);
        (!is_stacked).then(|| name.show(&mut first));
        drop(first);
        let colour = if is_good { palette::LEAF_LIGHT } else { palette::RED.light };
        Text::label(note).colour(colour).show(&mut row.fit());
        Text::label(score.map_or("Playing…".to_owned(), score_text)).show(&mut row.fit());
    });
    let is_ahead = score.is_some_and(|score| score.share() >= 0.5);
    show_bar(ui, 11.0, score, if is_ahead { palette::LEAF_LIGHT } else { palette::GOLD });
    if let Some(Tally { left_wins, draws, right_wins, .. }) = score.map(|score| score.tally) {
        let since =
            change.map(|change| format!(" That is {} points on the test before.", points(change)));
        let sum = format!(
            "{left_wins} won, {draws} drawn and {right_wins} lost, a draw counting as half. The true share lies in the brackets 19 times in 20.{}",
            since.unwrap_or_default()
        );
        tooltip(ui, ui.min_rect(), &sum);
    }
}
