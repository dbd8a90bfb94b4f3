//! Sets bevy_egui up to be cheap on a software renderer, where panels are a large part of a frame.

use bevy::{
    asset::{AssetEventSystems, load_internal_asset},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{PipelineCache, SpecializedRenderPipelines, TextureFormat},
    },
};
use bevy_egui::{
    EguiManagedTextures, EguiPlugin, EguiPostUpdateSet,
    render::{
        EGUI_SHADER_HANDLE, EguiPipeline, EguiPipelineKey,
        systems::{EguiPipelines, queue_pipelines_system},
    },
};

pub fn plugin(app: &mut App) {
    // Texture arrays save little for our few textures, and the shader does without them.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None }).add_systems(
        PostUpdate,
        // Before the asset events, or a new glyph or picture would be missing for its first frame.
        keep_textures_in_srgb.after(EguiPostUpdateSet::PostProcessOutput).before(AssetEventSystems),
    );
    load_internal_asset!(app, EGUI_SHADER_HANDLE, "shader.wgsl", Shader::from_wgsl);
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        match_the_camera.in_set(RenderSystems::Queue).after(queue_pipelines_system),
    );
}

/// bevy_egui takes no notice of a camera that blends in sRGB, whose target has another format.
fn match_the_camera(
    cache: Res<PipelineCache>,
    pipeline: Res<EguiPipeline>,
    mut specialized: ResMut<SpecializedRenderPipelines<EguiPipeline>>,
    mut chosen: ResMut<EguiPipelines>,
) {
    for id in chosen.0.values_mut() {
        *id = specialized.specialize(
            &cache,
            &pipeline,
            EguiPipelineKey { target_format: TextureFormat::Rgba8Unorm },
        );
    }
}

/// bevy_egui's later changes to a texture follow its new format.
fn keep_textures_in_srgb(textures: Res<EguiManagedTextures>, mut images: ResMut<Assets<Image>>) {
    for texture in textures.values() {
        if images
            .get(&texture.handle)
            .is_some_and(|image| image.texture_descriptor.format.is_srgb())
            && let Some(mut image) = images.get_mut(&texture.handle)
        {
            image.texture_descriptor.format = TextureFormat::Rgba8Unorm;
        }
    }
}
