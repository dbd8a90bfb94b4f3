//! Painted text.

use std::{f32::consts::TAU, sync::Arc};

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, TextFormat, Vec2, text::LayoutJob,
};

use crate::{shell::palette, ui::theme};

/// Text that has been laid out, so that it can be measured before it is placed.
pub struct Lettering {
    galley: Arc<Galley>,
    colour: Color32,
}

impl Lettering {
    /// Centred lines, wrapped at `width`.
    pub fn wrapped(
        painter: &Painter,
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
    ) -> Self {
        // The display face is set tight, and an outline would close its gaps.
        let (text, spacing) = if font == theme::display(font.size) {
            (text.replace(' ', "\u{2005}"), 0.025 * font.size)
        } else {
            (text.to_owned(), 0.0)
        };
        let mut job = LayoutJob::simple_format(
            text,
            TextFormat { extra_letter_spacing: spacing, ..TextFormat::simple(font, colour) },
        );
        (job.halign, job.wrap.max_width) = (Align::Center, width);
        Self { galley: painter.layout_job(job), colour }
    }

    /// Lines that start at the same edge, wrapped at `width`.
    pub fn flush_left(
        painter: &Painter,
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
    ) -> Self {
        Self { galley: painter.layout(text.to_owned(), font, colour, width), colour }
    }

    /// One line, in a smaller size if it would be wider than `width`.
    pub fn fitted(
        painter: &Painter,
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
    ) -> Self {
        let natural = Self::wrapped(painter, text, font.clone(), colour, f32::INFINITY);
        if natural.size().x <= width {
            return natural;
        }
        let size = (font.size * width / natural.size().x).floor().max(1.0);
        Self::wrapped(painter, text, FontId { size, ..font }, colour, f32::INFINITY)
    }

    pub fn size(&self) -> Vec2 {
        self.galley.size()
    }

    pub fn paint(&self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        self.paint_in(painter, at, anchor, self.colour)
    }

    /// With the thick dark edge that the art has, to stand on any backdrop.
    pub fn paint_outlined(&self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        let line_height = self.size().y / self.galley.rows.len().max(1) as f32;
        let edge = (line_height / 13.0).clamp(2.0, 5.0);
        // As few copies as leave no gaps, since each is overdraw.
        let copies = match line_height {
            ..28.5 => 4,
            ..68.0 => 8,
            _ => 12,
        };
        for step in 0..copies {
            let out = Vec2::angled((step as f32 + 0.5) / copies as f32 * TAU) * edge;
            self.paint_in(painter, at + out + Vec2::Y * out.y.max(0.0) * 0.6, anchor, palette::INK);
        }
        self.paint(painter, at, anchor)
    }

    fn paint_in(&self, painter: &Painter, at: Pos2, anchor: Align2, colour: Color32) -> Rect {
        let rect = anchor.anchor_size(at, self.size());
        painter.galley_with_override_text_color(
            rect.min - self.galley.rect.min.to_vec2(),
            Arc::clone(&self.galley),
            colour,
        );
        rect
    }
}

pub fn outlined(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    Lettering::wrapped(painter, text, font, colour, f32::INFINITY)
        .paint_outlined(painter, at, anchor)
}

/// One line in a `cell`, in a smaller size if it would not fit.
pub fn write(
    painter: &Painter,
    cell: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    Lettering::fitted(painter, text, font, colour, cell.width()).paint(
        painter,
        align.pos_in_rect(&cell),
        align,
    )
}

/// Words on a plate that is cut to fit them.
pub fn plate(painter: &Painter, at: Pos2, anchor: Align2, words: &Lettering) -> Rect {
    let plate = anchor.anchor_size(at, words.size() + Vec2::new(24.0, 10.0));
    theme::paint_tray(painter, plate);
    words.paint(painter, plate.center(), Align2::CENTER_CENTER);
    plate
}
