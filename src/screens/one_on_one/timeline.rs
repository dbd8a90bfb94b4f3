//! A replay from end to end, to scrub through: both fighters' hit points, and marks where it turned.

use super::View;
use crate::{
    replay::{Record, Replay},
    rules::{FighterId, Rules},
    widgets::prelude::*,
};

const HEAVIEST_BLOWS: usize = 3;

/// A mode's own marks, in place of the heaviest losses.
pub trait Marks {
    /// `at` gives the point over a round.
    fn paint(&self, painter: &Painter, at: &dyn Fn(u32) -> Pos2);

    /// Lines to add to the tooltip of that round.
    fn about(&self, round: u32) -> String;
}

/// Each fighter's share of its hit points after each round, from round 0.
fn shares(replay: &Replay) -> Vec<[f32; 2]> {
    let mut fighters = replay.starting_fighters();
    let after = |round: u32| {
        replay.events_of(round).for_each(|event| event.apply(&mut fighters));
        fighters.map(|fighter| fighter.hit_points.share())
    };
    (0..=replay.rounds.len() as u32).map(after).collect()
}

/// The round to jump to, if one was picked.
pub fn show(ui: &mut Ui, view: &View, marks: Option<&dyn Marks>) -> Option<u32> {
    let (rect, painter) = (space(ui, theme::unless_low(ui, 60.0, 0.0)), ui.painter());
    let (round, last, shares) = (view.round(), view.replay.last_round(), shares(&view.replay));
    painter.rect(rect, theme::RADIUS, palette::INK, (2.0, palette::TWILIGHT), StrokeKind::Inside);
    let is_short = rect.width() < 240.0;
    let [before, after] = if is_short { [54.0, 12.0] } else { [84.0, 20.0] };
    let counter = rect.left_center() + vec2(before / 2.0 - 2.0, 3.0);
    Text::display(round, Size::Heading).paint(painter, counter, Align2::CENTER_BOTTOM);
    Text::remark(format!("of {last}")).paint(painter, counter, Align2::CENTER_TOP);
    let plot = Rect::from_min_max(rect.min + vec2(before, 25.0), rect.max - vec2(after, 8.0));
    // Beside the debugger in the smallest window, there is room only for the count.
    if plot.width() < 40.0 {
        return Slider::over(ui, rect, rect.x_range(), "Timeline", round, last).picked;
    }
    let x = |round: u32| plot.min.x + plot.width() * round as f32 / last as f32;
    for tick in (0..=last).step_by((12.0 * last as f32 / plot.width()).ceil().max(1.0) as usize) {
        painter.vline(x(tick), plot.y_range(), Stroke::new(1.0, palette::DUSK));
    }
    let liveries = view.liveries();
    for who in FighterId::BOTH {
        let point =
            |round: u32| pos2(x(round), plot.max.y - plot.height() * shares[round as usize][who]);
        let line: Vec<Pos2> = (0..=last).map(point).collect();
        let stroke = Stroke::new(2.5, liveries[who].light);
        match who {
            FighterId::LEFT => drop(painter.add(Shape::line(line, stroke))),
            _ => painter.extend(Shape::dashed_line(&line, stroke, 6.0, 4.0)),
        }
    }
    let unit = if view.replay.rules == Rules::Robowar { "Energy" } else { "Hit points" };
    let corner = plot.left_bottom() + vec2(8.0, 2.0);
    (!is_short).then(|| Text::fine(unit).paint(painter, corner, Align2::LEFT_BOTTOM));
    painter.vline(x(round), rect.shrink(4.0).y_range(), Stroke::new(3.0, palette::GOLD));
    let mark = |round: u32| pos2(x(round), rect.min.y + 14.0);
    match marks {
        Some(marks) => marks.paint(painter, &mark),
        None => heaviest_losses(&shares).for_each(|(round, who)| {
            let heart = Text::icon(icon::HEART_BREAK, Size::Large).colour(liveries[who].light);
            heart.paint_on_disc(painter, mark(round), 10.0);
        }),
    }

    let slider = Slider::over(ui, rect, plot.x_range(), "Timeline", round, last);
    let about = slider.pointed.unwrap_or(round);
    let standing = |who: FighterId| {
        let (line, share) = (["solid", "dashed"][who], shares[about as usize][who]);
        format!("{} ({line}) {:.0}%", view.name(who), 100.0 * share)
    };
    slider.control.explain(&format!(
        "After round {about}: {}.{}\nClick or drag to go there. With the focus here, Left and Right step.",
        FighterId::BOTH.map(standing).join(", "),
        marks.map(|marks| marks.about(about)).unwrap_or_default()
    ));
    slider.picked
}

/// Each one's round, and who suffered it.
fn heaviest_losses(shares: &[[f32; 2]]) -> impl Iterator<Item = (u32, FighterId)> {
    let loss = move |&(round, who): &(u32, FighterId)| {
        shares[round as usize - 1][who] - shares[round as usize][who]
    };
    let worse = |round: u32| {
        let both = FighterId::BOTH.map(|who| (round, who));
        both.into_iter().max_by(|a, b| loss(a).total_cmp(&loss(b)))
    };
    let mut losses: Vec<_> = (1..shares.len() as u32).filter_map(worse).collect();
    losses.sort_by(|a, b| loss(b).total_cmp(&loss(a)));
    losses.into_iter().take(HEAVIEST_BLOWS).filter(move |blow| loss(blow) > 0.0)
}
