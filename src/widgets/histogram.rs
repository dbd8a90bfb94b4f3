//! A row of labelled bars.

use bevy_egui::egui::{Align2, Color32, CornerRadius, Painter, Rect, Stroke, pos2, vec2};

use super::{Size, Text};
use crate::app::palette;

const LABEL_HEIGHT: f32 = 17.0;
const DIGIT_WIDTH: f32 = 8.5;

pub struct Bar {
    pub value: f64,
    pub colour: Color32,
    pub above: String,
    pub below: String,
}

/// The part of `rect` in which bars stand.
pub fn plot_of(rect: Rect) -> Rect {
    rect.shrink2((0.0, LABEL_HEIGHT).into())
}

/// A bar whose value is `top` fills the plot.
pub fn paint(painter: &Painter, rect: Rect, bars: &[Bar], top: f64) {
    let (plot, width) = (plot_of(rect), rect.width() / bars.len() as f32);
    // Narrow bars have room only for some of the labels below, and for none above.
    let digits = bars.iter().map(|bar| bar.below.len()).max().unwrap_or(0).max(2) as f32;
    let fit = width >= DIGIT_WIDTH * digits + 2.0;
    let every = if fit { 1 } else { ((DIGIT_WIDTH * digits + 12.0) / width).ceil() as usize };
    for (index, bar) in bars.iter().enumerate() {
        let (middle, half) =
            (plot.min.x + width * (index as f32 + 0.5), (0.4 * width).clamp(0.5, 22.0));
        let height =
            if bar.value > 0.0 { (plot.height() * (bar.value / top) as f32).max(1.5) } else { 0.0 };
        let shape =
            Align2::CENTER_BOTTOM.anchor_size(pos2(middle, plot.max.y), vec2(2.0 * half, height));
        painter.rect_filled(shape, CornerRadius { nw: 3, ne: 3, sw: 0, se: 0 }, bar.colour);
        let above = Text::plain(&bar.above, Size::Tiny);
        if every == 1 && above.size(painter).x <= width + 1.0 {
            above.paint(painter, shape.center_top(), Align2::CENTER_BOTTOM);
        }
        if (index + 1) % every == 0 {
            let below = Text::bold(&bar.below, Size::Tiny).quiet();
            below.paint(painter, pos2(middle, plot.max.y + 3.0), Align2::CENTER_TOP);
        }
    }
    painter.hline(plot.x_range(), plot.max.y, Stroke::new(1.5, palette::HAZE));
}
