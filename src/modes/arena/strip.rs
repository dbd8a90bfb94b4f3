//! The whole line at a glance: walls, shells, both fighters, and where the player can walk.

use super::{floor::Lit, view::Pointed};
use crate::{
    content::percent,
    rules::{FighterId, Order, Position},
    screens::one_on_one::Panels,
    widgets::prelude::*,
};

/// `hint` is the order that the coach stars.
pub fn show(ui: &mut Ui, panels: &mut Panels, lit: &Lit, hint: Option<Order>) -> Pointed {
    let (strip, view, painter) =
        (space(ui, theme::unless_low(ui, 42.0, 30.0)), &*panels.view, ui.painter());
    let (floor, places, prompt) = (view.field.floor, view.places(), panels.prompt());
    let mut next = floor;
    next.closed += u8::from(view.walls_close());
    let (mut pointed, mut starred) = (None, None);
    for (place, tile) in Position::all().zip(cells(strip, Position::COUNT, 3.0)) {
        if !floor.has(place) {
            painter.rect_filled(tile, 6, palette::INK);
            Text::icon(icon::WALL, Size::Large)
                .colour(palette::TWILIGHT)
                .paint_centred(painter, tile.center());
            continue;
        }
        let walk = prompt.and_then(|who| {
            let metres = place.0 - places[who].0;
            (view.allows(who, Order::Move(metres)) && floor.stop(who, places, metres) == place)
                .then_some((who, Order::Move(metres)))
        });
        let control =
            walk.map(|_| Control::new(ui, tile, &format!("Place {}", place.0), None, true));
        let (shelled, light) = (floor.is_shelled(place), lit.0[place.0 as usize]);
        let fill = match walk {
            _ if shelled => palette::RED.dark,
            Some(_) => palette::TWILIGHT,
            None => palette::DUSK,
        };
        painter.rect_filled(tile, 6, fill);
        if let Some((colour, strength)) = light {
            let gauge = tile.shrink(4.0);
            painter.hline(
                gauge.min.x..=gauge.min.x + gauge.width() * strength,
                gauge.min.y + 2.0,
                Stroke::new(4.0, colour),
            );
        }
        if let (Some((who, order)), Some(control)) = (walk, &control) {
            painter.rect_stroke(
                tile,
                6,
                Stroke::new(1.5 + 1.5 * control.attention, view.liveries()[who].light),
                StrokeKind::Inside,
            );
            control.paint_focus(painter, tile);
            pointed = walk.filter(|_| control.is_attended()).or(pointed);
            // A move at full speed has a card for its star.
            let has_card = place.distance_to(places[who]) == view.fighters[who].stats.speed();
            starred = starred.or((hint == Some(order) && !has_card).then_some(tile));
            if control.activated {
                panels.playback.give(order);
            }
        }

        let size = if tile.width() < 38.0 { Size::Tiny } else { Size::Small };
        if let Some(who) = FighterId::BOTH.into_iter().find(|&who| places[who] == place) {
            paint_token(
                painter,
                view.figure(who),
                who,
                tile.center() - vec2(0.0, 2.0),
                1.1 * tile.height(),
            );
        } else if let Some((palette::GOLD, chance)) = light {
            Text::bold(percent(chance.into()), size)
                .colour(palette::GOLD_LIGHT)
                .paint_centred(painter, tile.center());
        } else {
            let colour = if walk.is_some() || shelled { palette::CREAM } else { palette::MIST };
            Text::plain(place.0, size).colour(colour).paint_centred(painter, tile.center());
        }
        if !next.has(place) {
            Text::icon(icon::WALL, Size::Tiny).colour(palette::FLAME).paint(
                painter,
                tile.center_bottom(),
                Align2::CENTER_BOTTOM,
            );
        }
        if control.is_none() && (shelled || !next.has(place)) {
            let warning = if shelled {
                "A shell will land here."
            } else {
                "The wall takes this place at the end of the round."
            };
            tooltip(ui, tile, warning);
        }
    }
    starred.into_iter().for_each(|tile| paint_star(painter, tile));
    pointed
}
