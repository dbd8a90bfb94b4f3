//! Parts of the drawings as egui textures: dice, portraits, emblems and the logo.

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui,
    Vec2, emath::Rot2, pos2, vec2,
};

use crate::{
    app::palette,
    rules::FighterId,
    stage::art::{Look, Mood, Sheet},
};

#[derive(Clone)]
pub struct Picture {
    texture: TextureHandle,
    /// From the picture's middle to its part's pivot, as a share of its longer side.
    pivot: Vec2,
    tint: Color32,
    /// Clockwise.
    angle: f32,
}

impl Picture {
    /// A part and all that hangs from it, sharp when its longer side is about `size` points.
    pub fn of(context: &Context, sheet: Sheet, part: &str, look: &Look, size: f32) -> Self {
        let drawing = sheet.drawing();
        let top = drawing.part(part);
        Self::of_parts(context, sheet, drawing.still_life(top, look), top, size)
    }

    /// A part without what hangs from it.
    pub fn alone(context: &Context, sheet: Sheet, part: &str, size: f32) -> Self {
        let part = sheet.drawing().part(part);
        Self::of_parts(context, sheet, vec![part], part, size)
    }

    pub fn head(context: &Context, sheet: Sheet, mood: Mood, size: f32) -> Self {
        Self::of(context, sheet, "head", &Look { mood, ..Look::default() }, size)
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    fn of_parts(context: &Context, sheet: Sheet, parts: Vec<usize>, top: usize, size: f32) -> Self {
        // In steps, so that dragging the window's edge does not redraw it at every pixel.
        let pixels = size * (context.pixels_per_point() * 2.0).ceil() / 2.0;
        // The margin covers the clear border, and the rough first measure of the part.
        let pixels = pixels.min(0.9 * context.input(|input| input.max_texture_side) as f32);
        let id = Id::new((sheet, &parts, size as u32));
        if let Some((made_for, picture)) = context.data(|data| data.get_temp::<(f32, Self)>(id))
            && made_for == pixels
        {
            return picture;
        }
        let drawing = sheet.drawing();
        let rasterise = |scale: f32| {
            drawing.rasterise(&parts, scale).expect("pictures are of parts that draw something")
        };
        let raster = rasterise(pixels / rasterise(0.25).bounds.size().max_element());
        let image = ColorImage::from_rgba_premultiplied(
            [raster.pixmap.width(), raster.pixmap.height()].map(|side| side as usize),
            raster.pixmap.data(),
        );
        let pivot = (drawing.parts[top].pivot - raster.bounds.center())
            / raster.bounds.size().max_element();
        let picture = Self {
            texture: context.load_texture(&drawing.parts[top].id, image, TextureOptions::LINEAR),
            pivot: vec2(pivot.x, -pivot.y),
            tint: palette::WHITE,
            angle: 0.0,
        };
        context.data_mut(|data| data.insert_temp(id, (pixels, picture.clone())));
        picture
    }

    /// Where the part's pivot is, from the middle of the picture painted at `size`.
    pub fn pivot(&self, size: f32) -> Vec2 {
        self.pivot * size
    }

    /// With its longer side `size` points long. A negative size mirrors it.
    pub fn paint(&self, painter: &Painter, centre: Pos2, size: f32) {
        let extent = self.texture.size_vec2() / self.texture.size_vec2().max_elem() * size.abs();
        let uv = if size < 0.0 {
            Rect::from_min_max(pos2(1.0, 0.0), pos2(0.0, 1.0))
        } else {
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0))
        };
        let mut mesh = Mesh::with_texture(self.texture.id());
        mesh.add_rect_with_uv(Rect::from_center_size(centre, extent), uv, self.tint);
        mesh.rotate(Rot2::from_angle(self.angle), centre);
        painter.add(mesh);
    }

    /// In a square of its own.
    pub fn show(&self, ui: &mut Ui, size: f32) -> Rect {
        let place = super::square(ui, size.abs());
        self.paint(ui.painter(), place.center(), size);
        place
    }
}

/// A fighter's head, as a token that faces its foe.
pub fn paint_token(painter: &Painter, sheet: Sheet, who: FighterId, centre: Pos2, size: f32) {
    Picture::head(painter.ctx(), sheet, Mood::Calm, 50.0).paint(
        painter,
        centre,
        size * who.forward() as f32,
    );
}

/// The emblem of an action or an item. One from a later game is drawn as crossed swords.
pub fn icon_picture(context: &Context, icon: &str, size: f32) -> Picture {
    let (sheet, part) = Sheet::of_icon(icon).map_or((Sheet::Gear, "fight"), |sheet| (sheet, icon));
    // In a few sizes, so that one that swells is not drawn afresh.
    Picture::alone(context, sheet, part, 16.0 * (size / 16.0).ceil())
}
