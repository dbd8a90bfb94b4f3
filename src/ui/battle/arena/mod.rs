//! The Arena's part of the battle screen.

pub mod advice;
mod cards;
mod kits;
mod preview;
mod strip;

use bevy_egui::egui::{Align2, Pos2, Rect, StrokeKind, Ui, vec2};
pub use cards::{HEIGHT as CARDS_HEIGHT, show as show_cards};
pub use strip::{HEIGHT as STRIP_HEIGHT, show as show_strip};

use super::tray;
use crate::{
    content::span_text,
    rules::{FighterId, Order, Position},
    shell::palette,
    stage::{Framing, Lit, Shown, stage_x},
    ui::{
        theme,
        widgets::{Lettering, Picture, plate},
    },
};

/// An order that is being pointed at, and whose it would be.
pub type Pointed = Option<(FighterId, Order)>;

/// How far the dice move down, on a stage too narrow for them to fit between the fighters' actions.
pub fn crowding(stage: Rect, shown: &Shown) -> f32 {
    if shown.narrator.rules.arena().is_some() && stage.width() < 900.0 { 88.0 } else { 0.0 }
}

/// All that lies over the stage until the verdict. Returns what should be lit on the floor.
pub fn show_overlay(
    ui: &Ui,
    stage: Rect,
    shown: &Shown,
    framing: &Framing,
    prompt: Option<FighterId>,
    pointed: Pointed,
) -> Lit {
    // Above that place on the floor, in stage units.
    let above = |place: Position, height: f32| {
        Pos2::from(
            framing
                .project(bevy::math::vec2(stage_x(place), height * framing.floor_depth()))
                .to_array(),
        )
    };

    let pointed = kits::show(ui, stage, shown, prompt).or(pointed);
    let clear = stage.with_min_y(stage.min.y + crowding(stage, shown));
    match pointed {
        Some((who, order)) => preview::show(ui, stage, shown, who, order, &above),
        None if shown.people == [true; 2] && prompt == Some(FighterId::RIGHT) => {
            let [left, right] = &shown.narrator.names;
            announce(ui, stage, &format!("{left} has chosen.\nOver to {right}!"));
        }
        None if shown.captions.throws.is_empty() => announce(ui, clear, &shown.captions.heading),
        None => tray::show(ui, clear, shown, false, false),
    }
    show_shells(ui, stage, shown, &above);
    if let Some(who) = prompt {
        let whose = if shown.player.is_some() {
            "Your".to_owned()
        } else {
            format!("{}'s", shown.narrator.names[who])
        };
        let closing =
            shown.narrator.arena().terms.walls.close_after(shown.field.round, &shown.field.floor);
        let walls = if closing { ". Then the walls close in" } else { "" };
        let turn = if shown.field.actor == Some(who) { "first" } else { "second" };
        let words = Lettering::wrapped(
            ui.painter(),
            &format!("{whose} order: going {turn}{walls}"),
            theme::display(16.0),
            palette::GOLD,
            f32::INFINITY,
        );
        plate(ui.painter(), stage.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_BOTTOM, &words);
    }
    pointed.map(|(who, order)| preview::lit(shown, who, order)).unwrap_or_default()
}

/// Where the dice would be.
fn announce(ui: &Ui, stage: Rect, news: &str) {
    if !news.is_empty() {
        let words = Lettering::wrapped(
            ui.painter(),
            news,
            theme::display(24.0),
            palette::CREAM,
            f32::INFINITY,
        );
        plate(ui.painter(), stage.center_top() + vec2(0.0, 92.0), Align2::CENTER_TOP, &words);
    }
}

/// A sign on the floor where each will land.
fn show_shells(ui: &Ui, stage: Rect, shown: &Shown, above: &dyn Fn(Position, f32) -> Pos2) {
    let mut last: Option<Rect> = None;
    for who in FighterId::BOTH {
        let Some(shell) = shown.field.floor.shells[who] else { continue };
        let action = shown.narrator.arena().action(who, shell.action);
        let when = if shell.lands > shown.field.round { "next" } else { "this" };
        let words = format!("{} {when} round", span_text(action, shown.fighters[who].stats));
        let words = Lettering::wrapped(
            ui.painter(),
            &words,
            theme::bold(14.0),
            palette::CREAM,
            f32::INFINITY,
        );
        let size = vec2(words.size().x + 48.0, 28.0);
        let mut sign = Rect::from_center_size(above(shell.place, -2.0), size);
        if last.replace(sign).is_some_and(|other| other.intersects(sign)) {
            sign = sign.translate(vec2(0.0, -32.0));
        }
        let painter = ui.painter().with_clip_rect(stage);
        // From afar it covers the red plates, so it is red itself.
        painter.rect(sign, theme::RADIUS, palette::RED.dark, theme::OUTLINE, StrokeKind::Outside);
        Picture::emblem(ui.ctx(), action.id, kits::CHIP).paint(
            &painter,
            sign.left_center() + vec2(18.0, -2.0),
            32.0,
            0.0,
            palette::WHITE,
        );
        words.paint(&painter, sign.right_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER);
    }
}
