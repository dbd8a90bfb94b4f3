//! A coloured bar with an icon and a message.

use bevy_egui::egui::{Color32, Ui};

use super::{Flex, Size, Text, icon, row, theme};
use crate::app::palette;

/// Takes the whole width. `buttons` adds cells after the message.
pub fn sign<T>(
    ui: &mut Ui,
    fill: Color32,
    icon: &str,
    message: &str,
    buttons: impl FnOnce(&mut Flex) -> T,
) -> T {
    let bar = theme::patch(fill).stroke(theme::OUTLINE).show(ui, |ui| {
        let size = if theme::is_narrow(ui) { Size::Small } else { Size::Body };
        row(ui, |row| {
            Text::icon(icon, Size::Heading).dark().show(&mut row.fit());
            Text::bold(message, size).dark().centred().announced().show(&mut row.grow(1.0));
            buttons(row)
        })
    });
    bar.inner
}

pub fn warning(ui: &mut Ui, message: &str) {
    sign(ui, palette::GOLD, icon::WARNING, message, |_| ());
}

/// In place of what there is not to show.
pub fn nothing_here(ui: &mut Ui, remark: &str) {
    ui.add_space(2.0 * theme::GAP);
    Text::bold(remark, Size::Large).quiet().centred().wrap_at(560.0).show(ui);
}
