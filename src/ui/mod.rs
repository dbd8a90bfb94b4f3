//! The egui screens, their widgets and the theme.

mod battle;
mod canvas;
mod hints;
mod notices;
mod overlays;
mod rulebook;
mod settings;
mod theme;
mod title;
mod widgets;
mod workshop;

use bevy::{
    asset::{AssetEventSystems, load_internal_asset},
    prelude::*,
};
use bevy_egui::{
    EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, render::EGUI_SHADER_HANDLE,
};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Prepare,
    Screen,
    Overlay,
    Notice,
    Finish,
}

pub fn plugin(app: &mut App) {
    // Texture arrays save little for our few textures, and are very slow on a software renderer.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        // Or a new glyph or picture would be missing for its first frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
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
    load_internal_asset!(app, EGUI_SHADER_HANDLE, "shader.wgsl", Shader::from_wgsl);
}
