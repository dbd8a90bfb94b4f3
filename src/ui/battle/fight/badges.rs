//! Over each fighter's head: its hit points, its intent, and what a previewed play would do to it.

use bevy::prelude::Query;
use bevy_egui::egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};
use egui_phosphor::fill as icon;

use super::{Attention, Pointed, Sight};
use crate::{
    content::{campaign::range_text, percent},
    rules::fight::{Effect, Event, Fate, Seat},
    shell::palette,
    stage::{Puppet, Watched},
    ui::{
        theme,
        widgets::{DieFace, HealthBar, cut_left, outlined, paint_icon, write},
    },
};

const WIDEST: f32 = 92.0;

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

pub fn beat_die(watched: &Watched, foe: Seat) -> Option<DieFace> {
    let beat = watched.state[foe].condition.intent?.beat;
    let has_rolled = |event: &Event| matches!(*event, Event::Initiative { who, .. } if who == foe);
    let this_round = watched
        .log
        .iter()
        .rev()
        .take_while(|(event, _)| !matches!(event, Event::RoundBegan { .. }));
    let die = DieFace {
        tumble: watched.beat_tumbles[foe.index()],
        index: foe.index(),
        ..DieFace::six(beat, colour_of(foe))
    };
    this_round.map(|(event, _)| event).any(has_rolled).then_some(die)
}

pub fn show(ui: &Ui, sight: Sight, puppets: &Query<&Puppet>, attention: &mut Attention) {
    let (painter, watched) = (ui.painter(), sight.watched);
    if watched.state.field.won().is_some() {
        return;
    }
    let span = [0.0, watched.ground.metre].map(|x| sight.project(bevy::math::vec2(x, 0.0)).x);
    let width = (span[1] - span[0] - 4.0).min(WIDEST);
    for puppet in puppets.iter().filter(|puppet| watched.state.stands(puppet.id)) {
        let (who, fighter) = (puppet.id, watched.state[puppet.id]);
        let feet = sight.project(bevy::math::vec2(puppet.x(), 0.0));
        let crown = sight.project(bevy::math::vec2(
            puppet.x(),
            puppet.size * watched.sheet(who).drawing().height(),
        ));
        let fate = sight.preview.map(|preview| preview.forecast.fates[who.index()]);
        let mut y = crown.y - 6.0;
        if who.is_foe() {
            let bar = Rect::from_center_size(pos2(crown.x, y - 8.0), vec2(width - 4.0, 16.0));
            paint_bar(painter, bar, watched, who, fate);
            y = bar.min.y - 3.0;
            if let Some((icon, _, amount)) = intent_of(watched, who) {
                let badge = Align2::CENTER_BOTTOM.anchor_size(pos2(crown.x, y), vec2(width, 32.0));
                painter.rect(
                    badge,
                    9,
                    palette::INK,
                    Stroke::new(2.5, colour_of(who)),
                    StrokeKind::Inside,
                );
                let mut rest = badge.shrink2(vec2(4.0, 0.0));
                let emblem = if amount.is_empty() { rest } else { cut_left(&mut rest, 24.0, 1.0) };
                paint_icon(painter, icon, emblem.center(), 26.0, palette::WHITE);
                write(
                    painter,
                    rest,
                    Align2::CENTER_CENTER,
                    &amount,
                    theme::display(18.0),
                    palette::CREAM,
                );
                y = badge.min.y;
                if let Some(die) = beat_die(watched, who) {
                    die.paint(painter, pos2(crown.x, y - 11.0), 30.0);
                    y -= 26.0;
                }
            }
            let figure = Rect::from_x_y_ranges(
                crown.x - width / 2.0..=crown.x + width / 2.0,
                y..=feet.y - 24.0,
            );
            if ui.interact(figure, Id::new(("figure", who)), Sense::hover()).hovered() {
                attention.pointed = Some(Pointed::Foe(who));
            }
        }
        let statuses = [
            ("shield", fighter.condition.guard),
            ("flame", fighter.condition.burn),
            ("brace", fighter.stats.defense()),
        ];
        let mut at = crown + vec2(0.0, if who.is_foe() { 12.0 } else { -20.0 });
        for (icon, amount) in statuses.into_iter().filter(|&(_, amount)| amount > 0) {
            paint_icon(painter, icon, at - vec2(12.0, 0.0), 28.0, palette::WHITE);
            outlined(
                painter,
                at + vec2(3.0, 0.0),
                Align2::LEFT_CENTER,
                &amount.to_string(),
                theme::display(20.0),
                palette::WHITE,
            );
            at.y += if who.is_foe() { 27.0 } else { -27.0 };
        }
        fate.inspect(|&fate| paint_fate(painter, pos2(feet.x, feet.y - 68.0), fate, who));
    }
}

fn paint_bar(painter: &Painter, bar: Rect, watched: &Watched, who: Seat, fate: Option<Fate>) {
    let left = watched.state[who].hit_points;
    let at_risk = fate.map_or(0.0, |fate| fate.mean_loss.max(0.0) as f32 / left.start as f32);
    let chunk = watched.drains[who.index()].reach.max(left.share());
    HealthBar { share: left.share() - at_risk, chunk, livery: palette::RED, from_the_right: false }
        .paint(painter, bar);
    outlined(
        painter,
        bar.center(),
        Align2::CENTER_CENTER,
        &left.current.to_string(),
        theme::display(16.0),
        palette::WHITE,
    );
}

/// What it would lose by the end of the round, and its chance to fall.
fn paint_fate(
    painter: &Painter,
    at: Pos2,
    Fate { loss: [least, most], falls, .. }: Fate,
    who: Seat,
) {
    let (words, colour) = match (least, most) {
        _ if falls == 1.0 => (String::new(), palette::GOLD),
        (0, 0) => return,
        (_, ..=0) => (format!("+{}", range_text([-most, -least])), palette::LEAF_LIGHT),
        (..0, _) => (format!("+{} to −{most}", -least), palette::GOLD),
        _ if least == most => (format!("−{most}"), palette::GOLD),
        _ => (format!("−{least}…{most}"), palette::GOLD),
    };
    let colour = if who.is_foe() || most <= 0 { colour } else { palette::RED.light };
    let lines = [
        (None, words),
        (Some(icon::SKULL), if falls > 0.0 { percent(falls) } else { String::new() }),
    ];
    let mut y = at.y;
    for (icon, words) in lines.into_iter().filter(|(_, words)| !words.is_empty()) {
        let galley = painter.layout_no_wrap(words, theme::bold(15.0), colour);
        let lead = if icon.is_some() { 20.0 } else { 0.0 };
        let pill = Rect::from_center_size(pos2(at.x, y), vec2(galley.size().x + lead + 12.0, 22.0));
        painter.rect_filled(pill, 8, palette::INK);
        icon.inspect(|icon| {
            _ = painter.text(
                pill.left_center() + vec2(6.0, 0.0),
                Align2::LEFT_CENTER,
                icon,
                theme::icons(17.0),
                colour,
            )
        });
        painter.galley(pos2(pill.min.x + 6.0 + lead, y - galley.size().y / 2.0), galley, colour);
        y += 23.0;
    }
}
