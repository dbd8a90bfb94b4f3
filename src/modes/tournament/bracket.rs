//! The final's bracket and its podium, drawn to be read across a room.

use crate::{
    analysis::tournament::{Bracket, Spot, Tie},
    rules::FighterId,
    stage::art::Mood,
    store::{class::Entrant, contest::Contest},
    widgets::prelude::*,
};

/// Between two rounds, for the lines that join them.
const GUTTER: f32 = 36.0;

fn entrant(contest: &Contest, spot: Spot) -> Option<&Entrant> {
    let Spot::Taken(place) = spot else { return None };
    Some(&contest.class.entrants[contest.results.ranking[place].entrant])
}

pub fn show(ui: &mut Ui, contest: &Contest, bracket: &Bracket) {
    let area = space(ui, ui.available_height());
    let is_played = |tie: &Tie| !bracket.spots(*tie).contains(&Spot::Bye);
    let rounds = [&Tie::QUARTERS[..], &Tie::SEMIS, &[Tie::FINAL]];
    let rounds: Vec<&[Tie]> =
        rounds.into_iter().skip_while(|ties| !ties.iter().any(is_played)).collect();
    let gutter = if theme::is_narrow(ui) { GAP } else { GUTTER };
    let size = vec2(area.width().min(560.0 * rounds.len() as f32), area.height());
    let columns = cells(Rect::from_center_size(area.center(), size), rounds.len(), gutter);
    let height = (area.height() / 4.0 - SMALL_GAP).min(150.0);
    let mut before: Vec<Rect> = Vec::new();
    for (ties, column) in rounds.into_iter().zip(columns) {
        let card = |at: f32| {
            Rect::from_center_size(column.lerp_inside([0.5, at]), vec2(column.width(), height))
        };
        let cards: Vec<Rect> =
            (0..ties.len()).map(|index| card((index as f32 + 0.5) / ties.len() as f32)).collect();
        for (index, from) in before.iter().enumerate() {
            let (from, to) = (from.right_center(), cards[index / 2].left_center());
            let bend = from.x.midpoint(to.x);
            let points = vec![from, pos2(bend, from.y), pos2(bend, to.y), to];
            ui.painter().add(Shape::line(points, Stroke::new(3.0, palette::HAZE)));
        }
        ties.iter().zip(&cards).for_each(|(&tie, &card)| show_tie(ui, card, contest, bracket, tie));
        if ties == [Tie::FINAL] {
            let trophy = Text::icon(icon::TROPHY, theme::unless_low(ui, Size::Banner, Size::Title));
            trophy.gold().paint(
                ui.painter(),
                cards[0].center_top() - vec2(0.0, GAP),
                Align2::CENTER_BOTTOM,
            );
            if is_played(&Tie::THIRD_PLACE) {
                let title = Text::bold(
                    Tie::THIRD_PLACE.name(),
                    theme::unless_low(ui, Size::Large, Size::Tiny),
                );
                title.quiet().paint(ui.painter(), card(0.875).center_top(), Align2::CENTER_BOTTOM);
                show_tie(ui, card(0.875), contest, bracket, Tie::THIRD_PLACE);
            }
        }
        before = cards;
    }
}

fn show_tie(ui: &mut Ui, card: Rect, contest: &Contest, bracket: &Bracket, tie: Tie) {
    let is_next = bracket.next().is_some_and(|(next, _)| next == tie);
    let edge = Stroke::new(3.0, if is_next { palette::GOLD } else { palette::INK });
    ui.painter().rect(card, theme::RADIUS, palette::DUSK, edge, StrokeKind::Inside);
    let (top, bottom) = card.shrink2(vec2(SMALL_GAP, 3.0)).split_top_bottom_at_fraction(0.5);
    let sizes =
        [(440.0, Size::Title), (300.0, Size::Heading), (200.0, Size::Body), (0.0, Size::Tiny)];
    let size = sizes
        .into_iter()
        .find(|&(least, size)| card.width() >= least && top.height() > 1.3 * size as u8 as f32);
    let size = size.map_or(Size::Tiny, |(_, size)| size);
    for ((side, spot), half) in
        FighterId::BOTH.into_iter().zip(bracket.spots(tie)).zip([top, bottom])
    {
        let Some(Entrant { person, robot, .. }) = entrant(contest, spot) else {
            let words = Text::display(if spot == Spot::Bye { "no opponent" } else { "?" }, size);
            words.colour(palette::HAZE).paint_centred(ui.painter(), half.center());
            continue;
        };
        let [has_won, has_lost] = bracket.result(tie).map(|end| end == spot);
        let (colour, mood) = match () {
            _ if has_won => (palette::GOLD, Mood::Happy),
            _ if has_lost => (palette::HAZE, Mood::Dead),
            _ => (palette::CREAM, Mood::Calm),
        };
        pinned(ui, half, Align2::LEFT_CENTER, |ui| {
            row(ui, |row| {
                if card.width() >= 200.0 {
                    Picture::robot(side, robot.stats, mood)
                        .show(&mut row.fit(), half.height() - 4.0);
                }
                Text::display(&person.name, size)
                    .colour(colour)
                    .one_line()
                    .show(&mut row.grow(1.0));
                if is_next || bracket.battles(tie) > 0 {
                    Text::display(bracket.wins(tie)[side], size)
                        .colour(colour)
                        .show(&mut row.fit());
                    row.fixed(0.0);
                }
            })
        });
    }
}

pub fn show_podium(ui: &mut Ui, contest: &Contest, bracket: &Bracket) {
    let area = space(ui, ui.available_height());
    let area = Rect::from_center_size(
        area.center(),
        vec2(area.width().min(1.9 * area.height()), area.height()),
    );
    let steps = [(1, 0.36, palette::MIST), (0, 0.46, palette::GOLD), (2, 0.3, palette::BONE_DARK)];
    let [large, small] =
        theme::unless_low(ui, [Size::Banner, Size::Title], [Size::Heading, Size::Body]);
    for ((place, height, metal), column) in steps.into_iter().zip(cells(area, 3, 0.0)) {
        let Some(Entrant { person, robot, .. }) = entrant(contest, bracket.podium()[place]) else {
            continue;
        };
        let step = column.with_min_y(column.max.y - height * column.height());
        ui.painter().rect(step, theme::RADIUS, metal, theme::OUTLINE, StrokeKind::Inside);
        let size = (0.5 * area.height()).min(0.9 * column.width());
        let (side, facing) =
            if place == 2 { (FighterId::RIGHT, -1.0) } else { (FighterId::LEFT, 1.0) };
        let centre = step.center_top() - vec2(0.0, 0.5 * size - 3.0);
        Picture::robot(side, robot.stats, Mood::Happy).paint(ui.painter(), centre, facing * size);
        pinned(ui, step.shrink(SMALL_GAP), Align2::CENTER_CENTER, |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                Text::display(
                    ["Champion", "2nd", "3rd"][place],
                    if place == 0 { large } else { small },
                )
                .outlined()
                .centred()
                .show(ui);
                Text::display(&person.name, small).dark().centred().at_most(2).announced().show(ui);
            })
        });
    }
}
