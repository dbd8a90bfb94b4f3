//! Over the floor: who would be moved where, and who is about to join the fight.

use super::{
    attention::Sight,
    marks::{colour_of, paint_rank},
};
use crate::{
    rules::{
        Position, Seat,
        fight::{Event, Fighter, Side},
    },
    stage::art::{Mood, Sheet},
    widgets::prelude::*,
};

pub fn paint(ui: &Ui, sight: Sight) {
    let Some(preview) = sight.preview else { return };
    let built = preview.forecast.events.iter().filter_map(|event| match event {
        Event::Built { fighter, .. } => Some(fighter),
        _ => None,
    });
    built.chain(&preview.forecast.arrivals).for_each(|newcomer| paint_ghost(ui, sight, newcomer));
    paint_moves(ui, sight, &preview.forecast.events);
}

fn paint_ghost(ui: &Ui, sight: Sight, newcomer: &Fighter) {
    let kit = &sight.view.fight().kits[usize::from(newcomer.condition.kit)];
    let (painter, tile) = (ui.painter(), sight.tile(newcomer.position));
    let radius = (0.46 * tile.width()).min(34.0);
    let at = tile.center_top() - vec2(0.0, radius + 14.0);
    painter.circle(
        at,
        radius,
        palette::TWILIGHT.gamma_multiply(0.85),
        Stroke::new(2.5, palette::RED.light),
    );
    let head = Picture::head(Sheet::of_look(&kit.look), Mood::Fierce);
    head.tinted(palette::WHITE.gamma_multiply(0.9)).paint(painter, at, -1.5 * radius);
    let words = Text::bold("coming", Size::Tiny).colour(palette::RED.light).outlined();
    words.paint(painter, at - vec2(0.0, radius), Align2::CENTER_BOTTOM);
}

/// The arrows of each fighter's action share a height, a colour and its number in the turn order.
/// A wall's are grey. The Warrior's head is where he would end.
fn paint_moves(ui: &Ui, sight: Sight, events: &[Event]) {
    let state = &sight.view.state;
    let above = |place: Position, lift: f32| sight.tile(place).center_top() - vec2(0.0, lift);
    let pitch = (0.3 * sight.tile(state.field.walls[0]).width()).clamp(14.0, 22.0);
    let (mut actor, mut actors, mut knots) = (None, Vec::new(), Vec::new());
    let mut warrior = state[Seat::WARRIOR].position;
    for event in events {
        match *event {
            Event::Used { who, .. } => actor = Some(who),
            Event::WallsClosed { .. } => actor = None,
            Event::Moved { who, from, to, .. } => {
                let is_its_first = actors.last() != Some(&actor);
                actors.extend(is_its_first.then_some(actor));
                let ends = [from, to].map(|place| above(place, pitch * actors.len() as f32 - 4.0));
                let foe = actor.filter(|actor| actor.is_foe());
                let colour = foe.map(colour_of).or(actor.and(Some(palette::LEAF_LIGHT)));
                paint_arrow(ui, ends, colour.unwrap_or(palette::MIST));
                knots.extend(foe.filter(|_| is_its_first).map(|foe| (foe, ends[0])));
                warrior = if who.is_foe() { warrior } else { to };
            }
            _ => {}
        }
    }
    knots.into_iter().for_each(|(foe, at)| paint_rank(ui.painter(), sight.view, foe, at));
    if warrior != state[Seat::WARRIOR].position {
        let size = 2.0 * pitch * Side::toward(state[Seat::WARRIOR].position, warrior).sign() as f32;
        let at = above(warrior, pitch * (actors.len() as f32 + 1.3));
        Picture::head(sight.view.sheet(Seat::WARRIOR), Mood::Calm).paint(ui.painter(), at, size);
    }
}
