//! The pause menu.

use bevy::prelude::{Res, ResMut, Resource};

use super::{RULEBOOK, copy_seed_button, settings::SETTINGS};
use crate::{
    app::{Overlay, Saves, Screen, Transition},
    rules::Seed,
    widgets::prelude::*,
};

pub const PAUSE: Overlay = Overlay("Paused");

/// Inserted by a screen that can be paused.
#[derive(Resource)]
pub struct InPlay {
    /// The label of the button that leaves it.
    pub way_out: &'static str,
    pub seed: Seed,
    /// Whether a battle is under way that leaving would lose.
    pub is_unsaved: bool,
}

pub fn show(
    mut dialog: Dialog,
    in_play: Option<Res<InPlay>>,
    mut transition: ResMut<Transition>,
    mut saves: ResMut<Saves>,
) {
    let Some(in_play) = in_play else { return };
    dialog.show(PAUSE, vec2(320.0, f32::INFINITY), |ui, overlays| {
        ui.spacing_mut().item_spacing.y = GAP;
        Text::display("Paused", Size::Title).centred().show(ui);
        let resumed = Button::new("Resume").icon(icon::PLAY).key(Key::Escape).main().show(ui);
        for (overlay, icon) in [(RULEBOOK, icon::BOOK_OPEN), (SETTINGS, icon::GEAR)] {
            overlays.extend(Button::new(overlay.0).icon(icon).large().show(ui).then_some(overlay));
        }
        if Button::new(in_play.way_out).icon(icon::SIGN_OUT).large().show(ui) {
            saves.insist();
            transition.go(Screen::TITLE);
        }
        copy_seed_button(ui, "Copy this seed", in_play.seed);
        resumed
    });
}
