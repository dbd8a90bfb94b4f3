//! The Warrior's actions as cards. One that can go either way is two controls, a half each.

use bevy_egui::egui::{Align2, FocusDirection, Id, Key, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{Attention, Pointed, Sight};
use crate::{
    content::{
        campaign::{action_tag, faces_text, range_text},
        percent,
    },
    rules::fight::{Action, Effect, Order, Play, Seat, Side, flipped, halves},
    shell::palette,
    stage::Watched,
    ui::{
        theme,
        widgets::{
            Control, DIGITS, DieFace, Finish, centred_row, columns, cut_left, cut_right, key_cap,
            paint_icon, pressed, rows, write,
        },
    },
};

pub const HEIGHT: f32 = 116.0;
const WIDEST: f32 = 250.0;
const GAP: f32 = 8.0;

pub fn show(ui: &Ui, rect: Rect, sight: Sight, attention: &mut Attention) {
    let count = sight.watched.fight().warrior().actions.len();
    for (index, card) in (0..).zip(centred_row(rect, count, WIDEST, GAP)) {
        show_card(ui, card, sight, index, attention);
    }
}

/// With the selected die or, if that will not do, the first that will.
fn plays(sight: Sight, action: u8) -> Vec<Play> {
    let (fight, state) = (sight.watched.fight(), &sight.watched.state);
    let with = |slot: u8| -> Vec<Play> {
        let both = Side::BOTH.map(|side| Play { action, slot, side }).into_iter();
        both.filter(|&play| fight.allows(state, Order::Play(play))).collect()
    };
    let slots = [sight.selected].into_iter().chain(state.field.dice().map(|(slot, _)| slot));
    slots.map(with).find(|plays| !plays.is_empty()).unwrap_or_default()
}

fn show_card(ui: &Ui, rect: Rect, sight: Sight, index: u8, attention: &mut Attention) {
    let (watched, painter, key) = (sight.watched, ui.painter(), DIGITS[usize::from(index)]);
    let (action, plays) =
        (watched.fight().action(&watched.state, Seat::WARRIOR, index), plays(sight, index));
    let enabled = sight.is_asking() && !plays.is_empty();
    let controls: Vec<Control> = match plays[..] {
        [_, _] => (columns(rect, [1.0; 2], 0.0).into_iter().zip(Side::BOTH))
            .map(|(half, side)| {
                Control::new(ui, half, &format!("{} {}", action.name, side.name()), None, enabled)
            })
            .collect(),
        _ => vec![Control::new(ui, rect, &action.name, Some(key), enabled)],
    };
    if let ([left, right], true) = (&controls[..], enabled) {
        attention.chosen = aim_by_keys(ui, key, [left, right])
            .map(|half| Order::Play(plays[half]))
            .or(attention.chosen);
    }
    for (half, control) in controls.iter().enumerate() {
        let pointed = plays
            .get(half)
            .map_or(Pointed::Action(index), |&play| Pointed::Order(Order::Play(play)));
        attention.note(control, pointed);
        if control.activated {
            control.response.surrender_focus();
        }
    }

    let foremost = controls.iter().find(|control| control.is_attended()).unwrap_or(&controls[0]);
    let finish = if enabled { Finish::PARCHMENT } else { Finish::DIMMED };
    let face = finish.paint(painter, rect, foremost).shrink2(vec2(8.0, 5.0));
    let [mut title, mut middle, foot] = rows(face, [24.0, face.height() - 47.0, 21.0], 1.0);
    key_cap(painter, cut_left(&mut title, 24.0, 6.0).center(), Align2::CENTER_CENTER, key);
    write(painter, title, Align2::LEFT_CENTER, &action.name, theme::display(17.0), finish.text);
    let tint = if enabled { palette::WHITE } else { palette::HAZE };
    let roomy = middle.width() > 170.0;
    let emblem = cut_left(&mut middle, if roomy { 46.0 } else { 36.0 }, 6.0);
    paint_icon(
        painter,
        &action.icon,
        emblem.center(),
        emblem.width() * (0.92 + 0.1 * foremost.attention),
        tint,
    );

    let Some(die) = plays.first().and_then(|play| watched.state.field.face(play.slot)) else {
        if sight.is_asking() {
            write(
                painter,
                middle,
                Align2::LEFT_CENTER,
                &obstacle(watched, action, index),
                theme::bold(15.0),
                palette::GOLD,
            );
        }
        write(
            painter,
            foot,
            Align2::CENTER_CENTER,
            &action_tag(action),
            theme::text(14.0),
            finish.text,
        );
        return;
    };
    let previews = || plays.iter().filter_map(|&play| sight.preview_of(play));
    let is_late = previews().any(|preview| !preview.sooner.is_empty());
    let place = cut_right(&mut middle, 30.0, 2.0).center();
    DieFace::six(die, if enabled { palette::GOLD } else { palette::HAZE })
        .paint(painter, place, 30.0);
    if is_late {
        let at = place + vec2(11.0, 13.0);
        painter.circle_filled(at, 9.5, palette::RED.dark);
        painter.text(
            at,
            Align2::CENTER_CENTER,
            icon::HOURGLASS,
            theme::icons(13.0),
            palette::CREAM,
        );
    }
    let worth = match enabled && previews().all(|preview| preview.misses) {
        true => ("Too late".to_owned(), "It will miss".to_owned()),
        false => worth(watched, action, die),
    };
    let ([upper, lower], (figure, words)) =
        (rows(middle.shrink2(vec2(0.0, 2.0)), [23.0, 18.0], 0.0), worth);
    write(
        painter,
        upper,
        Align2::LEFT_CENTER,
        &figure,
        theme::display(22.0),
        if enabled { palette::RED.dark } else { finish.text },
    );
    write(painter, lower, Align2::LEFT_CENTER, &words, theme::bold(14.0), finish.text);
    if let [only] = plays[..] {
        let tag = if action.effect == Effect::Step {
            format!("To the {}", only.side.name())
        } else {
            action_tag(action)
        };
        write(painter, foot, Align2::CENTER_CENTER, &tag, theme::text(14.0), finish.text);
        return;
    }
    let arrows = [(icon::ARROW_FAT_LEFT, "Left"), (icon::ARROW_FAT_RIGHT, "Right")];
    for ((half, control), (arrow, word)) in
        columns(foot, [1.0; 2], 4.0).into_iter().zip(&controls).zip(arrows)
    {
        let fill = palette::TWILIGHT.lerp_to_gamma(palette::GOLD, control.attention);
        let ink = if control.attention > 0.5 { palette::INK } else { palette::CREAM };
        painter.rect_filled(half, 6, fill);
        let (words, sides) = (
            if control.response.has_focus() { "Enter" } else { word },
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER],
        );
        let [near, far] = if word == "Left" { sides } else { [sides[1], sides[0]] };
        let inner = half.shrink2(vec2((half.width() / 2.0 - 29.0).max(3.0), 0.0));
        painter.text(near.pos_in_rect(&inner), near, arrow, theme::icons(16.0), ink);
        painter.text(far.pos_in_rect(&inner), far, words, theme::bold(14.0), ink);
    }
}

/// A two-way card's key goes from one half to the other. Enter then plays that half, and an arrow
/// key its own, which is returned.
fn aim_by_keys(ui: &Ui, key: Key, halves: [&Control; 2]) -> Option<usize> {
    let ([left, right], armed) = (halves.map(|half| &half.response), Id::new(("armed", key)));
    if pressed(ui, key) {
        if left.has_focus() { right } else { left }.request_focus();
        ui.data_mut(|data| data.insert_temp(armed, ()));
    }
    let Some(focused) = [left, right].into_iter().find(|half| half.has_focus()) else {
        ui.data_mut(|data| data.remove::<()>(armed));
        return None;
    };
    ui.data(|data| data.get_temp::<()>(armed))?;
    let half =
        [Key::ArrowLeft, Key::ArrowRight].into_iter().position(|arrow| pressed(ui, arrow))?;
    // egui has already taken the arrow as a wish to move the focus.
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    focused.surrender_focus();
    Some(half)
}

/// What it does with that die: a figure, and the words under it.
fn worth(watched: &Watched, action: &Action, die: u8) -> (String, String) {
    let amount = range_text(watched.fight().span(&watched.state, Seat::WARRIOR, action, die));
    let (figure, words) = match action.effect {
        Effect::Step if action.strikes() => {
            return (format!("{die} m"), format!("{amount} damage"));
        }
        Effect::Step => (format!("{die} m"), "move"),
        Effect::Guard => (amount, "guard"),
        Effect::Heal => (format!("+{amount}"), "hit points"),
        Effect::Flip => (flipped(die).to_string(), "new face"),
        Effect::Split => (halves(die).map(|half| half.to_string()).join(" + "), "two dice"),
        _ if action.needs > 0 => return (amount, format!("{} to hit", percent(action.chance()))),
        _ if !action.amount.is_nothing() => (amount, "damage"),
        _ if !action.burn.is_nothing() => (action.burn.fixed(die, 0).to_string(), "burn"),
        _ => ("Swap".to_owned(), "places"),
    };
    (figure, words.to_owned())
}

/// Why no die can be played on it.
fn obstacle(watched: &Watched, action: &Action, index: u8) -> String {
    let field = &watched.state.field;
    match u32::from(field.ready[usize::from(index)]).saturating_sub(field.round) {
        1.. if action.is_once_a_fight() => "Used up".to_owned(),
        1 => "Ready next\nround".to_owned(),
        wait @ 2.. => format!("Ready in\n{wait} rounds"),
        _ if !field.dice().any(|(_, face)| action.takes(face)) => {
            format!("Needs a\n{}", faces_text(action).unwrap_or("die".into()))
        }
        _ => match action.effect {
            Effect::Step => "No room",
            Effect::Heal => "Unhurt",
            Effect::Split => "Hand is full",
            _ => "No foe\nin reach",
        }
        .to_owned(),
    }
}
