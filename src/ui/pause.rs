//! The pause menu.

use bevy::prelude::{Res, ResMut, State};
use bevy_egui::egui::{Align2, Key, vec2};
use egui_phosphor::fill as icon;

use super::{
    dialog::Dialog,
    seed, theme,
    widgets::{Button, rows},
};
use crate::shell::{Adventure, OnShow, Overlay, Saves, Screen, Transition, palette};

pub fn show(
    mut dialog: Dialog,
    screen: Res<State<Screen>>,
    on_show: Option<Res<OnShow>>,
    adventure: Res<Adventure>,
    mut transition: ResMut<Transition>,
    mut saves: ResMut<Saves>,
) {
    let (way_out, seed) = match **screen {
        Screen::Battle => ("Leave battle", on_show.map(|on_show| on_show.replay.seed)),
        _ => ("Save and leave", adventure.run().map(|run| run.seed)),
    };
    dialog.show(Overlay::Pause, vec2(320.0, 356.0), |ui, rect, overlays| {
        let [heading, resume, rulebook, settings, leave, chip] =
            rows(rect, [44.0, 56.0, 52.0, 52.0, 52.0, 40.0], theme::GAP);
        ui.painter().text(
            heading.center(),
            Align2::CENTER_CENTER,
            "Paused",
            theme::display(34.0),
            palette::CREAM,
        );
        let resumed =
            Button::new("Resume").icon(icon::PLAY).key(Key::Escape).main().show(ui, resume);
        if Button::new("Rulebook").icon(icon::BOOK_OPEN).show(ui, rulebook) {
            overlays.push(Overlay::Rulebook);
        }
        if Button::new("Settings").icon(icon::GEAR).show(ui, settings) {
            overlays.push(Overlay::Settings);
        }
        if Button::new(way_out).icon(icon::SIGN_OUT).show(ui, leave) {
            saves.insist();
            transition.go(Screen::Title);
        }
        seed.inspect(|&seed| seed::show_copy_button(ui, chip, "Copy this seed", seed));
        resumed
    });
}
