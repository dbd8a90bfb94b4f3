//! Under each bar: which of that fighter's actions are ready, and the order that it gave.

use bevy_egui::egui::{Align2, Id, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use egui_phosphor::fill as icon;

use super::Pointed;
use crate::{
    rules::{FighterId, arena::Slot},
    shell::palette,
    stage::Shown,
    ui::{
        theme,
        widgets::{Lettering, Picture, outlined, plate},
    },
};

pub const CHIP: f32 = 38.0;
const GAP: f32 = 4.0;

pub fn show(ui: &Ui, stage: Rect, shown: &Shown, prompt: Option<FighterId>) -> Pointed {
    let (painter, field, mut pointed) = (ui.painter(), &shown.field, None);
    for who in FighterId::BOTH {
        let width = Slot::ALL.len() as f32 * (CHIP + GAP) - GAP;
        let corner = [Align2::LEFT_TOP, Align2::RIGHT_TOP][who];
        let row = corner.align_size_within_rect(vec2(width, CHIP), stage.shrink2(vec2(96.0, 79.0)));
        for slot in Slot::ALL {
            let chip = Rect::from_min_size(
                pos2(row.min.x + slot.index() as f32 * (CHIP + GAP), row.min.y),
                Vec2::splat(CHIP),
            );
            let in_use = field.orders[who] == Some(slot.order());
            let wait = shown.rounds_to_wait(who, slot);
            let edge = if in_use {
                Stroke::new(3.0, palette::GOLD)
            } else {
                Stroke::new(2.0, palette::INK)
            };
            painter.rect(
                chip,
                8,
                if wait == 0 { palette::TWILIGHT } else { palette::INK },
                edge,
                StrokeKind::Middle,
            );
            let tint = if wait == 0 { palette::WHITE } else { palette::HAZE };
            Picture::emblem(ui.ctx(), shown.narrator.arena().action(who, slot).id, CHIP).paint(
                painter,
                chip.center(),
                CHIP - 5.0,
                0.0,
                tint,
            );
            if wait > 0 {
                let foot = chip.center_bottom() + vec2(0.0, 3.0);
                outlined(
                    painter,
                    foot - vec2(0.0, 2.0),
                    Align2::RIGHT_BOTTOM,
                    icon::HOURGLASS,
                    theme::icons(15.0),
                    palette::CREAM,
                );
                outlined(
                    painter,
                    foot + vec2(2.0, 0.0),
                    Align2::LEFT_BOTTOM,
                    &wait.to_string(),
                    theme::display(17.0),
                    palette::CREAM,
                );
            }
            if ui
                .interact(
                    chip.expand(GAP / 2.0),
                    Id::new(("chip", who, slot.index())),
                    Sense::hover(),
                )
                .hovered()
            {
                pointed = Some((who, slot.order()));
            }
        }
        if let Some(first) = field.actor {
            let turn = if first == who { "1st" } else { "2nd" };
            let secret = if shown.people[who]
                && prompt == Some(FighterId::RIGHT)
                && who == FighterId::LEFT
            {
                "chosen"
            } else {
                "?"
            };
            let order = field.orders[who]
                .map_or(secret.to_owned(), |order| shown.narrator.order(who, order));
            let words = Lettering::fitted(
                painter,
                &format!("{turn}: {order}"),
                theme::display(18.0),
                shown.livery(who).light,
                width - 24.0,
            );
            plate(
                painter,
                corner.pos_in_rect(&row) + vec2(3.0 * who.forward() as f32, CHIP + 10.0),
                corner,
                &words,
            );
        }
    }
    pointed
}
