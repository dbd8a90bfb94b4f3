//! What the camera sees, and where a point of the stage is in the window.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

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
}

/// What the camera must see at its widest, in stage units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shot {
    pub width: f32,
    /// From the ground.
    pub above: f32,
    pub below: f32,
    /// The scale of the backdrop's distance. A low stage shows more of it by showing it smaller.
    pub distance: f32,
    pub follow: Follow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Follow {
    #[default]
    Nothing,
    /// Leans toward each blow.
    Blows,
    /// Keeps both fighters in view along the numbered line, and moves in as they close.
    Line,
}

#[derive(Resource, Default)]
pub struct Framing {
    pub(super) shot: Shot,
    /// The stage area in the window, without any shake.
    pub(super) view: Rect,
    pub(super) viewport: Viewport,
    pub(super) focus: f32,
    pub(super) closeness: f32,
    /// Frames left in which the camera jumps rather than glides, while a screen lays itself out.
    pub(super) cutting: u8,
    pub(super) shake: f32,
    /// Where the shake has put the camera this frame.
    pub(super) jolt: Vec2,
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

    /// The stage area that can be seen this frame.
    pub fn uncovered(&self) -> Rect {
        let area = self.viewport.uncovered;
        let unproject = |point: Vec2| {
            Vec2::new(self.view.min.x, self.view.max.y)
                + self.jolt
                + point / self.zoom() * Vec2::new(1.0, -1.0)
        };
        Rect::from_corners(unproject(area.min), unproject(area.max))
    }

    /// Whether a panel has the bottom of the window.
    pub fn is_docked(&self) -> bool {
        self.viewport.uncovered.max.y < self.viewport.size.y - 1.0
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
    pub fn project(&self, point: Vec2) -> Pos2 {
        Pos2::new(point.x - self.view.min.x, self.view.max.y - point.y) * self.zoom()
    }

    /// Pixels for a stage unit. It goes in steps, so that a resize seldom redraws the art.
    pub fn sharpness(&self) -> Option<f32> {
        let pixels = self.viewport.size * self.viewport.pixels_per_point;
        let wanted = (pixels / Vec2::new(1100.0, 720.0)).min_element();
        (wanted > 0.0).then(|| ((wanted * 2.0 - 0.2).ceil() / 2.0).clamp(1.0, 3.0))
    }
}
