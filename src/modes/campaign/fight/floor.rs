//! The places between the walls: which will be struck and how hard, and where the Warrior can step.

use bevy_egui::egui::Mesh;

use super::{
    attention::{Attention, Pointed, Sight},
    badges::colour_of,
    preview::Preview,
};
use crate::{
    content::campaign::range_text,
    rules::{
        Position, Seat,
        fight::{Board, Event, Gait, Order, Places, Play, Side},
    },
    widgets::prelude::*,
};

const LANE: f32 = 7.0;

fn tile(sight: Sight, place: Position) -> Rect {
    let (x, half) = (sight.view.ground().x(place), sight.view.ground().metre / 2.0);
    let [left, right] = [x - half, x + half].map(|x| sight.project(x, 0.0));
    let height = (0.48 * (right.x - left.x)).clamp(18.0, 34.0);
    Rect::from_min_max(left + vec2(1.5, 0.24 * height), right + vec2(-1.5, 1.24 * height))
}

/// Wherever a foe's blow can fall after a previewed play. With none, also wherever it could.
fn marks(sight: Sight, foe: Seat) -> Places {
    let could = sight.view.fight().marks(&sight.view.state, foe);
    match sight.preview.map(|preview| (preview.order, preview.forecast.struck[foe.index()])) {
        Some((Order::Play(_), struck)) => struck,
        Some((_, struck)) => struck | could,
        None => could,
    }
}

/// A plain step that ends on `place`, with the selected die if it can be.
fn step_to(sight: Sight, place: Position) -> Option<(Play, u8)> {
    let (fight, state) = (sight.view.fight(), &sight.view.state);
    let steps = sight.previews.iter().filter_map(|preview| match preview.order {
        Order::Play(play) => Some((play, state.field.face(play.slot)?)),
        _ => None,
    });
    let arrives = |&(play, face): &(Play, u8)| {
        let action = fight.action(state, Seat::WARRIOR, play.action);
        action.is_plain_step() && state.landing(Seat::WARRIOR, play.side, face) == place
    };
    steps.filter(arrives).min_by_key(|&(play, face)| (play.slot != sight.selected, face))
}

pub fn show(ui: &Ui, sight: Sight, attention: &mut Attention) {
    let (painter, fight, state) = (ui.painter(), sight.view.fight(), &sight.view.state);
    let threats = Seat::FOES.map(|foe| (foe, marks(sight, foe)));
    let own = sight.preview.map(|preview| preview.forecast.struck[Seat::WARRIOR.index()]);
    let own = own.unwrap_or_default();
    let span_of = |foe: Seat| {
        let action = fight.action(state, foe, state[foe].condition.intent?.action);
        Some(fight.span(state, foe, action, 0))
    };
    let add = |one: [i32; 2], other: [i32; 2]| [one[0] + other[0], one[1] + other[1]];
    let mut steps = Vec::new();
    for place in state.field.floor().iter() {
        let (rect, step) = (tile(sight, place), step_to(sight, place));
        let strikers = threats.iter().filter(|(_, places)| places.has(place));
        let damage = strikers.filter_map(|&(foe, _)| span_of(foe)).reduce(add);
        let trap = state.field.trap(place).map(|trap| [i32::from(trap.damage); 2]);
        let danger = [damage, trap].into_iter().flatten().reduce(add);
        let fill = match danger {
            Some(_) => palette::RED.dark,
            None if own.has(place) => palette::GOLD,
            None => palette::DUSK,
        };
        if damage.is_some() || own.has(place) {
            let light = if own.has(place) { palette::GOLD } else { palette::RED.main };
            paint_glow(painter, rect, light);
        }
        painter.rect(rect, 7, fill, Stroke::new(2.5, palette::INK), StrokeKind::Middle);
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
            // On its corner, if the tile has damage to show.
            let at =
                if danger.is_some() { rect.left_top() + vec2(13.0, -6.0) } else { rect.center() };
            steps.push((DieFace::six(face, colour), at));
        }
        let [large, small] =
            if rect.width() < 56.0 { [Size::Tiny; 2] } else { [Size::Body, Size::Small] };
        let label = match danger {
            Some(span) => Text::display(range_text(span), large),
            None if step.is_none() && !own.has(place) => Text::plain(place.0, small).quiet(),
            None => continue,
        };
        label.paint_centred(painter, rect.center());
    }
    for (lane, &(foe, places)) in
        threats.iter().filter(|(_, places)| *places != Places::default()).enumerate()
    {
        paint_lane(painter, sight, foe, places, lane);
    }
    paint_moves(ui, sight);
    steps.into_iter().for_each(|(die, at)| die.paint(painter, at, 25.0));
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

/// A band in a foe's colour under its places, tied to the foe by a thread.
fn paint_lane(painter: &Painter, sight: Sight, foe: Seat, places: Places, lane: usize) {
    let source = tile(sight, sight.view.state[foe].position);
    let y = source.max.y + 0.25 * source.height() * (lane + 1) as f32;
    let is_singled_out = sight.pointed == Some(Pointed::Foe(foe));
    let colour = if is_singled_out { palette::WHITE } else { colour_of(foe) };
    let whole = places.iter().fold(source, |all, place| all.union(tile(sight, place)));
    let thread = whole.shrink2(vec2(source.width() / 2.0, 0.0)).x_range();
    painter.hline(thread, y, Stroke::new(5.0, palette::INK));
    painter.hline(thread, y, Stroke::new(2.0, colour));
    let edge = Stroke::new(1.5, palette::INK);
    for place in places.iter() {
        let band =
            Rect::from_x_y_ranges(tile(sight, place).x_range(), y - LANE / 2.0..=y + LANE / 2.0);
        painter.rect(band, 3, colour, edge, StrokeKind::Middle);
    }
    painter.circle(pos2(source.center().x, y), 5.5, colour, edge);
}

/// An arrow for each fighter that would be moved, and the Warrior's head where he would end.
fn paint_moves(ui: &Ui, sight: Sight) {
    let Some(preview) = sight.preview else { return };
    let state = &sight.view.state;
    let above = |place: Position, lift: f32| tile(sight, place).center_top() - vec2(0.0, lift);
    let mut warrior = state[Seat::WARRIOR].position;
    let events = preview.forecast.events.iter();
    let events = events.take_while(|event| !matches!(event, Event::WallsClosed { .. }));
    let moves = events.filter_map(|event| match *event {
        Event::Moved { who, from, to, by } => Some((who, from, to, by)),
        _ => None,
    });
    for (index, (who, from, to, by)) in moves.enumerate() {
        let colour = match by {
            _ if who.is_foe() => colour_of(who),
            Gait::Shove => palette::RED.main,
            _ => palette::LEAF_LIGHT,
        };
        let lift = 12.0 + 16.0 * (index % 3) as f32;
        paint_arrow(ui, [from, to].map(|place| above(place, lift)), colour);
        warrior = if who.is_foe() { warrior } else { to };
    }
    if warrior != state[Seat::WARRIOR].position {
        let facing = match preview.order {
            Order::Play(Play { side: Side::Left, .. }) => Seat::FOES[0],
            _ => Seat::WARRIOR,
        };
        let sheet = sight.view.sheet(Seat::WARRIOR);
        paint_token(ui.painter(), sheet, facing.team(), above(warrior, 62.0), 50.0);
    }
}
