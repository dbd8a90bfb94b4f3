//! The frame that every dialog lies in.

use bevy::{ecs::system::SystemParam, prelude::ResMut};
use bevy_egui::egui::{Id, Key, Modal, Rect, Ui, Vec2, accesskit::Role};

use super::{Button, Canvas, Flex, GAP, Size, Text, layout, row, theme};
use crate::app::{Overlay, Overlays, palette};

#[derive(SystemParam)]
pub struct Dialog<'w> {
    canvas: Canvas<'w>,
    overlays: ResMut<'w, Overlays>,
}

impl Dialog<'_> {
    pub fn is_open(&self, overlay: Overlay) -> bool {
        self.overlays.contains(&overlay)
    }

    /// If `overlay` is on top. It is as wide as `largest` and the window allow, and as tall as its
    /// content, which may fill that height. It closes when `content` returns true.
    pub fn show(
        &mut self,
        overlay: Overlay,
        largest: Vec2,
        content: impl FnOnce(&mut Ui, &mut Overlays) -> bool,
    ) {
        let Some(context) =
            self.canvas.context().filter(|_| self.overlays.last() == Some(&overlay))
        else {
            return;
        };
        let margin = if theme::is_low(&context) { GAP } else { 1.5 * GAP };
        let frame = theme::panel().stroke((3.0, palette::TWILIGHT)).inner_margin(margin);
        let room = context.viewport_rect().size() - frame.total_margin().sum() - Vec2::splat(GAP);
        let id = Id::new(("dialog", overlay.0));
        Modal::new(id).frame(frame).backdrop_color(palette::veil(0.7)).show(&context, |ui| {
            let area = Rect::from_min_size(ui.cursor().min, largest.min(room).floor());
            let laid_out = ui.scope_builder(layout::within(area, true), |ui| {
                context.accesskit_node_builder(ui.unique_id(), |node| {
                    node.set_role(Role::Dialog);
                    node.set_label(overlay.0);
                });
                content(ui, &mut self.overlays)
            });
            layout::record(ui, id, laid_out.response.rect.size().round());
            if laid_out.inner {
                self.overlays.pop();
            }
        });
    }
}

/// A title, the cells that `between` adds, and a way back. Returns whether that was pressed.
pub fn dialog_heading(ui: &mut Ui, title: &str, between: impl FnOnce(&mut Flex)) -> bool {
    let size = theme::unless_low(ui, Size::Title, Size::Heading);
    row(ui, |row| {
        Text::display(title, size).show(&mut row.fit());
        row.grow(0.05);
        between(row);
        Button::new("Back").key(Key::Escape).show(&mut row.fit())
    })
}

/// Over one part of a dialog.
pub fn subheading(ui: &mut Ui, title: &str, remark: &str) {
    row(ui, |row| {
        Text::display(title, Size::Large).gold().show(&mut row.fit());
        Text::remark(remark).right().one_line().show(&mut row.grow(1.0));
    });
}
