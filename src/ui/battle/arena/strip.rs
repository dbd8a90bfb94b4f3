//! The whole line at a glance: walls, shells, both fighters, and where the player can walk.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{Pointed, cards::paint_star};
use crate::{
    content::percent,
    rules::{FighterId, Order, Position},
    shell::palette,
    stage::{Lit, Playback, Shown},
    ui::{
        theme,
        widgets::{Control, columns, paint_token, tooltip, write},
    },
};

pub const HEIGHT: f32 = 42.0;

/// `hint` is the order that the coach stars.
pub fn show(
    ui: &Ui,
    rect: Rect,
    shown: &Shown,
    lit: &Lit,
    hint: Option<Order>,
    playback: &mut Playback,
) -> Pointed {
    let (painter, floor, places) = (ui.painter(), shown.field.floor, shown.battle().places());
    let mut next = floor;
    next.closed += u8::from(
        shown.verdict.is_none()
            && shown.narrator.arena().terms.walls.close_after(shown.field.round, &floor),
    );
    let (mut pointed, mut starred) = (None, None);
    for (place, tile) in Position::all().zip(columns(rect, [1.0; Position::COUNT], 3.0)) {
        if !floor.has(place) {
            painter.rect_filled(tile, 6, palette::INK);
            painter.text(
                tile.center(),
                Align2::CENTER_CENTER,
                icon::WALL,
                theme::icons(20.0),
                palette::TWILIGHT,
            );
            continue;
        }
        let walk = playback.prompt().and_then(|who| {
            let metres = place.0 - places[who].0;
            (shown.allows(who, Order::Move(metres)) && floor.stop(who, places, metres) == place)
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
                Stroke::new(1.5 + 1.5 * control.attention, shown.livery(who).light),
                StrokeKind::Inside,
            );
            control.paint_focus(painter, tile);
            pointed = walk.filter(|_| control.is_attended()).or(pointed);
            // A move at full speed has a card for its star.
            let has_card = place.distance_to(places[who]) == shown.fighters[who].stats.speed();
            starred = starred.or((hint == Some(order) && !has_card).then_some(tile));
            if control.activated {
                playback.give(order);
            }
        }

        if let Some(who) = FighterId::BOTH.into_iter().find(|&who| places[who] == place) {
            paint_token(painter, shown.sheet(who), who, tile.center() - vec2(0.0, 2.0), 46.0);
        } else if let Some((palette::GOLD, chance)) = light {
            write(
                painter,
                tile.shrink(2.0),
                Align2::CENTER_CENTER,
                &percent(chance.into()),
                theme::bold(14.0),
                palette::GOLD_LIGHT,
            );
        } else {
            painter.text(
                tile.center(),
                Align2::CENTER_CENTER,
                place.0,
                theme::text(14.0),
                if walk.is_some() || shelled { palette::CREAM } else { palette::MIST },
            );
        }
        if !next.has(place) {
            painter.text(
                tile.center_bottom() - vec2(0.0, 7.0),
                Align2::CENTER_CENTER,
                icon::WALL,
                theme::icons(13.0),
                palette::FLAME,
            );
        }
        if control.is_none() && (shelled || !next.has(place)) {
            let warning = if shelled {
                "A shell will land here."
            } else {
                "The wall takes this place at the end of the round."
            };
            tooltip(ui, tile, warning.into());
        }
    }
    starred.into_iter().for_each(|tile| paint_star(painter, tile, true));
    pointed
}
