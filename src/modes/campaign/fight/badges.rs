//! Over each fighter's head: its hit points, its intent, and what a previewed play would do to it.

use std::ops::RangeInclusive;

use bevy::prelude::Query;

use super::attention::{Attention, Pointed, Sight};
use crate::{
    content::{campaign::range_text, percent},
    modes::campaign::view::FightView,
    rules::{
        Seat,
        fight::{Board, Effect, Event, Fate, Fighter},
    },
    stage::Puppet,
    widgets::prelude::*,
};

const WIDEST: f32 = 92.0;
const DIE: f32 = 30.0;
const STATUS: f32 = 40.0;
const LINE: f32 = 23.0;

/// Ties a foe's badge to its card and to its band under the floor.
pub fn colour_of(foe: Seat) -> Color32 {
    [palette::BLUE.light, palette::FLAME, palette::PLUM.light, palette::TEAL.light][foe.index()]
}

/// Its emblem, and its amount if it has one.
pub fn intent_of(view: &FightView, foe: Seat) -> Option<(&str, &str, String)> {
    let (fight, state) = (view.fight(), &view.state);
    let action = fight.action(state, foe, state[foe].condition.intent?.action);
    let amount = range_text(fight.span(state, foe, action, 0));
    let amount = match action.effect {
        Effect::Heal | Effect::Repair => format!("+{amount}"),
        _ if action.amount.is_nothing() => String::new(),
        _ => amount,
    };
    Some((&action.icon, &action.name, amount))
}

/// What it rolled for its turn in this round, even if it has had it.
pub fn turn_of(view: &FightView, foe: Seat) -> Option<u8> {
    let events = view.events().rev();
    // A robot that is built takes the seat of one that fell, and not its turn.
    let begins = |event: &Event| match *event {
        Event::Built { who, .. } => who == foe,
        _ => matches!(event, Event::RoundBegan { .. }),
    };
    events.take_while(|event| !begins(event)).find_map(|event| match *event {
        Event::Initiative { who, beat, .. } if who == foe => Some(beat),
        _ => None,
    })
}

pub fn beat_die(view: &FightView, foe: Seat) -> Option<DieFace> {
    let beat = view.state[foe].condition.intent.and(turn_of(view, foe))?;
    let tumble = view.tumble(|event| matches!(*event, Event::Initiative { who, .. } if who == foe));
    Some(DieFace { tumble, index: foe.index(), ..DieFace::six(beat, colour_of(foe)) })
}

pub fn show(ui: &Ui, sky: Rect, sight: Sight, puppets: &Query<&Puppet>, attention: &mut Attention) {
    let (painter, view) = (ui.painter(), sight.view);
    if view.state.field.won().is_some() {
        return;
    }
    let span = [0.0, view.ground().metre].map(|x| sight.project(x, 0.0).x);
    let width = (span[1] - span[0] - 4.0).min(WIDEST);
    for puppet in puppets.iter().filter(|puppet| view.state.stands(puppet.id)) {
        let who = puppet.id;
        let feet = sight.project(puppet.x(), 0.0);
        let crown = sight.project(puppet.x(), puppet.size * view.sheet(who).drawing().height());
        // Any higher, and a badge would be under an explanation. In a low window that is better
        // than hiding the foe for good.
        let highest = (sky.min.y + theme::unless_low(ui, 128.0, 72.0)).min(feet.y - 4.0);
        let crown = if who.is_foe() { pos2(crown.x, crown.y.max(highest)) } else { crown };
        let fate = sight.preview.map(|preview| preview.forecast.fates[who.index()]);
        let mut y = crown.y - 4.0;
        if who.is_foe() {
            let length = if view.leader() == Some(who) { 1.9 * width } else { width };
            let bar = Align2::CENTER_BOTTOM.anchor_size(pos2(crown.x, y), vec2(length, 18.0));
            show_bar(ui, bar, view, who, fate);
            y = paint_intent(painter, pos2(crown.x, bar.min.y - 3.0), width, view, who);
            let across = crown.x - width / 2.0..=crown.x + width / 2.0;
            let figure = Rect::from_x_y_ranges(across, y - 28.0..=feet.y - 24.0);
            if ui.interact(figure, Id::new(("figure", who)), Sense::hover()).hovered() {
                attention.pointed = Some(Pointed::Foe(who));
            }
        }
        paint_statuses(painter, pos2(crown.x, y - 13.0), view, who);
        // On top of all that if there is room, or else just over the arrows, but clear of its bar.
        let has_statuses =
            who.is_foe() || view.state[who].condition.guard + view.state[who].condition.burn > 0;
        let top = y - if has_statuses { 39.0 } else { 12.0 };
        let room =
            if top > sky.min.y + 78.0 { sky.min.y..=top } else { crown.y + 9.0..=feet.y - 42.0 };
        // Where a neighbour's badge would hide the Warrior's, the line over the hand says the same.
        fate.filter(|_| who.is_foe() || !theme::is_low(ui))
            .inspect(|&fate| paint_fate(painter, crown.x, &room, fate, who));
    }
}

/// Stands on `foot`. Returns its top.
fn paint_intent(painter: &Painter, foot: Pos2, width: f32, view: &FightView, foe: Seat) -> f32 {
    let Some((icon, _, amount)) = intent_of(view, foe) else { return foot.y };
    let badge = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width, 32.0));
    painter.rect(badge, 9, palette::INK, Stroke::new(2.5, colour_of(foe)), StrokeKind::Inside);
    let amount = Text::display(amount, if width < 70.0 { Size::Small } else { Size::Large });
    let (words, emblem) =
        (amount.size(painter).x, (width - amount.size(painter).x - 8.0).min(26.0));
    let emblem = if emblem < 14.0 { 0.0 } else { emblem };
    Picture::icon(icon).paint(painter, badge.center() - vec2(words / 2.0, 0.0), emblem);
    amount.paint_centred(painter, badge.center() + vec2(emblem / 2.0, 0.0));
    badge.min.y
}

/// In a row: its turn, guard, burn and plating.
fn paint_statuses(painter: &Painter, middle: Pos2, view: &FightView, who: Seat) {
    let (Fighter { condition, stats, .. }, die) = (view.state[who], beat_die(view, who));
    let statuses =
        [("shield", condition.guard), ("flame", condition.burn), ("brace", stats.defense())];
    let statuses = statuses.into_iter().filter(|&(_, amount)| amount > 0);
    let width = STATUS * statuses.clone().count() as f32 + die.map_or(0.0, |_| DIE);
    let left = middle - vec2(width / 2.0, 0.0);
    die.inspect(|die| die.paint(painter, left + vec2(DIE / 2.0, 0.0), DIE));
    for (index, (icon, amount)) in statuses.enumerate() {
        let at = left + vec2(die.map_or(0.0, |_| DIE) + STATUS * index as f32, 0.0);
        let cell = Align2::LEFT_CENTER.anchor_size(at, vec2(STATUS - 1.0, 24.0));
        painter.rect_filled(cell, theme::SMALL_RADIUS, palette::INK);
        Picture::icon(icon).paint(painter, at + vec2(11.0, 0.0), 20.0);
        Text::label(amount).colour(palette::WHITE).paint_centred(painter, at + vec2(30.0, 0.0));
    }
}

fn show_bar(ui: &Ui, whole: Rect, view: &FightView, who: Seat, fate: Option<Fate>) {
    let (painter, left, [share, chunk]) = (ui.painter(), view[who].hit_points, view.bar(who, fate));
    let (figure, bar) =
        whole.split_left_right_at_x(whole.min.x + if left.start < 100 { 25.0 } else { 34.0 });
    painter.rect_filled(whole.expand(1.0), theme::SMALL_RADIUS, palette::INK);
    let number = Text::bold(left.current, Size::Body).colour(palette::WHITE);
    number.paint_centred(painter, figure.center());
    let (chunk_colour, livery) = (palette::CREAM, palette::RED);
    let health = HealthBar { share, chunk, chunk_colour, livery, from_the_right: false };
    health.paint(painter, bar);
    let name = format!("Foe {}, {}'s hit points", who.index(), view.kit(who).name);
    health.publish(ui, whole, &name, &format!("{} / {}", left.current, left.start));
}

/// What it would lose by the end of the round, and its chance to fall. The lines are stacked
/// upward from the foot of `room`, and moved down if one would be above it.
fn paint_fate(painter: &Painter, x: f32, room: &RangeInclusive<f32>, fate: Fate, who: Seat) {
    let Fate { loss: [least, most], falls, .. } = fate;
    let colour = match most {
        ..=0 => palette::LEAF_LIGHT,
        _ if who.is_foe() => palette::GOLD,
        _ => palette::RED.light,
    };
    let change = match (least, most) {
        _ if falls == 1.0 => None,
        (0, 0) => None,
        (_, ..=0) => Some(format!("heals {}", range_text([-most, -least]))),
        _ => Some(format!("takes {}", range_text([least.max(0), most]))),
    };
    let fall = match falls {
        0.0 => None,
        1.0 => Some("falls".to_owned()),
        _ => Some(format!("falls {}", percent(falls))),
    };

    let lines: Vec<String> = [fall, change].into_iter().flatten().collect();
    let at = pos2(x, room.end().max(room.start() + LINE * (lines.len() as f32 - 1.0)));
    for (line, words) in lines.into_iter().enumerate() {
        let words = Text::label(words).colour(colour);
        let size = vec2(words.size(painter).x + 12.0, 22.0);
        let pill = Rect::from_center_size(at - vec2(0.0, LINE * line as f32), size);
        painter.rect(pill, 8, palette::INK, Stroke::new(1.5, colour), StrokeKind::Inside);
        words.paint_centred(painter, pill.center());
    }
}
