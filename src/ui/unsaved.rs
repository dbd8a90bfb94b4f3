//! The dialog that asks before quitting with work that could not be saved.

use bevy::prelude::{AppExit, MessageWriter, Res};
use bevy_egui::egui::{RichText, ScrollArea, UiBuilder, vec2};

use super::{
    dialog::{self, Dialog},
    theme,
    widgets::{Button, columns, cut_bottom},
};
use crate::shell::{Overlay, Quit, Saves, palette};

pub fn show(
    mut dialog: Dialog,
    saves: Res<Saves>,
    mut quit: MessageWriter<Quit>,
    mut exit: MessageWriter<AppExit>,
) {
    let troubles = saves.troubles();
    // Of one size, so that no button moves from under the pointer when a save succeeds.
    dialog.show(Overlay::Unsaved, vec2(620.0, 270.0), |ui, mut rect, _| {
        let (title, advice, label) = match troubles.is_empty() {
            true => ("All is saved now", "Nothing will be lost if you quit.", "Quit"),
            false => {
                ("Not everything is saved", "If you quit now, this is lost:", "Try again and quit")
            }
        };
        let (closed, _) = dialog::heading(ui, &mut rect, title);
        let [anyway, again] = columns(cut_bottom(&mut rect, 54.0, 10.0), [1.0; 2], theme::GAP);
        ScrollArea::vertical().show(&mut ui.new_child(UiBuilder::new().max_rect(rect)), |ui| {
            ui.label(RichText::new(advice).font(theme::text(17.0)));
            for (work, cause) in troubles.iter().rev() {
                ui.add_space(4.0);
                ui.label(RichText::new(work.name()).font(theme::bold(18.0)).color(palette::GOLD));
                ui.label(RichText::new(format!("The cause: {cause}.")).color(palette::MIST));
            }
        });
        if !troubles.is_empty() && Button::new("Quit without saving").show(ui, anyway) {
            exit.write(AppExit::Success);
        }
        if Button::new(label).named("Save and quit").main().show(ui, again) {
            quit.write(Quit);
        }
        closed
    });
}
