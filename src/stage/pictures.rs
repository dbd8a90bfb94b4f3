//! Parts of drawings as textures, rasterised for the window's size when first wanted.

use std::{cmp::Reverse, collections::HashMap};

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::Color32;
use rayon::prelude::*;

use super::{Framing, art::Sheet};
use crate::app::palette;

#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub sheet: Sheet,
    pub part: usize,
    /// How much larger than life it may be shown.
    pub detail: f32,
}

pub struct Picture {
    pub image: Handle<Image>,
    /// Where it is in the image.
    pub texels: Rect,
    /// What it covers, in its drawing's units.
    pub bounds: Rect,
}

/// In a drawing's units. Still layers are wider, so each has a texture to itself.
const WIDEST_PACKED: f32 = 800.0;

/// A drawing, and one of its parts.
type Key = (Sheet, usize);

#[derive(Resource, Default)]
pub struct Cache {
    sharpness: Option<f32>,
    /// `None` for a part that draws nothing.
    made: HashMap<Key, Option<Picture>>,
}

#[derive(SystemParam)]
pub struct Pictures<'w> {
    cache: ResMut<'w, Cache>,
    images: ResMut<'w, Assets<Image>>,
    framing: Res<'w, Framing>,
}

impl Pictures<'_> {
    /// Rasterises, on every core, those that are not yet made for this size of window.
    pub fn make(&mut self, orders: impl Iterator<Item = Order>) {
        if self.cache.sharpness != self.framing.sharpness() {
            *self.cache = Cache { sharpness: self.framing.sharpness(), ..default() };
        }
        let Some(sharpness) = self.cache.sharpness else { return };
        let missing: HashMap<_, _> = orders
            .map(|order| ((order.sheet, order.part), order))
            .filter(|(key, _)| !self.cache.made.contains_key(key))
            .collect();
        if missing.is_empty() {
            return;
        }
        let rasterised: Vec<_> = missing
            .into_par_iter()
            .map(|(key, order)| (key, rasterise(order, sharpness)))
            .collect();
        let mut sprites = Vec::new();
        for (key, raster) in rasterised {
            match raster {
                // A strip of scenery would leave most of its shelf empty.
                Some(raster) if raster.1.width() > WIDEST_PACKED => self.keep_alone(key, raster),
                Some(raster) => sprites.push((key, raster)),
                None => drop(self.cache.made.insert(key, None)),
            }
        }
        // Each figure's parts share a texture, which lets them be drawn in one call.
        while let Some(&((sheet, _), _)) = sprites.first() {
            let figure = sprites.extract_if(.., |((other, _), _)| *other == sheet).collect();
            self.keep_together(figure);
        }
    }

    fn keep_alone(&mut self, key: Key, (image, bounds): (Image, Rect)) {
        let texels = Rect::from_corners(Vec2::ZERO, image.size_f32());
        let image = self.images.add(image);
        self.cache.made.insert(key, Some(Picture { image, texels, bounds }));
    }

    /// On shelves, tallest first. Bevy's own packer rounds up to powers of two, doubling the memory.
    fn keep_together(&mut self, mut parts: Vec<(Key, (Image, Rect))>) {
        parts.sort_by_key(|(key, (image, _))| (Reverse(image.height()), key.1));
        let area: u32 = parts.iter().map(|(_, (image, _))| image.size().element_product()).sum();
        let width = parts.iter().map(|(_, (image, _))| image.width()).fold(area.isqrt(), u32::max);
        let (mut pen, mut height) = (UVec2::ZERO, 0);
        let place = |(_, (image, _)): &(Key, (Image, Rect))| {
            if pen.x + image.width() > width {
                pen = UVec2::new(0, height);
            }
            let place = URect::from_corners(pen, pen + image.size());
            (pen.x, height) = (place.max.x, height.max(place.max.y));
            place
        };
        let places: Vec<URect> = parts.iter().map(place).collect();

        let mut pixels = vec![0; (4 * width * height) as usize];
        for ((_, (image, _)), place) in parts.iter().zip(&places) {
            let rows = image.data.iter().flat_map(|data| data.chunks(4 * place.width() as usize));
            for (y, row) in (place.min.y..).zip(rows) {
                pixels[(4 * (y * width + place.min.x)) as usize..][..row.len()]
                    .copy_from_slice(row);
            }
        }
        let image = self.images.add(texture(UVec2::new(width, height), pixels));
        for ((key, (_, bounds)), place) in parts.into_iter().zip(places) {
            let (image, texels) = (image.clone(), place.as_rect());
            self.cache.made.insert(key, Some(Picture { image, texels, bounds }));
        }
    }

    pub fn forget_unless(&mut self, is_needed: impl Fn(Sheet) -> bool) {
        self.cache.made.retain(|&(sheet, _), _| is_needed(sheet));
    }

    pub fn get(&self, order: Order) -> Option<&Picture> {
        self.cache.made.get(&(order.sheet, order.part))?.as_ref()
    }
}

fn rasterise(order: Order, sharpness: f32) -> Option<(Image, Rect)> {
    let drawing = order.sheet.drawing();
    let raster = drawing.rasterise(&[order.part], sharpness * order.detail)?;
    let size = UVec2::new(raster.pixmap.width(), raster.pixmap.height());
    let mut pixels = raster.pixmap.take_demultiplied();
    bleed(pixels.as_chunks_mut().0, size.x as usize);
    for [red, green, blue, alpha] in
        pixels.as_chunks_mut().0.iter_mut().filter(|pixel| (1..255).contains(&pixel[3]))
    {
        let brightness = Color32::from_rgb(*red, *green, *blue).intensity();
        *alpha =
            (255.0 * palette::linear_opacity(brightness, f32::from(*alpha) / 255.0)).round() as u8;
    }
    Some((texture(size, pixels), raster.bounds))
}

fn texture(size: UVec2, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, pixels, format, usage)
}

/// Gives clear pixels a neighbour's colour, or filtering would edge pale shapes with black.
fn bleed(pixels: &mut [[u8; 4]], width: usize) {
    for index in 0..pixels.len() {
        if pixels[index][3] == 0 {
            let neighbours =
                [index.wrapping_sub(1), index + 1, index.wrapping_sub(width), index + width];
            if let Some(&[red, green, blue, _]) =
                neighbours.iter().filter_map(|&near| pixels.get(near)).find(|near| near[3] > 0)
            {
                pixels[index] = [red, green, blue, 0];
            }
        }
    }
}
