//! Under each bar: which of that fighter's actions are ready, and the order that it gave.

use super::view::Pointed;
use crate::{
    rules::{FighterId, arena::Slot},
    screens::{battle::plate, one_on_one::View},
    stage::art::Sheet,
    widgets::prelude::*,
};

/// Returns how far into `sky` it reaches, from each side and from the top.
pub fn show(
    ui: &mut Ui,
    sky: Rect,
    view: &View,
    prompt: Option<FighterId>,
    pointed: &mut Pointed,
) -> Vec2 {
    let (margin, side) = if sky.width() < 900.0 { (SMALL_GAP, 30.0) } else { (92.0, 38.0) };
    let mut reach = Vec2::ZERO;
    for who in FighterId::BOTH {
        let (corner, area) =
            ([Align2::LEFT_TOP, Align2::RIGHT_TOP][who], sky.shrink2(vec2(margin, 0.0)));
        let chips = |row: &mut Flex| {
            for slot in Slot::ALL {
                if show_chip(&mut row.fit(), view, who, slot, side) {
                    *pointed = Some((who, slot.order()));
                }
            }
        };
        let (place, ()) = pinned(ui, area, corner, |ui| row(ui, chips));
        reach = vec2(margin + place.width(), place.height());
        if let Some(first) = view.field.actor {
            let is_secret =
                who == FighterId::LEFT && prompt == Some(who.foe()) && view.replay.is_person(who);
            let order = view.field.orders[who].map(|order| view.order_name(who, order));
            let order = order.as_deref().unwrap_or(if is_secret { "chosen" } else { "?" });
            let words = format!("{}: {order}", if first == who { "1st" } else { "2nd" });
            let words = Text::display(words, theme::unless_low(ui, Size::Body, Size::Small))
                .colour(view.liveries()[who].light);
            let under = plate(ui, area.with_min_y(place.max.y + SMALL_GAP), corner, words);
            reach.y = under.min.y - sky.min.y;
        }
    }
    reach
}

/// Whether it is pointed at.
fn show_chip(ui: &mut Ui, view: &View, who: FighterId, slot: Slot, side: f32) -> bool {
    let (chip, painter, wait) = (square(ui, side), ui.painter(), view.rounds_to_wait(who, slot));
    let is_ordered = view.field.orders[who] == Some(slot.order());
    let edge = if is_ordered { (3.0, palette::GOLD) } else { (2.0, palette::INK) };
    let (fill, tint) =
        if wait == 0 { (palette::TWILIGHT, palette::WHITE) } else { (palette::INK, palette::HAZE) };
    painter.rect(chip, 8, fill, edge, StrokeKind::Middle);
    let emblem = Picture::alone(Sheet::Emblems, view.arena().action(who, slot).id.name());
    emblem.tinted(tint).paint(painter, chip.center(), side - 5.0);
    if wait > 0 {
        let (foot, rounds) = (chip.center_bottom(), Text::display(wait, Size::Body).outlined());
        let hourglass = Text::icon(icon::HOURGLASS, Size::Small).outlined();
        hourglass.paint(painter, foot, Align2::RIGHT_BOTTOM);
        rounds.paint(painter, foot + vec2(2.0, 3.0), Align2::LEFT_BOTTOM);
    }
    ui.interact(chip.expand(SMALL_GAP / 2.0), Id::new(("chip", who, slot.index())), Sense::hover())
        .hovered()
}
