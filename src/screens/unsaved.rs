//! The dialog that asks before quitting with work that could not be saved.

use bevy::prelude::{AppExit, MessageWriter, Res};

use crate::{
    app::{Quit, Saves, UNSAVED},
    widgets::prelude::*,
};

pub fn show(
    mut dialog: Dialog,
    saves: Res<Saves>,
    mut quit: MessageWriter<Quit>,
    mut exit: MessageWriter<AppExit>,
) {
    let troubles = saves.troubles();
    let (title, advice, label) = match troubles.is_empty() {
        true => ("All is saved now", "Nothing will be lost if you quit.", "Quit"),
        false => {
            ("Not everything is saved", "If you quit now, this is lost:", "Try again and quit")
        }
    };
    // Of one size, so that no button moves from under the pointer when a save succeeds.
    dialog.show(UNSAVED, vec2(620.0, 270.0), |ui, _| {
        column(ui, |column| {
            let closed = dialog_heading(&mut column.fit(), title, |row| _ = row.grow(1.0));
            scrolling(&mut column.grow(1.0), "troubles", |ui| {
                Text::plain(advice, Size::Body).show(ui);
                for (work, cause) in troubles.iter().rev() {
                    Text::bold(work.name(), Size::Large).gold().show(ui);
                    Text::plain(format!("The cause: {cause}."), Size::Body).quiet().show(ui);
                }
            });
            row(&mut column.fit(), |row| {
                let (mut cell, anyway) =
                    (row.grow(1.0), Button::new("Quit without saving").large());
                if !troubles.is_empty() && anyway.show(&mut cell) {
                    exit.write(AppExit::Success);
                }
                drop(cell);
                if Button::new(label).named("Save and quit").main().show(&mut row.grow(1.0)) {
                    quit.write(Quit);
                }
            });
            closed
        })
    });
}
