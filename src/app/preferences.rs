//! Keeps `settings.toml` in step with the `Settings` resource.

use std::path::Path;

use bevy::prelude::*;

use super::{Notices, Save, Saves, Saving, Work};
use crate::store::{Home, Settings, SettingsFile};

#[derive(Resource)]
struct Stored {
    saved: Settings,
    /// Ahead of `saved` until it has been written.
    latest: Settings,
}

pub fn plugin(app: &mut App) {
    let (mut found, mut notices) = (Vec::new(), Notices::default());
    let settings = SettingsFile::of(app.world().resource()).load(&mut found);
    // The first in the file on top.
    notices.give_once(found.into_iter().rev());
    app.insert_resource(settings.clone())
        .insert_resource(Stored { saved: settings.clone(), latest: settings })
        .insert_resource(notices)
        .add_systems(Last, save_changes.in_set(Saving::Gather));
}

fn save_changes(
    home: Res<Home>,
    settings: Res<Settings>,
    mut stored: ResMut<Stored>,
    mut saves: ResMut<Saves>,
) {
    if *settings == stored.latest {
        return;
    }
    let previous = std::mem::replace(&mut stored.latest, settings.clone());
    let is_resizing = previous.window_size != settings.window_size;
    if !saves.is_waiting(Work::Settings) {
        stored.saved = previous;
    }
    let (file, before, after) = (SettingsFile::of(&home), stored.saved.clone(), settings.clone());
    let place = file.path().map(Path::to_owned);
    let save = Save::new(Work::Settings, place, move |_| file.save(&before, &after));
    if is_resizing { saves.later(save) } else { saves.now(save) }
}
