//! Draws egui's rounded rectangles as plain quads with small corners.
//!
//! egui's own are fans of slivers as long as the rectangle. A software renderer shades pixels in
//! blocks, so it would shade a bar or a card several times over.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{
    Color32, Context, FullOutput, Mesh, Plugin, Pos2, Rect, Shape, StrokeKind, Vec2,
    emath::GuiRounding, epaint::RectShape,
};

pub struct Slabs;

impl Plugin for Slabs {
    fn debug_name(&self) -> &'static str {
        "Slabs"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            if let Shape::Rect(shape) = &clipped.shape
                && let Some(mesh) = mesh(shape, output.pixels_per_point)
            {
                clipped.shape = Shape::mesh(mesh);
            }
        }
    }
}

/// `None` for one that is better left to egui.
fn mesh(shape: &RectShape, scale: f32) -> Option<Mesh> {
    let plain = shape.corner_radius.is_same()
        && shape.brush.is_none()
        && shape.blur_width == 0.0
        && shape.angle == 0.0;
    // On whole pixels, straight edges need no smoothing.
    let edge = if shape.stroke.is_empty() {
        0.0
    } else {
        (shape.stroke.width * scale).round().max(1.0) / scale
    };
    let outside = match shape.stroke_kind {
        StrokeKind::Inside => 0.0,
        StrokeKind::Middle => edge / 2.0,
        StrokeKind::Outside => edge,
    };
    let rect = shape.rect.expand(outside).round_to_pixels(scale);
    let radius = (f32::from(shape.corner_radius.nw) + outside).min(rect.size().min_elem() / 2.0);
    let radius = (radius * scale).floor() / scale;
    if !plain || radius < edge + 1.0 / scale {
        return None;
    }
    let mut slab = Slab { mesh: Mesh::default(), core: rect.shrink(radius), pixel: 1.0 / scale };
    if shape.fill != Color32::TRANSPARENT {
        // A little under the edge, so that nothing shows between the two.
        slab.band(0.0, radius - (edge - slab.pixel).max(0.0), shape.fill);
        slab.mesh.add_colored_rect(slab.core, shape.fill);
    }
    if edge > 0.0 {
        slab.band(radius - edge, radius, shape.stroke.color);
    }
    Some(slab.mesh)
}

struct Slab {
    mesh: Mesh,
    /// Its corners are the centres of the rounded ones.
    core: Rect,
    pixel: f32,
}

impl Slab {
    /// Fills all that is between two distances from the core.
    fn band(&mut self, near: f32, far: f32, colour: Color32) {
        let (core, blur, clear) = (self.core, self.pixel / 2.0, Color32::TRANSPARENT);
        let rings = [
            (near - blur, clear),
            (near + blur, colour),
            (far - blur, colour),
            (far + blur, clear),
        ];
        let filled = [(0.0, colour), rings[2], rings[3]];
        let centres = [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()];
        for (quarter, centre) in centres.into_iter().enumerate() {
            let angle = FRAC_PI_2 * quarter as f32;
            self.corner(centre, angle, if near > 0.0 { &rings } else { &filled });
            let (out, next) = (Vec2::angled(angle + FRAC_PI_2).round(), centres[(quarter + 1) % 4]);
            self.mesh.add_colored_rect(
                Rect::from_two_pos(centre + out * near, next + out * far),
                colour,
            );
        }
    }

    /// A quarter turn from `angle`, shading from each ring's radius and colour to the next's.
    fn corner(&mut self, centre: Pos2, angle: f32, rings: &[(f32, Color32)]) {
        let (count, radius) = (rings.len() as u32, rings[rings.len() - 1].0);
        let steps = (radius / self.pixel).sqrt().round().max(2.0) as u32;
        for step in 0..=steps {
            let (first, out) = (
                self.mesh.vertices.len() as u32,
                Vec2::angled(angle + FRAC_PI_2 * step as f32 / steps as f32),
            );
            rings.iter().for_each(|&(radius, colour)| {
                self.mesh.colored_vertex(centre + out * radius, colour)
            });
            for here in (first..first + count - 1).filter(|_| step > 0) {
                self.mesh.add_triangle(here, here + 1, here + 1 - count);
                self.mesh.add_triangle(here, here + 1 - count, here - count);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{pos2, vec2};

    use super::*;

    #[test]
    fn a_slab_covers_its_rounded_rectangle_once() {
        let shape = RectShape::filled(
            Rect::from_min_size(pos2(3.0, 5.0), vec2(400.0, 30.0)),
            12,
            Color32::WHITE,
        );
        let mesh = mesh(&shape, 1.0).unwrap();
        let coverage = |corners: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|corner| mesh.vertices[corners[corner] as usize]);
            let opacity: f32 =
                [a, b, c].iter().map(|vertex| f32::from(vertex.color.a()) / 765.0).sum();
            opacity * (b.pos - a.pos).rot90().dot(c.pos - a.pos).abs() / 2.0
        };
        let (covered, exact) = (
            mesh.indices.chunks(3).map(coverage).sum::<f32>(),
            12_000.0 - (4.0 - 2.0 * FRAC_PI_2) * 144.0,
        );
        assert!((covered - exact).abs() < 25.0, "{covered} of {exact}");
    }
}
