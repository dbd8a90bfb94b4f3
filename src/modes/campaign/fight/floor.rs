//! The places between the walls: which will be struck, what lies there, and where the Warrior can step.

use bevy_egui::egui::Mesh;

use super::{
    attention::{Attention, Pointed, Sight},
    marks::{colour_of, paint_rank, things_on},
    preview::Preview,
};
use crate::{
    rules::{
        Position, Seat,
        fight::{Action, Board, Event, Gait, Order, Places, Play},
    },
    widgets::prelude::*,
};

const LANE: f32 = 7.0;

/// Wherever a foe's blow can fall after a previewed play. With none, also wherever it could.
fn marks(sight: Sight, foe: Seat) -> Places {
    let could = sight.view.fight().marks(&sight.view.state, foe);
    match sight.preview.map(|preview| (preview.order, preview.forecast.struck[foe.index()])) {
        _ if !sight.view.intent_of(foe).is_some_and(Action::hurts) => Places::default(),
        Some((Order::Play(_), struck)) => struck,
        Some((_, struck)) => struck | could,
        None => could,
    }
}

/// A plain step that ends on `place`, with the selected die if it can be.
fn step_to(sight: Sight, place: Position) -> Option<(Play, u8)> {
    let (fight, state) = (sight.view.fight(), &sight.view.state);
    // By the forecast, since a foe that acts first may move him, or stand in the way.
    let arrives = |event: &Event| matches!(*event, Event::Moved { who: Seat::WARRIOR, to, by: Gait::Walk, .. } if to == place);
    let steps = sight.previews.iter().filter(|preview| preview.forecast.events.iter().any(arrives));
    let steps = steps.filter_map(|preview| match preview.order {
        Order::Play(play) if fight.action(state, Seat::WARRIOR, play.action).is_plain_step() => {
            Some((play, state.field.face(play.slot)?))
        }
        _ => None,
    });
    steps.min_by_key(|&(play, face)| (play.slot != sight.selected, face))
}

pub fn show(ui: &Ui, sight: Sight, attention: &mut Attention) {
    let (painter, state) = (ui.painter(), &sight.view.state);
    let threats: Vec<(Seat, Places)> =
        state.turn_order().map(|(foe, _)| (foe, marks(sight, foe))).collect();
    let forecast = sight.preview.map(|preview| &preview.forecast);
    let [own, blasted] = forecast
        .map(|forecast| [forecast.struck[Seat::WARRIOR.index()], forecast.blasted])
        .unwrap_or_default();
    let struck = threats.iter().fold(blasted, |all, &(_, places)| all | places);
    for place in state.field.floor().iter() {
        let rect = sight.tile(place);
        let (fill, light) = match (struck.has(place), own.has(place)) {
            (true, true) => (palette::RED.main, Some(palette::GOLD)),
            (true, false) => (palette::RED.main, Some(palette::RED.main)),
            (false, true) => (palette::GOLD, Some(palette::GOLD)),
            (false, false) => (palette::DUSK, None),
        };
        light.inspect(|&light| paint_glow(painter, rect, light));
        painter.rect(rect, 7, fill, Stroke::new(2.5, palette::INK), StrokeKind::Middle);
        state.at(place).inspect(|&who| paint_foothold(painter, rect, colour_of(who)));
        show_contents(ui, sight, place, attention);
        if sight.view.fight().walls_close(&state.field) && state.field.walls.contains(&place) {
            let corner =
                if place == state.field.walls[0] { rect.left_top() } else { rect.right_top() };
            Text::icon(icon::WALL, Size::Body).gold().paint_on_disc(painter, corner, 12.0);
        }
    }
    let lanes = || (1..).zip(threats.iter().filter(|(_, places)| !places.is_empty()));
    let knots: Vec<(Seat, Pos2)> = lanes()
        .map(|(lane, &(foe, places))| (foe, paint_lane(painter, sight, foe, places, lane)))
        .collect();
    knots.into_iter().for_each(|(foe, at)| paint_rank(painter, sight.view, foe, at));
}

/// The emblem of what lies there, and the die that would step there.
fn show_contents(ui: &Ui, sight: Sight, place: Position, attention: &mut Attention) {
    let (painter, rect, step) = (ui.painter(), sight.tile(place), step_to(sight, place));
    let (thing, size) =
        (things_on(sight.view.fight(), &sight.view.field, place).last(), rect.height().min(25.0));
    // They share the tile if both are there.
    let apart =
        vec2(if step.is_some() && thing.is_some() { 0.24 * rect.width() } else { 0.0 }, 0.0);
    if let Some((emblem, sense)) = thing {
        Picture::icon(emblem).paint(painter, rect.center() - apart, sense * size);
        if ui.interact(rect, Id::new(("thing", place.0)), Sense::hover()).hovered() {
            attention.pointed = Some(Pointed::Place(place));
        }
    }
    if let Some((play, face)) = step {
        let reach = rect.with_min_y(rect.min.y - 30.0);
        let control =
            tapped_twice(Control::new(ui, reach, &format!("Place {}", place.0), None, true));
        let is_safe = sight.preview_of(play).is_some_and(Preview::is_safe);
        let colour = if is_safe { palette::LEAF_LIGHT } else { palette::RED.light };
        let edge = Stroke::new(2.5 + 1.5 * control.attention, colour);
        painter.rect_stroke(rect, 7, edge, StrokeKind::Inside);
        control.paint_focus(painter, rect);
        attention.note(&control, Pointed::Order(Order::Play(play)));
        DieFace::six(face, colour).paint(painter, rect.center() + apart, size + 2.0);
    }
}

/// Points from a tile to whoever stands on it, since a large figure overhangs its neighbours.
fn paint_foothold(painter: &Painter, tile: Rect, colour: Color32) {
    let corners = [vec2(-9.0, 3.0), vec2(0.0, -8.0), vec2(9.0, 3.0)];
    let corners = corners.map(|corner| tile.center_top() + corner).to_vec();
    painter.add(Shape::convex_polygon(corners, colour, Stroke::new(2.0, palette::INK)));
}

/// Light that rises from a tile.
fn paint_glow(painter: &Painter, tile: Rect, colour: Color32) {
    let mut mesh = Mesh::default();
    for (y, colour) in
        [(tile.min.y - 46.0, Color32::TRANSPARENT), (tile.min.y, colour.gamma_multiply(0.6))]
    {
        mesh.colored_vertex(pos2(tile.min.x + 2.0, y), colour);
        mesh.colored_vertex(pos2(tile.max.x - 2.0, y), colour);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    painter.add(mesh);
}

/// A band in a foe's colour under its places, on a thread. Returns where that is tied to the foe.
fn paint_lane(painter: &Painter, sight: Sight, foe: Seat, places: Places, lane: u8) -> Pos2 {
    let source = sight.tile(sight.view.state[foe].position);
    let y = source.max.y + 0.27 * source.height() * f32::from(lane);
    let is_singled_out = sight.pointed == Some(Pointed::Foe(foe));
    let colour = if is_singled_out { palette::WHITE } else { colour_of(foe) };
    let whole = places.iter().fold(source, |all, place| all.union(sight.tile(place)));
    let thread = whole.shrink2(vec2(source.width() / 2.0, 0.0)).x_range();
    painter.hline(thread, y, Stroke::new(5.0, palette::INK));
    painter.hline(thread, y, Stroke::new(2.0, colour));
    for place in places.iter() {
        let band =
            Rect::from_x_y_ranges(sight.tile(place).x_range(), y - LANE / 2.0..=y + LANE / 2.0);
        painter.rect(band, 3, colour, Stroke::new(1.5, palette::INK), StrokeKind::Middle);
    }
    pos2(source.center().x, y)
}
