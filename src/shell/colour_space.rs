//! Everything is drawn in sRGB numbers, as the art and egui are made, and converted only for the
//! screen. On a software renderer, converting at every blend is a large part of a frame.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    core_pipeline::blit::{BlitPipeline, init_blit_pipeline},
    prelude::*,
    render::{Render, RenderApp, RenderStartup, RenderSystems, camera::ExtractedCamera},
};

const PRESENT: Handle<Shader> = uuid_handle!("3b7c1f52-8d0e-4a63-9c41-6e2a5d90b7f8");

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, PRESENT, "colour_space.wgsl", Shader::from_wgsl);
    app.register_required_components_with::<Camera2d, CompositingSpace>(|| CompositingSpace::Srgb);
    app.sub_app_mut(RenderApp)
        .add_systems(
            RenderStartup,
            (|mut blit: ResMut<BlitPipeline>| blit.fragment_shader = PRESENT)
                .after(init_blit_pipeline),
        )
        .add_systems(
            Render,
            spare_conversions
                .after(RenderSystems::ExtractCommands)
                .before(RenderSystems::CreateViews),
        );
}

/// The camera has its plain target by now. Bevy's shaders would convert to it from linear light.
fn spare_conversions(mut cameras: Query<&mut ExtractedCamera>) {
    cameras.iter_mut().for_each(|mut camera| camera.compositing_space = None);
}
