// Stands in for bevy_egui's shader, whose bindings and entry points it must match. That one
// converts colour spaces twice for every pixel, which a software renderer feels. This one stays in
// sRGB, as the camera does, and reads no texture for a plain fill.

struct ScreenToClip {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) tint: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@group(0) @binding(0) var<uniform> screen: ScreenToClip;
@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var atlas_sampler: sampler;

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) srgb: vec4<f32>) -> Corner {
    return Corner(vec4(point * screen.scale + screen.offset, 0.0, 1.0), srgb, uv);
}

@fragment
fn fs_main(in: Corner) -> @location(0) vec4<f32> {
    var colour = in.tint;
    // egui points plain fills at the atlas's white corner.
    if in.uv.x + in.uv.y > 0.0 {
        colour *= textureSampleLevel(atlas, atlas_sampler, in.uv, 0.0);
    }
    return colour;
}
