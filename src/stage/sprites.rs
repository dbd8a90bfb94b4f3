//! Gives each sprite the picture of its part.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Step,
    art::Sheet,
    pictures::{Cache, Order, Pictures},
};
use crate::app::Screen;

/// Makes an entity a sprite of one part, with its pivot at the entity's origin.
#[derive(Component, Clone, Copy, Debug, Deref)]
#[require(Sprite = Sprite::sized(Vec2::ZERO))]
pub struct Drawn(pub Order);

impl Drawn {
    pub fn effect(id: &str) -> Self {
        Self(Order { sheet: Sheet::Effects, part: Sheet::Effects.drawing().part(id), detail: 1.0 })
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Cache>()
        .add_systems(Update, forget_other_scenes.in_set(Step::Tick).run_if(state_changed::<Screen>))
        .add_systems(Update, dress_sprites.in_set(Step::Draw));
}

fn forget_other_scenes(mut pictures: Pictures, sprites: Query<&Drawn>) {
    pictures.forget_unless(|sheet| {
        sheet == Sheet::Effects || sprites.iter().any(|drawn| drawn.sheet == sheet)
    });
}

fn dress_sprites(
    mut pictures: Pictures,
    mut sprites: Query<(&Drawn, &Visibility, &mut Sprite, &mut Anchor)>,
) {
    let wanted = |drawn: &Drawn, visibility: &Visibility| {
        visibility != Visibility::Hidden
            && !drawn.sheet.drawing().parts[drawn.part].is_still_layer()
    };
    let shown = sprites.iter().filter(|(drawn, visibility, ..)| wanted(drawn, visibility));
    pictures.make(shown.map(|(drawn, ..)| drawn.0));
    for (drawn, visibility, mut sprite, mut anchor) in &mut sprites {
        if wanted(drawn, visibility)
            && let Some(picture) = pictures.get(drawn.0)
            && sprite.image != picture.image
        {
            (sprite.image, sprite.rect) = (picture.image.clone(), Some(picture.texels));
            sprite.custom_size = Some(picture.bounds.size());
            anchor.0 = (drawn.sheet.drawing().parts[drawn.part].pivot - picture.bounds.center())
                / picture.bounds.size();
        }
    }
}
