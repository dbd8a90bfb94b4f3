//! Text, in a layout or painted at a point. It wraps, and is never made smaller to fit.

use std::{f32::consts::TAU, sync::Arc};

use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Painter, Pos2, Rect, Response, Sense, TextFormat, Ui, Vec2,
    WidgetInfo, WidgetType, accesskit::Live, text::LayoutJob,
};

use super::theme::{Face, Size};
use crate::app::palette;

#[derive(Clone)]
pub struct Text {
    words: String,
    face: Face,
    size: Size,
    colour: Color32,
    align: Align,
    widest: f32,
    most_lines: usize,
    is_outlined: bool,
    is_announced: bool,
}

impl Text {
    fn new(words: impl ToString, face: Face, size: Size) -> Self {
        Self {
            words: words.to_string(),
            face,
            size,
            colour: palette::CREAM,
            align: Align::Min,
            widest: f32::INFINITY,
            most_lines: usize::MAX,
            is_outlined: false,
            is_announced: false,
        }
    }

    pub fn plain(words: impl ToString, size: Size) -> Self {
        Self::new(words, Face::Plain, size)
    }

    pub fn bold(words: impl ToString, size: Size) -> Self {
        Self::new(words, Face::Bold, size)
    }

    pub fn display(words: impl ToString, size: Size) -> Self {
        Self::new(words, Face::Display, size)
    }

    pub fn code(words: impl ToString, size: Size) -> Self {
        Self::new(words, Face::Code, size)
    }

    pub fn icon(icon: &str, size: Size) -> Self {
        Self::new(icon, Face::Icons, size)
    }

    /// Small and quiet.
    pub fn remark(words: impl ToString) -> Self {
        Self::plain(words, Size::Small).quiet()
    }

    pub fn label(words: impl ToString) -> Self {
        Self::bold(words, Size::Small)
    }

    /// Smaller still, as on a plot's axes.
    pub fn fine(words: impl ToString) -> Self {
        Self::plain(words, Size::Tiny).quiet()
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn gold(self) -> Self {
        self.colour(palette::GOLD)
    }

    pub fn quiet(self) -> Self {
        self.colour(palette::MIST)
    }

    /// For a light background.
    pub fn dark(self) -> Self {
        self.colour(palette::INK)
    }

    pub fn right(self) -> Self {
        self.align(Align::Max)
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align::Center)
    }

    pub fn wrap_at(self, widest: f32) -> Self {
        Self { widest, ..self }
    }

    /// For a name that may be of any length: what does not fit becomes an ellipsis.
    pub fn at_most(self, most_lines: usize) -> Self {
        Self { most_lines, ..self }
    }

    pub fn one_line(self) -> Self {
        self.at_most(1)
    }

    /// With the thick dark edge that the art has, to stand on any backdrop.
    pub fn outlined(self) -> Self {
        Self { is_outlined: true, ..self }
    }

    /// A screen reader speaks it whenever it changes.
    pub fn announced(self) -> Self {
        Self { is_announced: true, ..self }
    }

    fn galley(&self, painter: &Painter, widest: f32) -> Arc<Galley> {
        let font = self.face.at(self.size);
        // The display face is set tight, and an outline would close its gaps.
        let (words, extra_letter_spacing) = match self.face {
            Face::Display => (self.words.replace(' ', "\u{2005}"), 0.025 * font.size),
            _ => (self.words.clone(), 0.0),
        };
        let format = TextFormat { extra_letter_spacing, ..TextFormat::simple(font, self.colour) };
        let mut job = LayoutJob::simple_format(words, format);
        (job.halign, job.wrap.max_width) = (self.align, widest.min(self.widest));
        (job.wrap.max_rows, job.wrap.break_anywhere) = (self.most_lines, self.most_lines == 1);
        painter.layout_job(job)
    }

    pub fn size(&self, painter: &Painter) -> Vec2 {
        self.galley(painter, f32::INFINITY).size()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let galley = self.galley(ui.painter(), ui.available_width());
        let (rect, response) = ui.allocate_at_least(galley.size(), Sense::hover());
        if self.face != Face::Icons && !self.words.is_empty() {
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &self.words));
        }
        if self.is_announced {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        }
        let anchor = Align2([self.align, Align::Min]);
        self.paint_galley(ui.painter(), galley, anchor.pos_in_rect(&rect), anchor);
        response
    }

    /// On a plot, or pinned to the stage. Screen readers do not see it.
    pub fn paint(&self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        self.paint_galley(painter, self.galley(painter, f32::INFINITY), at, anchor)
    }

    pub fn paint_centred(&self, painter: &Painter, centre: Pos2) -> Rect {
        self.paint(painter, centre, Align2::CENTER_CENTER)
    }

    /// On a dark disc, as a mark on a plot or on the corner of a control.
    pub fn paint_on_disc(&self, painter: &Painter, centre: Pos2, radius: f32) {
        painter.circle_filled(centre, radius, palette::INK);
        self.paint_centred(painter, centre);
    }

    fn paint_galley(
        &self,
        painter: &Painter,
        galley: Arc<Galley>,
        at: Pos2,
        anchor: Align2,
    ) -> Rect {
        let rect = anchor.anchor_size(at, galley.size());
        let corner = rect.min - galley.rect.min.to_vec2();
        let edge = (self.size as u8 as f32 / 11.0).clamp(2.0, 5.0);
        // As few copies as leave no gaps, since each is overdraw.
        let copies = match self.size {
            _ if !self.is_outlined => 0,
            Size::Banner => 12,
            Size::Title => 8,
            _ => 4,
        };
        for step in 0..copies {
            let out = Vec2::angled((step as f32 + 0.5) / copies as f32 * TAU) * edge;
            let at = corner + out + Vec2::Y * out.y.max(0.0) * 0.6;
            painter.galley_with_override_text_color(at, Arc::clone(&galley), palette::INK);
        }
        painter.galley(corner, galley, self.colour);
        rect
    }
}
