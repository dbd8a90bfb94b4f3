//! Adds what the modes share to the game.

use bevy::prelude::{App, IntoScheduleConfigs};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    InPlay, Menu, battle, exhibits, figures, history, notices, one_on_one, opening, pause,
    programs, rulebook, seed, settings, sharing, title, unsaved, viewing,
};
use crate::{
    app::remove_on_leaving,
    widgets::{Layer, add_dialog},
};

pub fn plugin(app: &mut App) {
    let dialogs =
        (pause::show, history::show, rulebook::show, seed::show, settings::show, unsaved::show);
    app.init_resource::<Menu>()
        .add_plugins((battle::plugin, exhibits::plugin, figures::plugin, one_on_one::plugin))
        .add_plugins((
            opening::plugin,
            programs::plugin,
            sharing::plugin,
            title::plugin,
            viewing::plugin,
        ))
        .add_plugins((remove_on_leaving::<InPlay>, remove_on_leaving::<rulebook::RulebookPage>))
        .add_systems(EguiPrimaryContextPass, notices::show.in_set(Layer::Notice));
    add_dialog(app, dialogs.chain());
    #[cfg(target_family = "wasm")]
    app.add_plugins(super::page::plugin);
}
