//! Parts of drawings as textures, rasterised for the window's size when first wanted.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use rayon::prelude::*;

use super::{Framing, Step, art::Sheet, rig::Rig};
use crate::shell::Screen;

#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub sheet: Sheet,
    pub part: usize,
    /// How much larger than life it may be shown.
    pub detail: f32,
}

pub struct Picture {
    pub image: Handle<Image>,
    /// What it covers, in its drawing's units.
    pub bounds: Rect,
}

#[derive(Resource, Default)]
pub struct Cache {
    sharpness: Option<f32>,
    /// `None` for a part that draws nothing.
    made: HashMap<(Sheet, usize), Option<Picture>>,
}

#[derive(SystemParam)]
pub struct Pictures<'w> {
    cache: ResMut<'w, Cache>,
    images: ResMut<'w, Assets<Image>>,
    framing: Res<'w, Framing>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Cache>().add_systems(
        Update,
        forget_other_scenes.in_set(Step::Tick).run_if(state_changed::<Screen>),
    );
}

fn forget_other_scenes(rigs: Query<&Rig>, mut cache: ResMut<Cache>) {
    cache.made.retain(|(sheet, _), _| {
        *sheet == Sheet::Effects || rigs.iter().any(|rig| rig.sheet == *sheet)
    });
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
        for (key, raster) in rasterised {
            self.cache.made.insert(
                key,
                raster.map(|(image, bounds)| Picture { image: self.images.add(image), bounds }),
            );
        }
    }

    pub fn get(&self, order: Order) -> Option<&Picture> {
        self.cache.made.get(&(order.sheet, order.part))?.as_ref()
    }
}

fn rasterise(order: Order, sharpness: f32) -> Option<(Image, Rect)> {
    let drawing = order.sheet.drawing();
    let raster = drawing.rasterise(&[order.part], sharpness * order.detail)?;
    let size = Extent3d {
        width: raster.pixmap.width(),
        height: raster.pixmap.height(),
        depth_or_array_layers: 1,
    };
    let mut pixels = raster.pixmap.take_demultiplied();
    bleed(pixels.as_chunks_mut().0, size.width as usize);

    Some((
        Image::new(
            size,
            TextureDimension::D2,
            pixels,
            TextureFormat::Rgba8Unorm,
            RenderAssetUsages::RENDER_WORLD,
        ),
        raster.bounds,
    ))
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
