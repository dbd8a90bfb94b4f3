//! What stands on the stage lasts for one screen.

use bevy::prelude::*;

use crate::app::OnLeave;

/// Where each kind of thing is drawn, from back to front.
pub mod depth {
    pub const FAR: f32 = 0.0;
    pub const GROUND: f32 = 1.0;
    pub const LINE: f32 = 2.0;
    pub const LIGHTS: f32 = 3.5;
    pub const WALLS: f32 = 4.0;
    pub const FIGHTERS: f32 = 10.0;
    pub const EFFECTS: f32 = 20.0;
}

/// Cleared away when the screen changes.
#[derive(Component, Default)]
pub struct OnStage;

pub fn plugin(app: &mut App) {
    app.add_systems(OnLeave, clear);
}

fn clear(mut commands: Commands, things: Query<Entity, With<OnStage>>) {
    for thing in &things {
        commands.entity(thing).despawn();
    }
}

pub fn visible_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}
