//! The Warrior's actions as cards. One that can go either way is two controls, a half each.

use bevy_egui::egui::FocusDirection;

use super::attention::{Attention, Pointed, Sight};
use crate::{
    content::{
        campaign::{action_tag, faces_text, range_text},
        percent,
    },
    modes::campaign::view::FightView,
    rules::{
        Seat,
        fight::{Action, Effect, Order, Play, Side, flipped, halves},
    },
    widgets::prelude::*,
};

const WIDEST: f32 = 230.0;
const SIDES: f32 = 20.0;

pub fn show(ui: &mut Ui, sight: Sight, attention: &mut Attention) {
    let count = sight.view.fight().warrior().actions.len();
    centred(ui, WIDEST * count as f32, |ui| {
        row(ui, |row| {
            (0..count as u8)
                .for_each(|index| show_card(&mut row.grow(1.0), sight, index, attention))
        })
    });
}

/// With the selected die or, if that will not do, the first that will.
fn plays(sight: Sight, action: u8) -> Vec<Play> {
    let (fight, state) = (sight.view.fight(), &sight.view.state);
    let with = |slot: u8| -> Vec<Play> {
        let both = Side::BOTH.map(|side| Play { action, slot, side }).into_iter();
        both.filter(|&play| fight.allows(state, Order::Play(play))).collect()
    };
    let slots = [sight.selected].into_iter().chain(state.field.free_dice().map(|(slot, _)| slot));
    slots.map(with).find(|plays| !plays.is_empty()).unwrap_or_default()
}

fn show_card(ui: &mut Ui, sight: Sight, index: u8, attention: &mut Attention) {
    let (view, key, plays) = (sight.view, DIGITS[usize::from(index)], plays(sight, index));
    let action = view.fight().action(&view.state, Seat::WARRIOR, index);
    let enabled = sight.is_asking() && !plays.is_empty();
    let die = plays.first().and_then(|play| view.field.face(play.slot));
    let previews = || plays.iter().filter_map(|&play| sight.preview_of(play));
    let (figure, words) = match die {
        None if sight.is_asking() => (String::new(), obstacle(view, action, index)),
        None => Default::default(),
        Some(_) if enabled && previews().all(|preview| preview.misses) => {
            ("Too late".into(), "It will miss".into())
        }
        Some(_) if enabled && previews().all(|preview| preview.only_lights_a_fuse) => {
            ("Fuse".into(), "Lights a barrel".into())
        }
        Some(die) => worth(view, action, die),
    };
    let facts = [(figure, String::new()), (String::new(), words)];
    let is_late = previews().any(|preview| !preview.sooner.is_empty());
    let aside = |ui: &mut Ui, _: &[Control]| {
        die.into_iter().for_each(|die| show_die(ui, die, enabled, is_late))
    };
    let foot = |ui: &mut Ui, controls: &[Control]| {
        let tag = match plays[..] {
            [_, _] => return show_sides(ui, controls),
            [_] if let Some(thing) = previews().find_map(|preview| preview.runs_onto) => {
                let warning = Text::bold(format!("Runs onto the {thing}"), Size::Tiny);
                return drop(warning.colour(palette::RED.dark).centred().show(ui));
            }
            [only] if action.effect == Effect::Step => format!("To the {}", only.side.name()),
            // The stage needs the room more, and pointing at the card tells it.
            _ if theme::is_low(ui) && ui.available_width() < 130.0 => return,
            _ => action_tag(action),
        };
        let size = if ui.available_width() < 130.0 { Size::Tiny } else { Size::Small };
        let tag = Text::plain(tag, size).colour(Card::finish(enabled).text).centred().show(ui);
        // As tall as a pair of sides, or the floor would shift from turn to turn.
        ui.add_space((SIDES - tag.rect.height()).max(0.0));
    };
    let halves = Side::BOTH.map(|side| format!("{} {}", action.name, side.name()));
    let card = Card {
        emblem: Some(Emblem::Picture(Picture::icon(&action.icon))),
        halves: (plays.len() == 2).then(|| halves.each_ref().map(String::as_str)),
        has_large_figure: true,
        aside: Some(&aside),
        foot: Some(&foot),
        ..Card::new(&action.name, key, enabled, &facts)
    };
    let controls = card.show_halves(ui);
    if let ([left, right], true) = (&controls[..], enabled) {
        let aimed = aim_by_keys(ui, key, [left, right]).map(|half| Order::Play(plays[half]));
        attention.chosen = aimed.or(attention.chosen);
    }
    for (half, control) in controls.iter().enumerate() {
        let order = plays.get(half).map(|&play| Pointed::Order(Order::Play(play)));
        attention.note(control, order.unwrap_or(Pointed::Action(index)));
        if control.activated {
            control.response.surrender_focus();
        }
    }
}

/// The one that it would take. If it `is_late`, a foe acts first.
fn show_die(ui: &mut Ui, face: u8, enabled: bool, is_late: bool) {
    let die = DieFace::six(face, if enabled { palette::GOLD } else { palette::HAZE });
    let place = die.show(ui, theme::unless_low(ui, 30.0, 22.0));
    if is_late {
        let at = place.right_bottom() - vec2(3.0, 2.0);
        ui.painter().circle_filled(at, 9.0, palette::RED.dark);
        Text::icon(icon::HOURGLASS, Size::Tiny).paint_centred(ui.painter(), at);
    }
}

fn show_sides(ui: &mut Ui, controls: &[Control]) {
    let (strip, painter) = (space(ui, SIDES), ui.painter());
    let sides = [
        (icon::ARROW_FAT_LEFT, "Left", Align2::LEFT_CENTER, Align2::RIGHT_CENTER),
        (icon::ARROW_FAT_RIGHT, "Right", Align2::RIGHT_CENTER, Align2::LEFT_CENTER),
    ];
    for ((half, control), (arrow, word, near, far)) in cells(strip, 2, 4.0).zip(controls).zip(sides)
    {
        let ink = if control.attention > 0.5 { palette::INK } else { palette::CREAM };
        let fill = palette::TWILIGHT.lerp_to_gamma(palette::GOLD, control.attention);
        painter.rect_filled(half, theme::SMALL_RADIUS, fill);
        let has_word = half.width() > 60.0;
        let inner =
            Rect::from_center_size(half.center(), vec2(if has_word { 58.0 } else { 16.0 }, 0.0));
        Text::icon(arrow, Size::Body).colour(ink).paint(painter, near.pos_in_rect(&inner), near);
        let word = Text::label(if control.response.has_focus() { "Enter" } else { word });
        has_word.then(|| word.colour(ink).paint(painter, far.pos_in_rect(&inner), far));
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
fn worth(view: &FightView, action: &Action, die: u8) -> (String, String) {
    let amount = range_text(view.fight().span(&view.state, Seat::WARRIOR, action, die));
    let metres = format!("{} m", view.fight().stride(die));
    let (figure, words) = match action.effect {
        Effect::Step if action.strikes() => {
            return (metres, format!("{amount} damage"));
        }
        Effect::Step => (metres, "move"),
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
fn obstacle(view: &FightView, action: &Action, index: u8) -> String {
    let field = &view.state.field;
    match u32::from(field.ready[usize::from(index)]).saturating_sub(field.round) {
        1.. if action.is_once_a_fight() => "Used up".to_owned(),
        1 => "Ready next round".to_owned(),
        wait @ 2.. => format!("Ready in {wait} rounds"),
        _ if !field.free_dice().any(|(_, face)| action.takes(face)) => {
            format!("Needs a {}", faces_text(action).unwrap_or("die".into()))
        }
        _ => match action.effect {
            Effect::Step => "No room",
            Effect::Heal => "Unhurt",
            Effect::Split => "Hand is full",
            _ => "No foe in reach",
        }
        .to_owned(),
    }
}
