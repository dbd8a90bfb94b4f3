//! A replay from end to end, to scrub through: both fighters' hit points, and marks where it turned.

use bevy_egui::egui::{Align2, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    analysis::review::{Review, Step},
    replay::Replay,
    rules::{FighterId, Rules},
    shell::palette,
    ui::{
        review, theme,
        widgets::{Slider, cut_left},
    },
};

const HEAVIEST_BLOWS: usize = 3;

/// Each fighter's share of its hit points after each round, from round 0.
fn shares(replay: &Replay) -> Vec<[f32; 2]> {
    let mut fighters = replay.starting_fighters();
    let after = |round: u32| {
        replay.events_of(round).for_each(|event| event.apply(&mut fighters));
        fighters.map(|fighter| fighter.hit_points.share())
    };
    (0..=replay.rounds.len() as u32).map(after).collect()
}

/// The round to jump to, if one was picked. With a `review` its findings are marked, and without
/// one the heaviest losses.
pub fn show(
    ui: &Ui,
    rect: Rect,
    round: u32,
    replay: &Replay,
    review: Option<&Review>,
) -> Option<u32> {
    let (painter, shares, last) = (ui.painter(), shares(replay), replay.rounds.len() as u32);
    painter.rect(
        rect,
        theme::RADIUS,
        palette::INK,
        Stroke::new(2.0, palette::TWILIGHT),
        StrokeKind::Inside,
    );
    let mut plot =
        rect.shrink2(vec2(20.0, 0.0)).with_min_y(rect.min.y + 27.0).with_max_y(rect.max.y - 9.0);
    let counter = cut_left(&mut plot, 44.0, 20.0);
    let middle = pos2(counter.center().x - 4.0, rect.center().y + 3.0);
    painter.text(middle, Align2::CENTER_BOTTOM, round, theme::display(22.0), palette::CREAM);
    painter.text(
        middle,
        Align2::CENTER_TOP,
        format!("of {last}"),
        theme::text(14.0),
        palette::MIST,
    );

    // Beside the debugger in the smallest window, there is room only for the count.
    if plot.width() < 40.0 {
        return None;
    }
    let x = |round: u32| plot.min.x + plot.width() * round as f32 / last as f32;
    for tick in (0..=last).step_by((12.0 * last as f32 / plot.width()).ceil().max(1.0) as usize) {
        painter.vline(x(tick), plot.y_range(), Stroke::new(1.0, palette::DUSK));
    }
    let liveries = palette::liveries(replay.rules.bodies());
    for who in FighterId::BOTH {
        let line: Vec<Pos2> = (0..)
            .zip(&shares)
            .map(|(round, share)| pos2(x(round), plot.max.y - plot.height() * share[who]))
            .collect();
        let stroke = Stroke::new(2.5, liveries[who].light);
        match who {
            FighterId::LEFT => drop(painter.add(Shape::line(line, stroke))),
            _ => painter.extend(Shape::dashed_line(&line, stroke, 6.0, 4.0)),
        }
    }
    let unit = if replay.rules == Rules::Robowar { "Energy" } else { "Hit points" };
    painter.text(
        pos2(plot.min.x + 8.0, plot.max.y + 2.0),
        Align2::LEFT_BOTTOM,
        unit,
        theme::text(12.0),
        palette::MIST,
    );
    painter.vline(x(round), rect.shrink(4.0).y_range(), Stroke::new(3.0, palette::GOLD));

    let mark = |round: u32| pos2(x(round), rect.min.y + 15.0);
    let turning: Vec<_> = review
        .iter()
        .flat_map(|review| review.turning_points().into_iter().map(|index| &review.steps[index]))
        .collect();
    if let Some(review) = review {
        for (index, choice) in review.notable_choices() {
            review::paint_grade(
                painter,
                mark(review.steps[index].round) + vec2(0.0, 34.0),
                choice.grade,
            );
        }
        for (index, step) in turning.iter().enumerate() {
            // Side by side, where a round has two.
            let rivals = |steps: &[&Step]| {
                steps.iter().filter(|other| other.round == step.round).count() as f32
            };
            review::paint_number(
                painter,
                mark(step.round)
                    + vec2(10.0 * (rivals(&turning[..index]) - rivals(&turning[index + 1..])), 0.0),
                index + 1,
            );
        }
    } else {
        let loss = |&(round, who): &(u32, FighterId)| {
            shares[round as usize - 1][who] - shares[round as usize][who]
        };
        let mut losses: Vec<_> = (1..=last)
            .filter_map(|round| {
                FighterId::BOTH
                    .map(|who| (round, who))
                    .into_iter()
                    .max_by(|a, b| loss(a).total_cmp(&loss(b)))
            })
            .collect();
        losses.sort_by(|a, b| loss(b).total_cmp(&loss(a)));
        for &(round, who) in losses.iter().take(HEAVIEST_BLOWS).filter(|blow| loss(blow) > 0.0) {
            painter.circle_filled(mark(round), 10.0, palette::INK);
            painter.text(
                mark(round),
                Align2::CENTER_CENTER,
                icon::HEART_BREAK,
                theme::icons(18.0),
                liveries[who].light,
            );
        }
    }

    let slider = Slider::new(ui, rect, "Timeline");
    let picked = slider.picked(plot.x_range(), round, last);
    slider.control.paint_focus(painter, rect);
    let about = slider.pointed(plot.x_range(), last).unwrap_or(round);
    let names = replay.narrator().names;
    let standings = FighterId::BOTH.map(|who| {
        format!(
            "{} ({}) {:.0}%",
            names[who],
            ["solid", "dashed"][who],
            100.0 * shares[about as usize][who]
        )
    });
    let turns = turning.iter().filter(|step| step.round == about);
    let turns: String = turns
        .filter_map(|step| {
            Some(format!("\nA turning point: {}.", step.summary(replay.rules.duel()?)))
        })
        .collect();
    slider.control.explain(format!("After round {about}: {}.{turns}\nClick or drag to go there. With the focus here, Left and Right step.", standings.join(", ")));
    picked
}
