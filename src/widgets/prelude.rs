//! All that a panel is written with: the kit, the palette, the icons and egui's plain types.

pub use bevy_egui::egui::{
    Align, Align2, Color32, Id, Key, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui,
    Vec2, pos2, vec2,
};

pub use super::*;
pub use crate::app::palette;
