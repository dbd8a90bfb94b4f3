//! The egui screens, their widgets and the theme.

mod battle;
mod canvas;
mod hints;
mod notices;
mod overlays;
mod renderer;
mod rulebook;
mod settings;
mod theme;
mod title;
mod widgets;
mod workshop;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Prepare,
    Screen,
    Overlay,
    Notice,
    Finish,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(renderer::plugin)
        .configure_sets(
            EguiPrimaryContextPass,
            (Layer::Prepare, Layer::Screen, Layer::Overlay, Layer::Notice, Layer::Finish).chain(),
        )
        .add_plugins((
            battle::plugin,
            canvas::plugin,
            notices::plugin,
            overlays::plugin,
            title::plugin,
            workshop::plugin,
        ));
}
