//! Sets bevy_egui up to be cheap on a software renderer, where panels are a large part of a frame.

use bevy::{
    asset::{AssetEventSystems, load_internal_asset},
    prelude::*,
    render::render_resource::TextureFormat,
};
use bevy_egui::{EguiManagedTextures, EguiPlugin, EguiPostUpdateSet, render::EGUI_SHADER_HANDLE};

use crate::stage::Encoding;

pub fn plugin(app: &mut App) {
    // Texture arrays save little for our few textures, and the shader does without them.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None }).add_systems(
        PostUpdate,
        // Before the asset events, or a new glyph or picture would be missing for its first frame.
        lighten_textures.after(EguiPostUpdateSet::PostProcessOutput).before(AssetEventSystems),
    );
    load_internal_asset!(app, EGUI_SHADER_HANDLE, "shader.wgsl", Shader::from_wgsl);
}

/// bevy_egui's later changes to a texture follow its new format.
fn lighten_textures(textures: Res<EguiManagedTextures>, mut images: ResMut<Assets<Image>>) {
    for texture in textures.values() {
        if images
            .get(&texture.handle)
            .is_some_and(|image| image.texture_descriptor.format.is_srgb())
            && let Some(mut image) = images.get_mut(&texture.handle)
        {
            image.texture_descriptor.format = TextureFormat::Rgba8Unorm;
            Encoding::Linear.apply(image.data.as_deref_mut().unwrap_or_default());
        }
    }
}
