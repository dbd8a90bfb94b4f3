//! Adds the stage to the game.

use bevy::prelude::*;

use super::{
    Cue, art::Sheet, backdrop, camera, clock, effects, icon, particle, projectile, puppet, rig,
    scene, sound, sprites, step,
};

pub fn plugin(app: &mut App) {
    // Read while the window opens.
    for sheet in [Sheet::Glade, Sheet::Mugwump, Sheet::Warrior, Sheet::Logo, Sheet::LeftRobot] {
        rayon::spawn(move || _ = sheet.drawing());
    }
    app.add_message::<Cue>()
        .add_plugins((step::plugin, backdrop::plugin, camera::plugin, clock::plugin))
        .add_plugins((effects::plugin, icon::plugin, sound::plugin, particle::plugin, rig::plugin))
        .add_plugins((projectile::plugin, puppet::plugin, scene::plugin, sprites::plugin));
}
