//! Gives each sprite its part of a drawing, rasterised for the window's size when first seen.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
};

use super::{Framing, Step, art::Sheet};

/// Makes an entity a sprite of one part, with its pivot at the entity's origin.
#[derive(Component, Clone, Copy, Debug)]
#[require(Sprite)]
pub struct Drawn {
    sheet: Sheet,
    pub part: usize,
    /// How much larger than life it may be shown.
    detail: f32,
    /// The sharpness that its sprite was made for.
    sharpness: Option<f32>,
}

impl Drawn {
    pub fn new(sheet: Sheet, part: usize, detail: f32) -> Self {
        Self { sheet, part, detail, sharpness: None }
    }

    pub fn effect(id: &str) -> Self {
        Self::new(Sheet::Effects, Sheet::Effects.drawing().part(id), 1.0)
    }
}

struct Picture {
    image: Handle<Image>,
    bounds: Rect,
}

#[derive(Default)]
struct Pictures {
    sharpness: f32,
    made: HashMap<(Sheet, usize), Option<Picture>>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, dress_sprites.in_set(Step::Draw));
}

fn dress_sprites(
    framing: Res<Framing>,
    mut pictures: Local<Pictures>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(&mut Drawn, &Visibility, &mut Sprite, &mut Anchor)>,
) {
    let Some(sharpness) = framing.sharpness() else { return };
    if pictures.sharpness != sharpness {
        *pictures = Pictures { sharpness, ..default() };
    }
    for (mut drawn, visibility, mut sprite, mut anchor) in &mut sprites {
        if drawn.sharpness == Some(sharpness) || visibility == Visibility::Hidden {
            continue;
        }
        drawn.sharpness = Some(sharpness);
        let picture = pictures
            .made
            .entry((drawn.sheet, drawn.part))
            .or_insert_with(|| make_picture(&drawn, sharpness, &mut images));
        sprite.custom_size =
            Some(picture.as_ref().map_or(Vec2::ZERO, |picture| picture.bounds.size()));
        if let Some(Picture { image, bounds }) = picture {
            sprite.image = image.clone();
            anchor.0 =
                (drawn.sheet.drawing().parts[drawn.part].pivot - bounds.center()) / bounds.size();
        }
    }
}

fn make_picture(drawn: &Drawn, sharpness: f32, images: &mut Assets<Image>) -> Option<Picture> {
    let raster = drawn.sheet.drawing().rasterise(&[drawn.part], sharpness * drawn.detail)?;
    let size = Extent3d {
        width: raster.pixmap.width(),
        height: raster.pixmap.height(),
        depth_or_array_layers: 1,
    };
    let pixels = raster.pixmap.take_demultiplied();
    let image = Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    Some(Picture { image: images.add(image), bounds: raster.bounds })
}
