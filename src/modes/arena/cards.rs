//! A fighter's four actions as cards, and its two moves.

use super::{coach::paint_mix, view::Pointed};
use crate::{
    analysis::advice::Tip,
    content::{action_tag, percent, span_text},
    rules::{
        FighterId, Order,
        arena::{Effect, Slot},
    },
    screens::one_on_one::{Panels, View},
    stage::art::Sheet,
    widgets::prelude::*,
};

/// `tips` are the coach's.
pub fn show(ui: &mut Ui, panels: &mut Panels, who: FighterId, tips: &[Tip]) -> Pointed {
    let (view, offered, mut pointed) = (&*panels.view, panels.prompt().is_some(), None);
    let mut answer = |ui: &Ui, order: Order, control: Control| {
        if offered && control.is_attended() && (pointed.is_none() || control.response.hovered()) {
            pointed = Some((who, order));
        }
        let stands_for = |tip: Order| offered && view.card_for(who, tip) == Some(order);
        paint_mix(ui.painter(), control.response.rect, tips, stands_for);
        control.activated.then(|| panels.playback.give(order));
    };
    let stride = view.fighters[who].stats.speed() * who.forward();
    row(ui, |row| {
        for slot in Slot::ALL {
            let ui = &mut row.grow(1.0);
            let control = show_action(ui, view, who, slot, offered);
            answer(ui, slot.order(), control);
        }
        let ui = &mut row.grow(0.9);
        ui.spacing_mut().item_spacing.y = 3.0;
        for choice in [("Advance", Key::Num5, stride), ("Retreat", Key::Num6, -stride)] {
            let control = show_move(ui, view, who, choice, offered);
            answer(ui, Order::Move(choice.2), control);
        }
    });
    pointed
}

fn show_action(ui: &mut Ui, view: &View, who: FighterId, slot: Slot, offered: bool) -> Control {
    let (arena, stats) = (view.arena(), view.fighters[who].stats);
    let (action, enabled) = (arena.action(who, slot), offered && view.allows(who, slot.order()));
    let chance = arena.chance(action, stats, view.distance());
    let (futile, hit_points) = (action.is_aimed() && chance == 0.0, view.fighters[who].hit_points);
    let (span, run) = (span_text(action, stats), action.run(stats));
    let (odds, amount) = match action.effect {
        _ if futile && run > 0 => ("Too far to hit".to_owned(), format!("Moves {run} m")),
        _ if futile => ("Too far to hit".to_owned(), format!("{span} damage")),
        Effect::Shot { .. } | Effect::Lunge { .. } => {
            (format!("{} to hit", percent(chance)), format!("{span} damage"))
        }
        Effect::Lob { radius } => {
            (format!("{} m wide", 2 * u32::from(radius) + 1), format!("{span} damage"))
        }
        Effect::Guard => ("Guard".to_owned(), format!("Deals {span}")),
        Effect::Heal if hit_points.current == hit_points.start => {
            ("Unhurt".to_owned(), "Heals 0".to_owned())
        }
        Effect::Heal => ("Always".to_owned(), format!("Heals {span}")),
    };
    let (words, colour) = match view.rounds_to_wait(who, slot) {
        0 => (action_tag(action, stats), Card::finish(enabled).text),
        1 => ("Ready next round".to_owned(), palette::GOLD),
        wait => (format!("Ready in {wait} rounds"), palette::GOLD),
    };
    let tag = Text::plain(words, theme::unless_low(ui, Size::Small, Size::Tiny)).colour(colour);
    let odds = if futile { (String::new(), odds) } else { (odds, String::new()) };
    let facts = [odds, (String::new(), amount)];
    let card = Card {
        emblem: Some(Emblem::Picture(Picture::alone(Sheet::Emblems, action.id.name()))),
        foot: Some(&|ui, _| _ = tag.clone().centred().show(ui)),
        ..Card::new(&action.name, DIGITS[slot.index()], enabled, &facts)
    };
    card.show(ui)
}

fn show_move(
    ui: &mut Ui,
    view: &View,
    who: FighterId,
    (name, key, metres): (&str, Key, i32),
    offered: bool,
) -> Control {
    let (places, advancing) = (view.state.places(), metres.signum() == who.forward());
    let travelled = view.field.floor.stop(who, places, metres).distance_to(places[who]);
    let possible = view.state.may_move(who, metres);
    let words = match travelled {
        _ if metres == 0 => "Needs speed".to_owned(),
        0 if possible => "If there is room".to_owned(),
        0 => if advancing { "No room" } else { "At the wall" }.to_owned(),
        _ => format!("{travelled} m"),
    };
    let enabled = offered && possible;
    let size = if ui.available_width() < 135.0 { Size::Tiny } else { Size::Small };
    let tile = Tile { key: Some(key), enabled, ..Tile::new(&name, Card::finish(enabled)) };
    small_card(ui, tile, &words, [size; 2])
}
