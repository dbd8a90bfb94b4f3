//! Fits the action into the part of the window that the panels leave free.

use bevy::{
    camera::ScalingMode,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

use super::{Puppet, Step, clock::Clock, cue::Cue};
use crate::store::Settings;

const CLOSEST: f32 = 2.4;
/// The arena's floor widens as the camera moves in but hardly deepens, or it would fill the frame.
const FORESHORTENING: f32 = 0.85;

/// The window as the panels see it, in egui points with y down.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    pub pixels_per_point: f32,
    /// Where the action should be.
    pub free: Rect,
    /// What no docked panel covers. The rest of the window is left in the clear colour.
    pub uncovered: Rect,
    /// A part of that which a floating panel hides, and which need not be drawn. It may be empty.
    pub hidden: Rect,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shot {
    #[default]
    Title,
    Workshop,
    Duel,
    /// Follows the robots, and moves in as they close.
    Line,
    /// The same, with room for taller fighters and more of the floor around them.
    Arena,
    /// All of a campaign fight's floor.
    Fight,
    Journey,
}

impl Shot {
    pub fn is_of_the_line(self) -> bool {
        matches!(self, Self::Line | Self::Arena)
    }

    /// What must be seen at the widest: the width, and the heights above and below the ground.
    fn extent(self) -> (f32, f32, f32) {
        match self {
            Self::Title => (1400.0, 680.0, 105.0),
            Self::Workshop => (1180.0, 345.0, 36.0),
            Self::Duel => (1150.0, 375.0, 28.0),
            Self::Line => (1290.0, 250.0, 66.0),
            Self::Arena => (1290.0, 285.0, 84.0),
            Self::Fight => (1280.0, 290.0, 70.0),
            Self::Journey => (1280.0, 330.0, 36.0),
        }
    }
}

#[derive(Resource, Default)]
pub struct Framing {
    shot: Shot,
    /// The stage area in the window, without any shake.
    view: Rect,
    viewport: Viewport,
    focus: f32,
    closeness: f32,
    /// Frames left in which the camera jumps rather than glides, while a screen lays itself out.
    cutting: u8,
    shake: f32,
    /// Where the shake has put the camera this frame.
    jolt: Vec2,
}

impl Framing {
    pub fn cut_to(&mut self, shot: Shot) {
        (self.shot, self.cutting, self.shake) = (shot, 3, 0.0);
    }

    /// How far the camera has moved in: 1 at its widest.
    pub fn closeness(&self) -> f32 {
        self.closeness.max(1.0)
    }

    pub fn shot(&self) -> Shot {
        self.shot
    }

    pub fn view(&self) -> Rect {
        self.view
    }

    pub fn focus(&self) -> f32 {
        self.focus
    }

    /// The stage area that can be seen this frame.
    pub fn uncovered(&self) -> Rect {
        self.unproject(self.viewport.uncovered)
    }

    pub fn hidden(&self) -> Rect {
        self.unproject(self.viewport.hidden)
    }

    fn unproject(&self, area: Rect) -> Rect {
        let unproject = |point: Vec2| {
            Vec2::new(self.view.min.x, self.view.max.y)
                + self.jolt
                + point / self.zoom() * Vec2::new(1.0, -1.0)
        };
        Rect::from_corners(unproject(area.min), unproject(area.max))
    }

    /// Points for a stage unit.
    fn zoom(&self) -> f32 {
        self.viewport.size.x.max(1.0) / self.view.width().max(1.0)
    }

    /// The floor's vertical scale.
    pub fn floor_depth(&self) -> f32 {
        self.closeness().powf(-FORESHORTENING)
    }

    /// A stage point in egui points.
    pub fn project(&self, point: Vec2) -> Vec2 {
        Vec2::new(point.x - self.view.min.x, self.view.max.y - point.y) * self.zoom()
    }

    /// Pixels for a stage unit. It goes in steps, so that a resize seldom redraws the art.
    pub fn sharpness(&self) -> Option<f32> {
        let pixels = self.viewport.size * self.viewport.pixels_per_point;
        let wanted = (pixels / Vec2::new(1100.0, 720.0)).min_element();
        (wanted > 0.0).then(|| ((wanted * 2.0 - 0.2).ceil() / 2.0).clamp(1.0, 3.0))
    }
}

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
    if viewport.free.is_empty() {
        return;
    }
    let (width, above, below) = framing.shot.extent();
    let (left, right) = puppets.iter().fold((f32::MAX, f32::MIN), |(left, right), puppet| {
        (left.min(puppet.x()), right.max(puppet.x()))
    });
    let (focus, closeness) = match framing.shot {
        Shot::Line | Shot::Arena => {
            let closeness = (width / (right - left + 302.0) * 0.8 + 0.2).clamp(1.0, CLOSEST);
            // Never much past the line's ends, where there is nothing to see.
            let reach = width / 2.0 * (1.0 - 1.0 / closeness);
            (left.midpoint(right).clamp(-reach, reach), closeness)
        }
        // Leans toward each blow.
        Shot::Duel if !settings.reduced_motion => (0.6 * left.midpoint(right), 1.0),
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
