//! Content that scrolls when it is taller than its room.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{Key, ScrollArea, Ui, accesskit::Role};

use super::{scroll_by_keys, theme};
use crate::app::palette;

/// No taller than its content. Page Up and Page Down scroll it, and so does the focus.
pub fn scrolling<T>(ui: &mut Ui, name: impl Hash + Debug, content: impl FnOnce(&mut Ui) -> T) -> T {
    let page = 0.8 * ui.available_height();
    let area = ScrollArea::vertical().id_salt(name).auto_shrink([false, true]).animated(false);
    let scrolled = area.min_scrolled_height(0.0).show(ui, |ui| {
        note_scrolling(ui);
        let answer = content(ui);
        if !ui.ctx().text_edit_focused() {
            scroll_by_keys(ui, [Key::PageUp, Key::PageDown], page);
        }
        answer
    });
    scrolled.inner
}

/// Tells screen readers that what is in `ui` may lie out of sight.
pub(super) fn note_scrolling(ui: &Ui) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_role(Role::ScrollView));
}

/// Sunk into its panel, and as tall as there is room for.
pub fn well<T>(ui: &mut Ui, name: impl Hash + Debug, content: impl FnOnce(&mut Ui) -> T) -> T {
    let sunk = theme::patch(palette::INK).show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        scrolling(ui, name, content)
    });
    sunk.inner
}
