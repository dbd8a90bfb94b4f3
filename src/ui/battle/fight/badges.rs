//! Over each fighter's head: its hit points, its intent, and what a previewed play would do to it.

use bevy::prelude::Query;
use bevy_egui::egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::{Attention, Pointed, Sight};
use crate::{
    content::{campaign::range_text, percent},
    rules::fight::{Effect, Event, Fate, Fighter, Seat},
    shell::palette,
    stage::{Puppet, Watched},
    ui::{
        theme,
        widgets::{DieFace, HealthBar, Lettering, cut_left, paint_icon, write},
    },
};

const WIDEST: f32 = 92.0;
const HIGHEST_FATE: f32 = 162.0;
const DIE: f32 = 30.0;
const STATUS: f32 = 40.0;
/// From the top of the window. Above it, a badge would be under an explanation.
const HIGHEST_CROWN: f32 = 212.0;

/// Ties a foe's badge to its card and to its band under the floor.
pub fn colour_of(foe: Seat) -> Color32 {
    [palette::BLUE.light, palette::FLAME, palette::PLUM.light, palette::TEAL.light][foe.index()]
}

/// Its emblem, and its amount if it has one.
pub fn intent_of(watched: &Watched, foe: Seat) -> Option<(&str, &str, String)> {
    let (fight, state) = (watched.fight(), &watched.state);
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
pub fn turn_of(watched: &Watched, foe: Seat) -> Option<u8> {
    let events = watched.log.iter().rev().map(|(event, _)| event);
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

pub fn beat_die(watched: &Watched, foe: Seat) -> Option<DieFace> {
    let beat = watched.state[foe].condition.intent.and(turn_of(watched, foe))?;
    let (tumble, index) = (watched.beat_tumbles[foe.index()], foe.index());
    Some(DieFace { tumble, index, ..DieFace::six(beat, colour_of(foe)) })
}

pub fn show(ui: &Ui, sight: Sight, puppets: &Query<&Puppet>, attention: &mut Attention) {
    let (painter, watched) = (ui.painter(), sight.watched);
    if watched.state.field.won().is_some() {
        return;
    }
    let span = [0.0, watched.ground.metre].map(|x| sight.project(bevy::math::vec2(x, 0.0)).x);
    let width = (span[1] - span[0] - 4.0).min(WIDEST);
    for puppet in puppets.iter().filter(|puppet| watched.state.stands(puppet.id)) {
        let who = puppet.id;
        let feet = sight.project(bevy::math::vec2(puppet.x(), 0.0));
        let crown = sight.project(bevy::math::vec2(
            puppet.x(),
            puppet.size * watched.sheet(who).drawing().height(),
        ));
        let crown = if who.is_foe() { pos2(crown.x, crown.y.max(HIGHEST_CROWN)) } else { crown };
        let fate = sight.preview.map(|preview| preview.forecast.fates[who.index()]);
        let mut y = crown.y - 4.0;
        if who.is_foe() {
            let length = if watched.leader() == Some(who) { 1.9 * width } else { width };
            let bar = Align2::CENTER_BOTTOM.anchor_size(pos2(crown.x, y), vec2(length, 18.0));
            paint_bar(painter, bar, watched, who, fate);
            y = paint_intent(painter, pos2(crown.x, bar.min.y - 3.0), width, watched, who);
            let figure = Rect::from_x_y_ranges(
                crown.x - width / 2.0..=crown.x + width / 2.0,
                y - 28.0..=feet.y - 24.0,
            );
            if ui.interact(figure, Id::new(("figure", who)), Sense::hover()).hovered() {
                attention.pointed = Some(Pointed::Foe(who));
            }
        }
        paint_statuses(painter, pos2(crown.x, y - 13.0), watched, who);
        // On top of all that if there is room, or else just over the arrows.
        let has_statuses = who.is_foe()
            || watched.state[who].condition.guard + watched.state[who].condition.burn > 0;
        let top = y - if has_statuses { 39.0 } else { 12.0 };
        let at = pos2(crown.x, if top > HIGHEST_FATE { top } else { feet.y - 42.0 });
        fate.inspect(|&fate| paint_fate(painter, at, width.max(76.0), fate, who));
    }
}

/// Stands on `foot`. Returns its top.
fn paint_intent(painter: &Painter, foot: Pos2, width: f32, watched: &Watched, foe: Seat) -> f32 {
    let Some((icon, _, amount)) = intent_of(watched, foe) else { return foot.y };
    let badge = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width, 32.0));
    painter.rect(badge, 9, palette::INK, Stroke::new(2.5, colour_of(foe)), StrokeKind::Inside);
    let mut rest = badge.shrink2(vec2(4.0, 0.0));
    let emblem =
        if amount.is_empty() { rest } else { cut_left(&mut rest, (0.3 * width).min(24.0), 1.0) };
    paint_icon(painter, icon, emblem.center(), (emblem.width() + 2.0).min(26.0), palette::WHITE);
    write(painter, rest, Align2::CENTER_CENTER, &amount, theme::display(18.0), palette::CREAM);
    badge.min.y
}

/// In a row: its turn, guard, burn and plating.
fn paint_statuses(painter: &Painter, middle: Pos2, watched: &Watched, who: Seat) {
    let (Fighter { condition, stats, .. }, die) = (watched.state[who], beat_die(watched, who));
    let statuses =
        [("shield", condition.guard), ("flame", condition.burn), ("brace", stats.defense())];
    let statuses = statuses.into_iter().filter(|&(_, amount)| amount > 0);
    let width = STATUS * statuses.clone().count() as f32 + die.map_or(0.0, |_| DIE);
    let mut row = Rect::from_center_size(middle, vec2(width, 24.0));
    die.inspect(|die| die.paint(painter, cut_left(&mut row, DIE, 0.0).center(), DIE));
    for (icon, amount) in statuses {
        let mut cell = cut_left(&mut row, STATUS - 1.0, 1.0);
        painter.rect_filled(cell, 7, palette::INK);
        paint_icon(painter, icon, cut_left(&mut cell, 22.0, 0.0).center(), 20.0, palette::WHITE);
        write(
            painter,
            cell,
            Align2::CENTER_CENTER,
            &amount.to_string(),
            theme::bold(16.0),
            palette::WHITE,
        );
    }
}

fn paint_bar(painter: &Painter, mut bar: Rect, watched: &Watched, who: Seat, fate: Option<Fate>) {
    let left = watched.state[who].hit_points;
    painter.rect_filled(bar.expand(1.0), 6, palette::INK);
    let figure = cut_left(&mut bar, if left.start < 100 { 27.0 } else { 35.0 }, 0.0);
    write(
        painter,
        figure,
        Align2::CENTER_CENTER,
        &left.current.to_string(),
        theme::bold(16.0),
        palette::WHITE,
    );
    let [share, chunk] = watched.bar(who, fate);
    HealthBar {
        share,
        chunk,
        chunk_colour: palette::CREAM,
        livery: palette::RED,
        from_the_right: false,
    }
    .paint(painter, bar);
}

/// What it would lose by the end of the round, and its chance to fall.
fn paint_fate(
    painter: &Painter,
    at: Pos2,
    width: f32,
    Fate { loss: [least, most], falls, .. }: Fate,
    who: Seat,
) {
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

    for (line, words) in [fall, change].into_iter().flatten().enumerate() {
        let words = Lettering::fitted(painter, &words, theme::bold(15.0), colour, width - 6.0);
        let pill = Rect::from_center_size(
            at - vec2(0.0, 23.0 * line as f32),
            vec2(words.size().x + 12.0, 22.0),
        );
        painter.rect(pill, 8, palette::INK, Stroke::new(1.5, colour), StrokeKind::Inside);
        words.paint(painter, pill.center(), Align2::CENTER_CENTER);
    }
}
