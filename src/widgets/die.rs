//! A die in its own shape, which tumbles and lands on its face.

use bevy_egui::egui::{
    Color32, FontId, Painter, Pos2, Rect, Ui, Vec2, emath::Rot2, epaint::TextShape, vec2,
};

use super::{Picture, theme::Face};
use crate::{app::palette, rules::Die, stage::art::Sheet};

#[derive(Clone, Copy)]
pub struct DieFace {
    pub die: Die,
    pub face: u32,
    pub colour: Color32,
    /// Seconds until it lands.
    pub tumble: f32,
    /// The sign of the way that it rolls.
    pub toward: f32,
    /// Among those thrown together, so that no two roll alike.
    pub index: usize,
}

impl DieFace {
    /// A d6 at rest.
    pub fn six(face: u8, colour: Color32) -> Self {
        Self { die: Die::new(6), face: face.into(), colour, tumble: 0.0, toward: 1.0, index: 0 }
    }

    /// In a square of its own.
    pub fn show(self, ui: &mut Ui, size: f32) -> Rect {
        let place = super::square(ui, size);
        self.paint(ui.painter(), place.center(), size);
        place
    }

    pub fn paint(self, painter: &Painter, rest: Pos2, size: f32) {
        let Self { die, face, colour, tumble: left, toward, index } = self;
        // All motion is a function of the time left, so it ends at rest however long it lasts.
        let variety = 1.0 + 0.17 * (index % 4) as f32;
        let angle = -toward * variety * (left * 9.0 + left * left * 22.0);
        let bounce = (left * 13.0 * variety).sin().abs() * left.min(0.4) * 22.0;
        let centre = rest - vec2(toward * left.min(0.4).powi(2) * 160.0, bounce);
        let passing = 1 + ((left * 16.0) as u32 * 7 + index as u32 * 3 + 2) % die.sides();
        let face = if left > 0.0 { passing } else { face };
        let shape = [4, 6, 8, 10, 12].into_iter().find(|&sides| die.sides() <= sides).unwrap_or(20);
        let side = size * 0.96;
        let picture = Picture::alone(Sheet::Dice, &format!("d{shape}"));
        let picture = picture.turned(angle).tinted(colour.lerp_to_gamma(palette::WHITE, 0.25));
        picture.paint(painter, centre, side);
        let share = match face {
            10.. => 0.34,
            _ if shape == 6 => 0.52,
            _ => 0.4,
        };
        // The number is part of the picture, so it has no size from the scale.
        let font = FontId::new((size * share).round(), Face::Bold.family());
        let number = painter.layout_no_wrap(face.to_string(), font, palette::INK);
        let corner: Vec2 = picture.pivot(painter.ctx(), side) - number.size() / 2.0;
        let at = centre + Rot2::from_angle(angle) * corner;
        painter.add(TextShape::new(at, number, palette::INK).with_angle(angle));
    }
}
