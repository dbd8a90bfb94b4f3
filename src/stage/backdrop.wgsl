// An opaque layer of a backdrop. See backdrop.rs.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// Scale and offset from a stage point to the picture.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> mapping: vec4<f32>;
// Scale and offset from a stage height to how much is shaded.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> shade: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var picture_sampler: sampler;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let place = in.world_position.xy;
    let stored = textureSampleLevel(picture, picture_sampler, place * mapping.xy + mapping.zw, 0.0).rgb;
    // Squared, so that it fades evenly to the eye.
    let light = 1.0 - saturate(place.y * shade.x + shade.y);
    return vec4(stored * light * light, 1.0);
}
