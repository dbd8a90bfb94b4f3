//! Parts of the drawings as egui textures: dice, portraits, emblems and the logo.

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui,
    Vec2, emath::Rot2, pos2, vec2,
};

use crate::{
    app::palette,
    rules::{FighterId, Stats},
    stage::art::{Look, Mood, Sheet},
};

/// It is drawn when it is first painted, for the size that it is painted at.
#[derive(Clone, Copy)]
pub struct Picture {
    sheet: Sheet,
    part: usize,
    /// With one, all that hangs from the part is shown too.
    look: Option<Look>,
    tint: Color32,
    /// Clockwise.
    angle: f32,
}

/// A texture, and the way from its middle to its part's pivot, as a share of its longer side.
type Drawn = (TextureHandle, Vec2);

impl Picture {
    pub fn alone(sheet: Sheet, part: &str) -> Self {
        let part = sheet.drawing().part(part);
        Self { sheet, part, look: None, tint: palette::WHITE, angle: 0.0 }
    }

    pub fn head(sheet: Sheet, mood: Mood) -> Self {
        Self { look: Some(Look { mood, ..Look::default() }), ..Self::alone(sheet, "head") }
    }

    pub fn robot(side: FighterId, stats: Stats, mood: Mood) -> Self {
        let look = Some(Look { stats, mood, ..Look::default() });
        Self { look, ..Self::alone(Sheet::ROBOTS[side], "root") }
    }

    /// The emblem of an action or an item. One from a later game is drawn as crossed swords.
    pub fn icon(icon: &str) -> Self {
        let known = Sheet::of_icon(icon).map(|sheet| Self::alone(sheet, icon));
        known.unwrap_or_else(|| Self::alone(Sheet::Gear, "fight"))
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    fn drawn(self, context: &Context, size: f32) -> Drawn {
        let (drawing, part) = (self.sheet.drawing(), self.part);
        let parts = self.look.map_or(vec![part], |look| drawing.still_life(part, &look));
        // In steps, so that neither swelling nor dragging the window's edge redraws it at every pixel.
        let size = ((4.0 * size.abs().max(16.0).log2()).ceil() / 4.0).exp2();
        let pixels = size * (context.pixels_per_point() * 2.0).ceil() / 2.0;
        // The margin covers the clear border, and the rough first measure of the part.
        let pixels = pixels.min(0.9 * context.input(|input| input.max_texture_side) as f32);
        let id = Id::new((self.sheet, &parts, size as u32));
        let known = context.data(|data| data.get_temp::<(f32, Drawn)>(id));
        if let Some((_, drawn)) = known.filter(|(made_for, _)| *made_for == pixels) {
            return drawn;
        }
        let rasterise = |scale: f32| drawing.rasterise(&parts, scale).expect("it draws something");
        let raster = rasterise(pixels / rasterise(0.25).bounds.size().max_element());
        let sides = [raster.pixmap.width(), raster.pixmap.height()].map(|side| side as usize);
        let image = ColorImage::from_rgba_premultiplied(sides, raster.pixmap.data());
        let texture = context.load_texture(&drawing.parts[part].id, image, TextureOptions::LINEAR);
        let pivot = drawing.parts[part].pivot - raster.bounds.center();
        let drawn = (texture, vec2(pivot.x, -pivot.y) / raster.bounds.size().max_element());
        context.data_mut(|data| data.insert_temp(id, (pixels, drawn.clone())));
        drawn
    }

    /// Where the part's pivot is, from the middle of the picture painted at `size`.
    pub fn pivot(self, context: &Context, size: f32) -> Vec2 {
        self.drawn(context, size).1 * size
    }

    /// With its longer side `size` points long. A negative size mirrors it.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32) {
        // A list may have hundreds.
        if !painter.clip_rect().expand(size.abs()).contains(centre) {
            return;
        }
        let (texture, _) = self.drawn(painter.ctx(), size);
        let extent = texture.size_vec2() / texture.size_vec2().max_elem() * size.abs();
        let uv = Rect::from_center_size(pos2(0.5, 0.5), vec2(size.signum(), 1.0));
        let mut mesh = Mesh::with_texture(texture.id());
        mesh.add_rect_with_uv(Rect::from_center_size(centre, extent), uv, self.tint);
        mesh.rotate(Rot2::from_angle(self.angle), centre);
        painter.add(mesh);
    }

    /// In a square of its own.
    pub fn show(self, ui: &mut Ui, size: f32) {
        let place = super::square(ui, size.abs());
        self.paint(ui.painter(), place.center(), size);
    }
}

/// A fighter's head, as a token that faces its foe.
pub fn paint_token(painter: &Painter, sheet: Sheet, who: FighterId, centre: Pos2, size: f32) {
    Picture::head(sheet, Mood::Calm).paint(painter, centre, size * who.forward() as f32);
}
