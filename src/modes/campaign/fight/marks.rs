//! The colours, numbers and emblems that tie a foe, or a thing on the floor, to what is said of it.

use crate::{
    modes::campaign::view::FightView,
    rules::{
        Position, Seat,
        fight::{Event, Feature, Field, Fight, Perk},
    },
    widgets::prelude::*,
};

pub fn colour_of(foe: Seat) -> Color32 {
    [palette::BLUE.light, palette::FLAME, palette::PLUM.light, palette::TEAL.light][foe.index()]
}

/// A disc in the foe's colour, with its place in the turn order if it has one.
pub fn paint_rank(painter: &Painter, view: &FightView, foe: Seat, at: Pos2) {
    if let Some(rank) = view.rank_of(foe) {
        painter.circle(at, 9.0, colour_of(foe), Stroke::new(2.0, palette::INK));
        Text::bold(rank, Size::Tiny).dark().paint_centred(painter, at);
    }
}

pub fn beat_die(view: &FightView, foe: Seat) -> Option<DieFace> {
    let beat = view[foe].condition.intent.and(view.turn_of(foe))?;
    let tumble = view.tumble(|event| matches!(*event, Event::Initiative { who, .. } if who == foe));
    Some(DieFace { tumble, index: foe.index(), ..DieFace::six(beat, colour_of(foe)) })
}

/// The emblem and the name of each of its traits that bears on where to stand and whom to strike.
pub fn traits_of(
    view: &FightView,
    foe: Seat,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    view.kit(foe).perks.iter().filter_map(move |(perk, _)| {
        Some(match perk {
            Perk::Anchored => ("anchor", "anchored"),
            Perk::Stubborn if view[foe].condition.steady > 0 => ("stubborn", "dug in"),
            Perk::Wary => ("vane", "wary"),
            Perk::Barbed => ("pins", "barbed"),
            Perk::Locks => ("lock", "jealous"),
            Perk::Inspires => ("drum", "rousing"),
            Perk::Skittish => ("spring", "skittish"),
            Perk::Mirrored => ("glare", "mirrored"),
            Perk::Raider => ("cart", "raiding"),
            _ => return None,
        })
    })
}

/// Whatever lies on a place, the lowest first. Each name is an emblem's and a prop's, and its sign
/// is negative if it is drawn mirrored.
pub fn things_on(
    fight: &Fight,
    field: &Field,
    place: Position,
) -> impl Iterator<Item = (&'static str, f32)> {
    let feature = fight.feature(field, place).map(|feature| match feature {
        Feature::Barrel => ("barrel", 1.0),
        Feature::BeltLeft => ("belt", -1.0),
        Feature::BeltRight => ("belt", 1.0),
        Feature::Furnace => ("furnace", 1.0),
        Feature::Pit => ("pit", 1.0),
    });
    let cart = fight.cart(field).filter(|&(at, _)| at == place).map(|_| ("cart", 1.0));
    let trap = field.trap(place).map(|trap| (if trap.foes { "mine" } else { "caltrops" }, 1.0));
    [feature, cart, trap].into_iter().flatten()
}
