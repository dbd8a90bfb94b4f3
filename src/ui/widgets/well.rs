//! A scrolling column of text, sunk into its panel.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{Key, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::scroll_by_keys;
use crate::{shell::palette, ui::theme};

pub fn show_well(ui: &mut Ui, rect: Rect, name: impl Hash + Debug, content: impl FnOnce(&mut Ui)) {
    ui.painter().rect_filled(rect, theme::RADIUS, palette::INK);
    let inside = rect.shrink2(vec2(12.0, 8.0)).with_max_x(rect.max.x - 6.0);
    let mut body = ui.new_child(UiBuilder::new().max_rect(inside));
    body.set_clip_rect(inside.expand2(vec2(6.0, 0.0)));
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .animated(false)
        .min_scrolled_height(0.0)
        .show(&mut body, |ui| {
            if !ui.ctx().text_edit_focused() {
                scroll_by_keys(ui, [Key::PageUp, Key::PageDown], 0.8 * inside.height());
            }
            ui.spacing_mut().item_spacing.y = 7.0;
            content(ui);
        });
}
