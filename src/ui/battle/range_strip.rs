//! The 20 places from the left robot's point of view: what each would cost, and the damage each
//! way from there.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::{
    content::{cost_sum, energy_text, mean_text},
    rules::{FighterId, Order, Position, robowar},
    shell::palette,
    stage::{Playback, Shown},
    ui::{
        damage, theme,
        widgets::{Control, Lettering, cut_left, paint_token, rows, tooltip, tooltip_with},
    },
};

const ROW_HEIGHTS: [f32; 3] = [46.0, 22.0, 22.0];
const ROW_GAP: f32 = 3.0;
pub const HEIGHT: f32 = ROW_HEIGHTS[0] + ROW_HEIGHTS[1] + ROW_HEIGHTS[2] + 2.0 * ROW_GAP;

pub fn show(
    ui: &Ui,
    mut rect: Rect,
    shown: &Shown,
    piloted: bool,
    coach: bool,
    playback: &mut Playback,
) {
    let legend = cut_left(&mut rect, 120.0, 6.0);
    let words = match piloted {
        true if shown.verdict.is_some() || shown.fighters[FighterId::LEFT].stats.speed() == 0 => {
            ["Places", "You deal, avg.", "You take, avg."]
        }
        true => ["Click a place;\npay its energy", "You deal, avg.", "You take, avg."],
        false => ["Places, and the\nenergy to move", "Left deals, avg.", "Right deals, avg."],
    };
    let labels = words.into_iter().zip([palette::MIST, palette::RED.light, palette::TEAL.light]);
    for ((label, colour), row) in labels.zip(rows(legend, ROW_HEIGHTS, ROW_GAP)) {
        Lettering::fitted(ui.painter(), label, theme::bold(14.0), colour, row.width()).paint(
            ui.painter(),
            row.center(),
            Align2::CENTER_CENTER,
        );
    }

    let width = (rect.width() + ROW_GAP) / Position::COUNT as f32 - ROW_GAP;
    for place in Position::all() {
        let [tile, dealt, taken] = rows(cut_left(&mut rect, width, ROW_GAP), ROW_HEIGHTS, ROW_GAP);
        show_place(ui, tile, shown, place, piloted, coach, playback);
        for (firer, cell) in FighterId::BOTH.into_iter().zip([dealt, taken]) {
            show_damage(ui, cell, shown, place, firer);
        }
        if let Some(distance) = distance_from(shown, place) {
            tooltip_with(ui, dealt.union(taken), |ui| {
                damage::show_missiles(
                    ui,
                    &FighterId::BOTH,
                    &shown.narrator.names,
                    shown.fighters,
                    distance,
                    coach,
                )
            });
        }
    }
}

fn show_place(
    ui: &Ui,
    tile: Rect,
    shown: &Shown,
    place: Position,
    piloted: bool,
    coach: bool,
    playback: &mut Playback,
) {
    let painter = ui.painter();
    let metres = |who: FighterId| place.0 - shown.fighters[who].position.0;
    let reaches = |who: FighterId| shown.allows(who, Order::Move(metres(who)));
    // A pilot may aim past the foe, who may give way. Otherwise only a robot's own side is marked.
    let own_side = |who: FighterId| metres(who.foe()) * who.forward() < 0;
    let mover = match piloted {
        _ if shown.verdict.is_some() => None,
        true => Some(FighterId::LEFT).filter(|&who| reaches(who)),
        false => FighterId::BOTH.into_iter().find(|&who| reaches(who) && own_side(who)),
    };

    let control = mover.filter(|_| piloted).map(|_| {
        Control::new(ui, tile, &format!("Place {}", place.0), None, playback.prompt().is_some())
    });
    let attention = control.as_ref().map_or(0.0, |control| control.attention);
    match mover.map(|who| shown.livery(who)) {
        Some(livery) => painter.rect(
            tile,
            6,
            theme::heat(livery, 0.75 + 0.25 * attention),
            Stroke::new(1.5 + 1.5 * attention, livery.light),
            StrokeKind::Inside,
        ),
        None => painter.rect_filled(tile, 6, palette::DUSK),
    };

    let occupant = FighterId::BOTH.into_iter().find(|&who| metres(who) == 0);
    if let Some(who) = occupant {
        paint_token(painter, shown.sheet(who), who, tile.center() - vec2(0.0, 4.0), 50.0);
    } else {
        let colour = if mover.is_some() { palette::CREAM } else { palette::MIST };
        let y = if mover.is_some() { tile.min.y + 14.0 } else { tile.center().y };
        painter.text(
            pos2(tile.center().x, y),
            Align2::CENTER_CENTER,
            place.0,
            theme::text(14.0),
            colour,
        );
    }
    let Some(who) = mover else { return };
    let stats = shown.fighters[who].stats;
    if occupant.is_none() {
        let cost = format!("−{}", energy_text(robowar::move_cost(stats, metres(who))));
        Lettering::fitted(
            painter,
            &cost,
            theme::bold(14.0),
            palette::GOLD_LIGHT,
            tile.width() - 4.0,
        )
        .paint(painter, tile.center_bottom() - vec2(0.0, 5.0), Align2::CENTER_BOTTOM);
    }
    let sum = if metres(who) == 0 {
        "Holding still is free.".to_owned()
    } else {
        cost_sum(stats, metres(who).abs())
    };
    let Some(control) = control else { return tooltip(ui, tile, sum) };
    control.paint_focus(painter, tile);
    control.explain_with(|ui| {
        ui.label(sum);
        // The keyboard cannot reach the rows beneath.
        distance_from(shown, place).filter(|_| coach && control.response.has_focus()).inspect(
            |&distance| {
                damage::show_missiles(
                    ui,
                    &FighterId::BOTH,
                    &shown.narrator.names,
                    shown.fighters,
                    distance,
                    coach,
                )
            },
        );
    });
    if control.activated {
        playback.give(Order::Move(metres(who)));
    }
}

/// To the right robot, from a place at which the left one could stand.
fn distance_from(shown: &Shown, place: Position) -> Option<i32> {
    let foe = shown.fighters[FighterId::RIGHT].position;
    (place < foe).then(|| place.distance_to(foe))
}

/// The average that `firer` would deal if the left robot stood at `place`.
fn show_damage(ui: &Ui, cell: Rect, shown: &Shown, place: Position, firer: FighterId) {
    let (painter, [left, _]) = (ui.painter(), shown.fighters);
    let Some(distance) = distance_from(shown, place) else { return };
    let [stats, target] = [firer, firer.foe()].map(|who| shown.fighters[who].stats);
    let mean = robowar::mean_damage(stats, target, distance);
    let heat = (mean as f32 / 20.0).sqrt().min(1.0);
    painter.rect_filled(cell, 5, theme::heat(shown.livery(firer), heat));
    if place == left.position {
        painter.rect_stroke(cell, 5, Stroke::new(2.0, palette::GOLD), StrokeKind::Inside);
    }
    let colour = if mean > 0.0 { palette::CREAM } else { palette::MIST };
    Lettering::fitted(painter, &mean_text(mean), theme::bold(13.0), colour, cell.width() - 4.0)
        .paint(painter, cell.center(), Align2::CENTER_CENTER);
}
