// Copies the finished frame to the screen, which expects linear light. See colour_space.rs.
#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

@group(0) @binding(0) var frame: texture_2d<f32>;


@fragment
fn fs_main(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let c = textureLoad(frame, vec2<i32>(in.position.xy), 0).rgb;
    // A fit to the sRGB curve that is within 0.14 of an 8-bit step, and far cheaper than a power.
    let curve = (((-0.108974 * c + 0.510376) * c + 0.570552) * c + 0.026305) * c + 0.001153;
    return vec4(select(curve, c / 12.92, c <= vec3(0.04045)), 1.0);
}
