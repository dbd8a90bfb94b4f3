//! bevy_egui gives every key in a frame the modifiers that were held at that frame's end, so a
//! brisk Ctrl+Z would type a "z". This gives them those of the last key press.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiInputSet, input::ModifierKeysState};

/// What is really held, kept aside while bevy_egui reads the keys.
#[derive(Resource, Default)]
struct Held(ModifierKeysState);

pub fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_systems(
        PreUpdate,
        (
            rewind.after(EguiInputSet::InitReading).before(EguiInputSet::ReadBevyMessages),
            restore.after(EguiInputSet::ReadBevyMessages).before(EguiInputSet::WriteEguiEvents),
        ),
    );
}

fn rewind(
    mut keys: MessageReader<KeyboardInput>,
    mut state: ResMut<ModifierKeysState>,
    mut held: ResMut<Held>,
) {
    let mut then = std::mem::replace(&mut held.0, *state);
    for key in keys.read() {
        let is_down = key.state.is_pressed();
        match key.logical_key {
            Key::Shift => then.shift = is_down,
            Key::Control => then.ctrl = is_down,
            Key::Alt => then.alt = is_down,
            Key::Super | Key::Meta => then.win = is_down,
            _ if is_down => *state = then,
            _ => {}
        }
    }
}

fn restore(mut state: ResMut<ModifierKeysState>, held: Res<Held>) {
    *state = held.0;
}
