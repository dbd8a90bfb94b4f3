//! The chance to win, from the first roll to the last.

use bevy_egui::egui::{CursorIcon, Mesh};

use super::marks::{paint_grade, paint_number};
use crate::{
    analysis::review::Review,
    content::{chance_to_win, percent, points},
    rules::duel::Duel,
    widgets::prelude::*,
};

/// A step's luck as a sum.
pub fn swing(review: &Review, index: usize) -> String {
    let step = &review.steps[index];
    let after = if index + 1 == review.steps.len() {
        percent(step.after)
    } else {
        chance_to_win(step.after)
    };
    format!(
        "From {} to {after}: {} points of luck.",
        chance_to_win(step.before),
        points(step.luck())
    )
}

/// The round that was clicked.
pub fn show(ui: &mut Ui, review: &Review, duel: &Duel) -> Option<u32> {
    let rect = space(ui, 220.0);
    let label = |words: String| Text::plain(words, Size::Tiny).colour(palette::MIST);
    let (painter, steps) = (ui.painter(), &review.steps);
    painter.rect_filled(rect, theme::RADIUS, palette::INK);
    let plot = Rect::from_min_max(rect.min + vec2(52.0, 32.0), rect.max - vec2(20.0, 28.0));
    Text::bold("Your chance to win, round by round", Size::Small).paint(
        painter,
        pos2(plot.min.x, rect.min.y + SMALL_GAP),
        Align2::LEFT_TOP,
    );
    let at = |done: usize, chance: f64| {
        pos2(
            plot.min.x + plot.width() * done as f32 / steps.len() as f32,
            plot.max.y - plot.height() * chance as f32,
        )
    };

    // A choice drops the line straight down, and then the dice move it on.
    let mut line = vec![at(0, review.start)];
    for (index, step) in steps.iter().enumerate() {
        line.extend([at(index, step.before), at(index + 1, step.after)]);
    }
    let mut area = Mesh::default();
    for (index, point) in (0..).zip(&line) {
        for corner in [*point, pos2(point.x, plot.max.y)] {
            area.colored_vertex(corner, theme::heat(palette::BLUE, 0.75));
        }
        if index > 0 {
            area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.add(area);
    for chance in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let y = at(0, chance).y;
        painter.hline(
            plot.x_range(),
            y,
            Stroke::new(1.0, if chance == 0.5 { palette::HAZE } else { palette::DUSK }),
        );
        label(percent(chance)).paint(
            painter,
            pos2(plot.min.x - SMALL_GAP, y),
            Align2::RIGHT_CENTER,
        );
    }
    let (mut done, rounds) = (0, steps.last().map_or(1, |step| step.round));
    let every = (34.0 * rounds as f32 / plot.width()).ceil() as u32;
    for round in steps.chunk_by(|a, b| a.round == b.round) {
        let x = at(done, 0.0).x.midpoint(at(done + round.len(), 0.0).x);
        done += round.len();
        if round[0].round.is_multiple_of(every) {
            label(round[0].round.to_string()).paint(
                painter,
                pos2(x, plot.max.y + SMALL_GAP),
                Align2::CENTER_TOP,
            );
        }
    }
    for (index, ends) in line.array_windows::<2>().enumerate().filter(|(_, [from, to])| from != to)
    {
        painter.line_segment(
            *ends,
            Stroke::new(2.5, if index % 2 == 0 { palette::RED.light } else { palette::BLUE.light }),
        );
    }
    for (index, choice) in review.notable_choices() {
        paint_grade(painter, at(index, steps[index].before), choice.grade);
    }
    for (number, index) in (1..).zip(review.turning_points()) {
        paint_number(painter, at(index + 1, steps[index].after), number);
    }

    // The list beside it is the keyboard's way to the same places.
    let response =
        ui.interact(rect, Id::new("graph"), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
    let Pos2 { x, .. } = response.hover_pos()?;
    let index =
        (((x - plot.min.x) / plot.width() * steps.len() as f32) as usize).min(steps.len() - 1);
    let (step, clicked) = (&steps[index], response.clicked());
    painter.circle_stroke(at(index + 1, step.after), 6.0, Stroke::new(2.5, palette::GOLD));
    response.on_hover_text_at_pointer(format!(
        "Round {}: {}.\n{}\nClick to watch it.",
        step.round,
        step.summary(duel),
        swing(review, index)
    ));
    clicked.then_some(step.round)
}
