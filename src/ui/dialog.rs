//! The frame that every dialog lies in.

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, ResMut},
};
use bevy_egui::egui::{Align2, Id, Key, Modal, Rect, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{
    canvas::Canvas,
    theme,
    widgets::{Button, cut_right, cut_top, write},
};
use crate::shell::{Browse, Overlay, Overlays, palette};

#[derive(SystemParam)]
pub struct Dialog<'w> {
    canvas: Canvas<'w>,
    overlays: ResMut<'w, Overlays>,
}

impl Dialog<'_> {
    pub fn is_open(&self, overlay: Overlay) -> bool {
        self.overlays.contains(&overlay)
    }

    /// If `overlay` is on top. It is as large as the window allows, up to `size`, and closes when
    /// `content` returns true.
    pub fn show(
        &mut self,
        overlay: Overlay,
        size: Vec2,
        content: impl FnOnce(&mut Ui, Rect, &mut Overlays) -> bool,
    ) {
        let Some(context) =
            self.canvas.context().filter(|_| self.overlays.last() == Some(&overlay))
        else {
            return;
        };
        let size = size.min(context.viewport_rect().size() - vec2(64.0, 64.0));
        let dialog = Modal::new(Id::new(("dialog", overlay as u8)))
            .frame(theme::panel().stroke((3.0, palette::TWILIGHT)))
            .backdrop_color(palette::INK.gamma_multiply(0.7));
        dialog.show(&context, |ui| {
            let (_, rect) = ui.allocate_space(size);
            if content(ui, rect, &mut self.overlays) {
                self.overlays.pop();
            }
        });
    }
}

/// Cuts a title and a way back from the top of `rect`. Returns whether that was pressed, and the
/// room between the two.
pub fn heading(ui: &Ui, rect: &mut Rect, title: &str) -> (bool, Rect) {
    let mut row = cut_top(rect, 46.0, 10.0);
    let closed =
        Button::new("Back").key(Key::Escape).show(ui, cut_right(&mut row, 122.0, theme::GAP));
    let title = ui.painter().text(
        row.left_center(),
        Align2::LEFT_CENTER,
        title,
        theme::display(30.0),
        palette::CREAM,
    );
    (closed, row.with_min_x(title.max.x + 20.0))
}

/// What is left of `rect` under a title.
pub fn titled(ui: &Ui, mut rect: Rect, title: &str, remark: &str) -> Rect {
    let row = cut_top(&mut rect, 26.0, 4.0);
    write(ui.painter(), row, Align2::LEFT_CENTER, title, theme::display(19.0), palette::GOLD);
    write(ui.painter(), row, Align2::RIGHT_CENTER, remark, theme::text(14.0), palette::MIST);
    rect
}

/// Leads to the system's own dialog, for files of that `kind`.
pub fn show_open_button(ui: &Ui, rect: Rect, kind: Browse, browse: &mut MessageWriter<Browse>) {
    let about = format!("{}, from a file.", kind.name());
    if Button::new("Open")
        .named("Open a file")
        .icon(icon::FOLDER_OPEN)
        .explained(&about)
        .show(ui, rect)
    {
        browse.write(kind);
    }
}
