//! Dividing rectangles.

use bevy_egui::egui::{Rect, vec2};

/// Side by side, with widths in proportion to `shares`.
pub fn columns<const N: usize>(rect: Rect, shares: [f32; N], gap: f32) -> [Rect; N] {
    let (unit, mut rest) =
        ((rect.width() - gap * (N - 1) as f32) / shares.iter().sum::<f32>(), rect);
    shares.map(|share| cut_left(&mut rest, share * unit, gap))
}

/// `count` alike, side by side in the middle, and no further apart than `pitch`.
pub fn centred_row(rect: Rect, count: usize, pitch: f32, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = pitch.min((rect.width() + gap) / count as f32);
    let mut row =
        Rect::from_center_size(rect.center(), vec2(pitch * count as f32 - gap, rect.height()));
    (0..count).map(move |_| cut_left(&mut row, pitch - gap, gap))
}

/// One under another from the top, with these heights.
pub fn rows<const N: usize>(mut rect: Rect, heights: [f32; N], gap: f32) -> [Rect; N] {
    heights.map(|height| cut_top(&mut rect, height, gap))
}

pub fn cut_left(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let piece = Rect::from_min_size(rect.min, vec2(width, rect.height()));
    rect.min.x += width + gap;
    piece
}

pub fn cut_right(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let piece = rect.with_min_x(rect.max.x - width);
    rect.max.x -= width + gap;
    piece
}

pub fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = rect.with_min_y(rect.max.y - height);
    rect.max.y -= height + gap;
    piece
}

pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = Rect::from_min_size(rect.min, vec2(rect.width(), height));
    rect.min.y += height + gap;
    piece
}
