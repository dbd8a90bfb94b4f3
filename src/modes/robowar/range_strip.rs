//! The 20 places from the left robot's point of view: what each would cost, and the damage each
//! way from there.

use super::damage;
use crate::{
    content::{cost_sum, energy_text, mean_text},
    rules::{FighterId, Order, Position, robowar},
    screens::one_on_one::{Panels, View},
    widgets::prelude::*,
};

/// Below this width its legend is cut short.
const WITH_LEGEND: f32 = 820.0;

pub fn show(ui: &mut Ui, panels: &mut Panels, piloted: bool) {
    let (view, coach) = (&*panels.view, panels.settings.coach);
    let is_wide = ui.available_width() >= WITH_LEGEND;
    let words = match piloted {
        true if !is_wide => ["Place,\ncost", "Deal", "Take"],
        false if !is_wide => ["Place,\ncost", "Left", "Right"],
        true if view.verdict.is_some() || view.fighters[FighterId::LEFT].stats.speed() == 0 => {
            ["Places", "You deal, avg.", "You take, avg."]
        }
        true => ["Pick a place;\npay its energy", "You deal, avg.", "You take, avg."],
        false => ["Places, and the\nenergy to move", "Left deals, avg.", "Right deals, avg."],
    };
    let heights = theme::unless_low(ui, [46.0, 22.0, 22.0], [36.0, 16.0, 16.0]);
    let (size, width, gap) =
        if is_wide { (Size::Small, 126.0, 3.0) } else { (Size::Tiny, 38.0, 1.0) };
    let mut chosen = None;
    let [tiles, dealt, taken] = std::array::from_fn(|index| {
        ui.spacing_mut().item_spacing.y = if index < 2 { 3.0 } else { SMALL_GAP };
        row(ui, |row| {
            let legend = Text::bold(words[index], size)
                .colour([palette::MIST, palette::RED.light, palette::TEAL.light][index]);
            legend.centred().show(&mut row.fixed(width));
            cells(space(&mut row.grow(1.0), heights[index]), Position::COUNT, gap)
        })
    });
    for ((place, tile), (dealt, taken)) in Position::all().zip(tiles).zip(dealt.zip(taken)) {
        let missiles = |ui: &mut Ui| {
            let names = view.replay.narrator().names;
            distance_from(view, place).inspect(|&distance| {
                damage::show_missiles(ui, &FighterId::BOTH, &names, view.fighters, distance, coach)
            });
        };
        let offered = piloted.then(|| panels.prompt().is_some());
        chosen = show_place(ui, tile, view, place, offered, coach.then_some(&missiles)).or(chosen);
        if let Some(distance) = distance_from(view, place) {
            FighterId::BOTH.into_iter().for_each(|firer| {
                paint_damage(ui.painter(), [dealt, taken][firer], view, distance, firer)
            });
            tooltip_with(ui, dealt.union(taken), missiles);
        }
    }
    chosen.inspect(|&order| panels.playback.give(order));
}

/// The move that was picked. `offered` is `None` unless the battle is being piloted.
fn show_place(
    ui: &Ui,
    tile: Rect,
    view: &View,
    place: Position,
    offered: Option<bool>,
    missiles: Option<&dyn Fn(&mut Ui)>,
) -> Option<Order> {
    let painter = ui.painter();
    let metres = |who: FighterId| place.0 - view.fighters[who].position.0;
    let reaches = |who: FighterId| view.allows(who, Order::Move(metres(who)));
    // A pilot may aim past the foe, who may give way. Otherwise only a robot's own side is marked.
    let own_side = |who: FighterId| metres(who.foe()) * who.forward() < 0;
    let mover = match offered.is_some() {
        _ if view.verdict.is_some() => None,
        true => Some(FighterId::LEFT).filter(|&who| reaches(who)),
        false => FighterId::BOTH.into_iter().find(|&who| reaches(who) && own_side(who)),
    };

    let control = mover
        .and(offered)
        .map(|offered| Control::new(ui, tile, &format!("Place {}", place.0), None, offered))
        .map(tapped_twice);
    let attention = control.as_ref().map_or(0.0, |control| control.attention);
    let livery = mover.map(|who| view.liveries()[who]);
    let fill = livery.map_or(palette::DUSK, |livery| theme::heat(livery, 0.75 + 0.25 * attention));
    let edge = livery.map_or(Stroke::NONE, |livery| (1.5 + 1.5 * attention, livery.light).into());
    painter.rect(tile, 6, fill, edge, StrokeKind::Inside);

    let cost =
        mover.map(|who| energy_text(robowar::move_cost(view.fighters[who].stats, metres(who))));
    let number = Text::plain(place.0, size_for(tile));
    match (FighterId::BOTH.into_iter().find(|&who| metres(who) == 0), cost) {
        (Some(who), _) => {
            let at = tile.center() - vec2(0.0, 4.0);
            paint_token(painter, view.figure(who), who, at, 1.1 * tile.height());
        }
        (_, None) => _ = number.quiet().paint_centred(painter, tile.center()),
        (_, Some(cost)) => {
            let sign = if size_for(tile) == Size::Small { "−" } else { "" };
            number.paint(painter, tile.center(), Align2::CENTER_BOTTOM);
            let cost = Text::bold(format!("{sign}{cost}"), size_for(tile));
            cost.colour(palette::GOLD_LIGHT).paint(painter, tile.center(), Align2::CENTER_TOP);
        }
    }
    let who = mover?;
    let sum = match metres(who) {
        0 => "Holding still is free.".to_owned(),
        metres => cost_sum(view.fighters[who].stats, metres.abs()),
    };
    let Some(control) = control else {
        tooltip(ui, tile, &sum);
        return None;
    };
    control.paint_focus(painter, tile);
    control.describe(&sum);
    control.explain_with(|ui| {
        ui.label(sum);
        // The keyboard cannot reach the rows beneath.
        missiles.filter(|_| control.response.has_focus()).inspect(|show| show(ui));
    });
    control.activated.then_some(Order::Move(metres(who)))
}

fn size_for(cell: Rect) -> Size {
    if cell.width() < 42.0 { Size::Tiny } else { Size::Small }
}

/// To the right robot, from a place at which the left one could stand.
fn distance_from(view: &View, place: Position) -> Option<i32> {
    let foe = view.fighters[FighterId::RIGHT].position;
    (place < foe).then(|| place.distance_to(foe))
}

/// The average that `firer` would deal at that `distance`.
fn paint_damage(painter: &Painter, cell: Rect, view: &View, distance: i32, firer: FighterId) {
    let [stats, target] = [firer, firer.foe()].map(|who| view.fighters[who].stats);
    let mean = robowar::mean_damage(stats, target, distance);
    let strength = (mean as f32 / 20.0).sqrt().min(1.0);
    painter.rect_filled(cell, 5, theme::heat(view.liveries()[firer], strength));
    if distance == view.distance() {
        painter.rect_stroke(cell, 5, Stroke::new(2.0, palette::GOLD), StrokeKind::Inside);
    }
    let exact = Text::bold(mean_text(mean), size_for(cell));
    let fits = exact.size(painter).x <= cell.width();
    let figure = if fits { exact } else { Text::bold(mean.round(), Size::Tiny) };
    if mean > 0.0 { figure } else { figure.quiet() }.paint_centred(painter, cell.center());
}
