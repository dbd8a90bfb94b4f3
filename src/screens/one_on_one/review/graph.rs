//! The chance to win, from the first roll to the last.

use bevy_egui::egui::{CursorIcon, Mesh};

use super::marks::{paint_grade, paint_number};
use crate::{analysis::review::Story, content::percent, widgets::prelude::*};

/// A step's swing as a sum.
pub fn swing(story: &Story, index: usize) -> String {
    let (step, is_last) = (&story.steps[index], index + 1 == story.steps.len());
    let after = if is_last { percent(step.after) } else { story.chance_text(step.after) };
    let cause = if story.is_estimate { "luck and guessing" } else { "luck" };
    let before = story.chance_text(story.opening(step));
    let [luck, cost] = [step.luck(), step.cost()].map(|change| story.points_text(change));
    let order =
        (story.is_estimate && step.cost() < 0.0).then(|| format!(", and {cost} for the order"));
    format!("From {before} to {after}: {luck} points of {cause}{}.", order.unwrap_or_default())
}

/// The round that was clicked.
pub fn show(ui: &mut Ui, story: &Story, whose: &str) -> Option<u32> {
    let rect = space(ui, theme::unless_low(ui, 256.0, 220.0));
    let (painter, steps) = (ui.painter(), &story.steps);
    painter.rect_filled(rect, theme::RADIUS, palette::INK);
    let plot = Rect::from_min_max(rect.min + vec2(52.0, 32.0), rect.max - vec2(20.0, 28.0));
    let title = Text::label(format!("{whose} chance to win, round by round"));
    title.paint(painter, pos2(plot.min.x, rect.min.y + SMALL_GAP), Align2::LEFT_TOP);
    let at = |done: usize, chance: f64| {
        plot.lerp_inside([done as f32 / steps.len() as f32, 1.0 - chance as f32])
    };

    // A choice drops the line straight down, and then the dice move it on.
    let mut line = vec![at(0, story.start)];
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
        let (left, colour) =
            (at(0, chance), if chance == 0.5 { palette::HAZE } else { palette::DUSK });
        painter.hline(plot.x_range(), left.y, (1.0, colour));
        Text::fine(percent(chance)).paint(
            painter,
            left - vec2(SMALL_GAP, 0.0),
            Align2::RIGHT_CENTER,
        );
    }
    let (mut done, rounds) = (0, steps.last().map_or(1, |step| step.round));
    let every = (34.0 * rounds as f32 / plot.width()).ceil() as u32;
    for round in steps.chunk_by(|a, b| a.round == b.round) {
        let x = at(done, 0.0).x.midpoint(at(done + round.len(), 0.0).x);
        done += round.len();
        if round[0].round.is_multiple_of(every) {
            let under = pos2(x, plot.max.y + SMALL_GAP);
            Text::fine(round[0].round).paint(painter, under, Align2::CENTER_TOP);
        }
    }
    for (index, ends) in line.array_windows::<2>().enumerate().filter(|(_, [from, to])| from != to)
    {
        painter.line_segment(*ends, (2.5, [palette::RED, palette::BLUE][index % 2].light));
    }
    for (index, choice) in story.notable_choices() {
        paint_grade(painter, at(index, steps[index].before), choice.grade);
    }
    for (number, index) in (1..).zip(story.turning_points()) {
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
    let (round, deed, luck) = (step.round, &step.summary, swing(story, index));
    response
        .on_hover_text_at_pointer(format!("Round {round}: {deed}.\n{luck}\nClick to watch it."));
    clicked.then_some(step.round)
}
