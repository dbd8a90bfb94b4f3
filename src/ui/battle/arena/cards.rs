//! A fighter's four actions as cards, and its two moves.

use bevy_egui::egui::{Align2, Key, Painter, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use super::Pointed;
use crate::{
    content::{action_tag, percent, span_text},
    rules::{
        FighterId, Order,
        arena::{Effect, Slot},
    },
    shell::palette,
    stage::{Playback, Shown},
    ui::{
        theme,
        widgets::{Control, DIGITS, Finish, Picture, columns, cut_left, key_cap, rows, write},
    },
};

pub const HEIGHT: f32 = 116.0;
const EMBLEM: f32 = 50.0;

/// `hint` is the order that the coach stars.
pub fn show(
    ui: &Ui,
    rect: Rect,
    shown: &Shown,
    who: FighterId,
    hint: Option<Order>,
    playback: &mut Playback,
) -> Pointed {
    let (offered, mut pointed) = (playback.prompt().is_some(), None);
    let mut answer = |order: Order, control: Control| {
        if offered && control.is_attended() && (pointed.is_none() || control.response.hovered()) {
            pointed = Some((who, order));
        }
        if control.activated {
            playback.give(order);
        }
    };
    let [cards @ .., moves] = columns(rect, [1.0, 1.0, 1.0, 1.0, 0.85], 8.0);
    for (slot, card) in Slot::ALL.into_iter().zip(cards) {
        answer(slot.order(), show_action(ui, card, shown, who, slot, offered));
        paint_star(ui.painter(), card, offered && hint == Some(slot.order()));
    }
    let stride = shown.fighters[who].stats.speed() * who.forward();
    let halves = rows(moves, [(moves.height() - 4.0) / 2.0; 2], 4.0);
    for ((name, key, metres), half) in
        [("Advance", Key::Num5, stride), ("Retreat", Key::Num6, -stride)].into_iter().zip(halves)
    {
        answer(Order::Move(metres), show_move(ui, half, shown, who, (name, key, metres), offered));
        paint_star(ui.painter(), half, offered && metres != 0 && hint == Some(Order::Move(metres)));
    }
    pointed
}

pub fn paint_star(painter: &Painter, rect: Rect, starred: bool) {
    if starred {
        let at = rect.right_top() + vec2(-9.0, 5.0);
        painter.circle_filled(at, 12.0, palette::INK);
        painter.text(at, Align2::CENTER_CENTER, icon::STAR, theme::icons(17.0), palette::GOLD);
    }
}

fn show_action(
    ui: &Ui,
    rect: Rect,
    shown: &Shown,
    who: FighterId,
    slot: Slot,
    offered: bool,
) -> Control {
    let (arena, stats, key) =
        (shown.narrator.arena(), shown.fighters[who].stats, DIGITS[slot.index()]);
    let (action, wait) = (arena.action(who, slot), shown.rounds_to_wait(who, slot));
    let enabled = offered && shown.allows(who, slot.order());
    let (painter, control) =
        (ui.painter(), Control::new(ui, rect, &action.name, Some(key), enabled));
    let finish = if enabled { Finish::PARCHMENT } else { Finish::DIMMED };
    let face = finish.paint(painter, rect, &control).shrink2(vec2(8.0, 5.0));
    let [mut title, mut middle, foot] = rows(face, [24.0, face.height() - 44.0, 18.0], 1.0);

    key_cap(painter, cut_left(&mut title, 24.0, 6.0).center(), Align2::CENTER_CENTER, key);
    write(
        painter,
        title.with_max_x(title.max.x - 6.0),
        Align2::LEFT_CENTER,
        &action.name,
        theme::display(18.0),
        finish.text,
    );
    let emblem = Picture::emblem(ui.ctx(), action.id, EMBLEM);
    let tint = if enabled { palette::WHITE } else { palette::HAZE };
    emblem.paint(
        painter,
        cut_left(&mut middle, EMBLEM - 4.0, 6.0).center(),
        EMBLEM * (0.9 + 0.1 * control.attention),
        0.0,
        tint,
    );

    let chance = arena.chance(action, stats, shown.distance());
    let (futile, hit_points) = (action.is_aimed() && chance == 0.0, shown.fighters[who].hit_points);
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
    let [upper, lower] =
        rows(middle.shrink2(vec2(0.0, 4.0)), [middle.height() / 2.0 - 4.0; 2], 0.0);
    let accent = if enabled && futile {
        palette::TWILIGHT
    } else if enabled {
        palette::RED.dark
    } else {
        finish.text
    };
    write(painter, upper, Align2::LEFT_CENTER, &odds, theme::bold(16.0), accent);
    write(painter, lower, Align2::LEFT_CENTER, &amount, theme::bold(15.0), finish.text);
    let (tag, colour) = match wait {
        0 => (action_tag(action, stats), finish.text),
        1 => ("Ready next round".to_owned(), palette::GOLD),
        _ => (format!("Ready in {wait} rounds"), palette::GOLD),
    };
    write(painter, foot, Align2::CENTER_CENTER, &tag, theme::text(14.0), colour);
    control
}

fn show_move(
    ui: &Ui,
    rect: Rect,
    shown: &Shown,
    who: FighterId,
    (name, key, metres): (&str, Key, i32),
    offered: bool,
) -> Control {
    let (places, advancing) = (shown.battle().places(), metres.signum() == who.forward());
    let travelled = shown.field.floor.stop(who, places, metres).distance_to(places[who]);
    let possible = shown.battle().may_move(who, metres);
    let words = match travelled {
        _ if metres == 0 => "Needs speed".to_owned(),
        0 if possible => "If there is room".to_owned(),
        0 => if advancing { "No room" } else { "At the wall" }.to_owned(),
        _ => format!("{travelled} m"),
    };
    let (painter, control) =
        (ui.painter(), Control::new(ui, rect, name, Some(key), offered && possible));
    let finish = if offered && possible { Finish::PARCHMENT } else { Finish::DIMMED };
    let mut face = finish.paint(painter, rect, &control).shrink2(vec2(8.0, 3.0));
    key_cap(painter, cut_left(&mut face, 24.0, 6.0).center(), Align2::CENTER_CENTER, key);
    let [upper, lower] = rows(face, [face.height() / 2.0; 2], 0.0);
    write(painter, upper, Align2::LEFT_CENTER, name, theme::display(16.0), finish.text);
    write(painter, lower, Align2::LEFT_CENTER, &words, theme::text(14.0), finish.text);
    control
}
