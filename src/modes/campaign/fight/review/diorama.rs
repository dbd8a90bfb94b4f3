//! A fight in small: the hand, the floor with its marks, and a head for each fighter.

use crate::{
    modes::campaign::fight::marks::things_on,
    rules::{
        Seat,
        fight::{Board, Fight, HAND, State},
    },
    stage::art::{Mood, Sheet},
    widgets::prelude::*,
};

/// `name` tells it from another on the same screen. The dice of the `start` stay, dimmed, once spent.
pub fn show(ui: &mut Ui, name: &str, fight: &Fight, start: &State, state: &State) {
    let count = (fight.walls[1].0 - fight.walls[0].0 + 1) as f32;
    let metre = (ui.available_width() / count).min(44.0);
    let die = theme::unless_low(ui, 28.0, 20.0);
    let (room, painter) = (space(ui, die + 1.8 * metre + 28.0), ui.painter());
    painter.rect_filled(room, theme::SMALL_RADIUS, palette::INK);
    for slot in 0..HAND as u8 {
        let Some(face) = state.field.face(slot).or(start.field.face(slot)) else { continue };
        let colour =
            if state.field.free_face(slot).is_some() { palette::GOLD } else { palette::HAZE };
        let at = room.left_top() + vec2(die * (f32::from(slot) + 0.7), 0.65 * die);
        DieFace::six(face, colour).paint(painter, at, die);
    }
    let x = |place: f32| {
        room.center().x + (place - fight.walls[0].0 as f32 + 0.5 - count / 2.0) * metre
    };
    let (floor, marked) = (room.max.y - 0.3 * metre - 5.0, fight.all_marks(state));
    for place in state.field.floor().iter() {
        let tile =
            Rect::from_center_size(pos2(x(place.0 as f32), floor), vec2(metre - 2.0, 0.6 * metre));
        painter.rect_filled(
            tile,
            4,
            if marked.has(place) { palette::RED.main } else { palette::TWILIGHT },
        );
        if let Some((emblem, sense)) = things_on(fight, &state.field, place).last() {
            Picture::icon(emblem).paint(painter, tile.center(), sense * tile.height());
        }
    }
    for who in state.standing().chain(Some(Seat::WARRIOR).filter(|&who| !state.stands(who))) {
        let place = ui.ctx().animate_value_with_time(
            Id::new((name, who)),
            state[who].position.0 as f32,
            0.3,
        );
        let at = pos2(x(place), floor - 0.9 * metre);
        let mood = if state.stands(who) { Mood::Calm } else { Mood::Dead };
        let size = 1.15 * metre * state[who].condition.facing.sign() as f32;
        Picture::head(Sheet::of_look(&fight.kit(state, who).look), mood).paint(painter, at, size);
        let colour = if who.is_foe() { palette::RED.light } else { palette::BLUE.light };
        let left = Text::bold(state[who].hit_points.current, Size::Tiny).colour(colour);
        left.paint(painter, at - vec2(0.0, 0.6 * metre), Align2::CENTER_BOTTOM);
    }
}
