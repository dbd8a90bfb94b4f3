//! Keeps `settings.toml` and the window in step with the `Settings` resource.

use bevy::{prelude::*, window::WindowMode};

use super::Notices;
use crate::store::{Settings, SettingsFile};

#[derive(Resource)]
struct Stored {
    file: SettingsFile,
    saved: Settings,
    /// Ahead of `saved` after a failure, whose change the next save then carries too.
    tried: Settings,
}

pub fn plugin(app: &mut App) {
    let (file, mut found, mut notices) = (SettingsFile::locate(), Vec::new(), Notices::default());
    let settings = file.load(&mut found);
    notices.give_once(found);
    app.insert_resource(settings.clone())
        .insert_resource(Stored { file, saved: settings.clone(), tried: settings })
        .insert_resource(notices)
        .add_systems(Update, (toggle_full_screen, fit_window).chain())
        .add_systems(Last, save_changes);
}

fn toggle_full_screen(keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<Settings>) {
    if keys.just_pressed(KeyCode::F11) {
        settings.full_screen ^= true;
    }
}

fn fit_window(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn save_changes(settings: Res<Settings>, mut stored: ResMut<Stored>, mut notices: ResMut<Notices>) {
    if *settings != stored.tried {
        let mut found = Vec::new();
        stored.tried = settings.clone();
        if stored.file.save(&stored.saved, &settings, &mut found) {
            stored.saved = settings.clone();
        }
        notices.give_once(found);
    }
}
