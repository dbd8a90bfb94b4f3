//! The whole line at a glance: walls, shells, both fighters, and where the player can walk.

use super::{coach::paint_mix, floor::Lit, view::Pointed};
use crate::{
    analysis::advice::Tip,
    content::percent,
    rules::{FighterId, Order, Position},
    screens::one_on_one::Panels,
    widgets::prelude::*,
};

/// `tips` are the coach's.
pub fn show(ui: &mut Ui, panels: &mut Panels, lit: &Lit, tips: &[Tip]) -> Pointed {
    let (strip, view, painter) =
        (space(ui, theme::unless_low(ui, 42.0, 30.0)), &*panels.view, ui.painter());
    let (floor, places, prompt) = (view.field.floor, view.places(), panels.prompt());
    let mut next = floor;
    next.closed += u8::from(view.walls_close());
    let mut pointed = None;
    let wall = |size: Size, colour: Color32| Text::icon(icon::WALL, size).colour(colour);
    for (place, tile) in Position::all().zip(cells(strip, Position::COUNT, 3.0)) {
        let (centre, foot) = (tile.center(), tile.center_bottom());
        if !floor.has(place) {
            painter.rect_filled(tile, 6, palette::INK);
            wall(Size::Large, palette::TWILIGHT).paint_centred(painter, centre);
            continue;
        }
        let walk = prompt.and_then(|who| {
            let metres = place.0 - places[who].0;
            (view.allows(who, Order::Move(metres)) && floor.stop(who, places, metres) == place)
                .then_some((who, Order::Move(metres)))
        });
        let control = walk
            .map(|_| Control::new(ui, tile, &format!("Place {}", place.0), None, true))
            .map(tapped_twice);
        let (shelled, light) = (floor.is_shelled(place), lit.0[place.0 as usize]);
        let fill = match walk {
            _ if shelled => palette::RED.dark,
            Some(_) => palette::TWILIGHT,
            None => palette::DUSK,
        };
        painter.rect_filled(tile, 6, fill);
        if let Some((colour, strength)) = light {
            let gauge = tile.shrink(4.0);
            let span = gauge.min.x..=gauge.min.x + gauge.width() * strength;
            painter.hline(span, gauge.min.y + 2.0, (4.0, colour));
        }
        if let (Some((who, order)), Some(control)) = (walk, &control) {
            let edge = (1.5 + 1.5 * control.attention, view.liveries()[who].light);
            painter.rect_stroke(tile, 6, edge, StrokeKind::Inside);
            control.paint_focus(painter, tile);
            pointed = walk.filter(|_| control.is_attended()).or(pointed);
            if control.activated {
                panels.playback.give(order);
            }
        }

        let size = if tile.width() < 38.0 { Size::Tiny } else { Size::Small };
        if let Some(who) = FighterId::BOTH.into_iter().find(|&who| places[who] == place) {
            let at = centre - vec2(0.0, 2.0);
            paint_token(painter, view.figure(who), who, at, 1.1 * tile.height());
        } else if let Some((palette::GOLD, chance)) = light {
            let chance = Text::bold(percent(chance.into()), size).colour(palette::GOLD_LIGHT);
            chance.paint_centred(painter, centre);
        } else {
            let colour = if walk.is_some() || shelled { palette::CREAM } else { palette::MIST };
            Text::plain(place.0, size).colour(colour).paint_centred(painter, centre);
        }
        if !next.has(place) {
            wall(Size::Tiny, palette::FLAME).paint(painter, foot, Align2::CENTER_BOTTOM);
        }
        if control.is_none() && shelled {
            tooltip(ui, tile, "A shell will land here.");
        } else if control.is_none() && !next.has(place) {
            tooltip(ui, tile, "The wall takes this place at the end of the round.");
        }
    }
    for (place, tile) in Position::all().zip(cells(strip, Position::COUNT, 3.0)) {
        let ends_here = |who: FighterId, tip: Order| {
            view.card_for(who, tip).is_none() && view.walk_end(who, tip) == Some(place)
        };
        paint_mix(painter, tile, tips, |tip| prompt.is_some_and(|who| ends_here(who, tip)));
    }
    pointed
}
