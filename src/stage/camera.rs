//! Fits the action into the part of the window that the panels leave free.

use bevy::{
    camera::ScalingMode,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

use super::{Follow, Framing, Puppet, Shot, Step, Viewport, clock::Clock, cue::Cue};
use crate::store::Settings;

const CLOSEST: f32 = 2.4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .init_resource::<Framing>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (frame_the_action, aim_camera).chain().in_set(Step::Frame));
}

fn spawn_camera(mut commands: Commands) {
    // The art is smoothed and coloured as it is rasterised.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn frame_the_action(
    viewport: Res<Viewport>,
    settings: Res<Settings>,
    clock: Res<Clock>,
    puppets: Query<&Puppet>,
    mut framing: ResMut<Framing>,
) {
    if viewport.free.is_empty() || framing.shot.width == 0.0 {
        return;
    }
    let Shot { width, above, below, follow, .. } = framing.shot;
    let (left, right) = puppets.iter().fold((f32::MAX, f32::MIN), |(left, right), puppet| {
        (left.min(puppet.x()), right.max(puppet.x()))
    });
    let (focus, closeness) = match follow {
        Follow::Line => {
            let closeness = (width / (right - left + 302.0) * 0.8 + 0.2).clamp(1.0, CLOSEST);
            // Never much past the line's ends, where there is nothing to see.
            let reach = width / 2.0 * (1.0 - 1.0 / closeness);
            (left.midpoint(right).clamp(-reach, reach), closeness)
        }
        Follow::Blows if !settings.reduced_motion => (0.6 * left.midpoint(right), 1.0),
        _ => (0.0, 1.0),
    };
    let cut = framing.cutting > 0 || framing.viewport.size != viewport.size;
    let glide = if cut { 1.0 } else { 1.0 - (-5.0 * clock.action).exp() };
    framing.cutting = framing.cutting.saturating_sub(1);
    framing.focus = framing.focus.lerp(focus, glide);
    framing.closeness = framing.closeness.lerp(closeness, glide);
    let settled = framing.viewport.free;
    let settle =
        if cut || clock.ambient == 0.0 { 1.0 } else { 1.0 - (-12.0 * clock.ambient).exp() };
    let free = Rect {
        min: settled.min.lerp(viewport.free.min, settle),
        max: settled.max.lerp(viewport.free.max, settle),
    };
    framing.viewport = Viewport { free, ..*viewport };

    let widest = (free.size() / Vec2::new(width, above + below)).min_element();
    let zoom = widest * framing.closeness();
    // Most spare height goes to the sky.
    let spare = free.height() - (above + below) * widest;
    let ground = free.max.y - below * zoom * framing.floor_depth() - 0.25 * spare;
    let corner = Vec2::new(framing.focus - free.center().x / zoom, ground / zoom);
    framing.view = Rect::from_corners(corner, corner + viewport.size / zoom * Vec2::new(1.0, -1.0));
}

fn aim_camera(
    time: Res<Time<Real>>,
    clock: Res<Clock>,
    mut cues: MessageReader<Cue>,
    mut framing: ResMut<Framing>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    for cue in cues.read() {
        if let Cue::Jolt { strength } = *cue {
            framing.shake = framing.shake.max(3.0 + 15.0 * strength);
        }
    }
    framing.shake *= (-9.0 * clock.ambient).exp();
    let (mut transform, mut projection) = camera.into_inner();
    let phase = time.elapsed_secs_wrapped();
    let shake = if clock.ambient > 0.0 { framing.shake / framing.closeness() } else { 0.0 };
    framing.jolt = Vec2::new((phase * 71.0).sin(), (phase * 53.0).cos()) * shake;
    transform.translation = (framing.view.center() + framing.jolt).extend(0.0);
    if let Projection::Orthographic(lens) = &mut *projection {
        lens.scaling_mode = ScalingMode::Fixed {
            width: framing.view.width().max(1.0),
            height: framing.view.height().max(1.0),
        };
    }
}
