//! Ends the game when the player asks, unless that would lose work.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{Overlay, Overlays, Saves, Saving, Work};

/// Asks before quitting with work that could not be saved.
pub const UNSAVED: Overlay = Overlay("Unsaved work");

/// Write this, not `AppExit`.
#[derive(Message)]
pub struct Quit;

pub fn plugin(app: &mut App) {
    app.add_message::<Quit>()
        .add_systems(Update, hear_close_button)
        .add_systems(Last, quit_or_ask.after(Saving::Write).run_if(on_message::<Quit>));
}

fn hear_close_button(
    mut closes: MessageReader<WindowCloseRequested>,
    mut quit: MessageWriter<Quit>,
) {
    quit.write_batch(closes.read().map(|_| Quit));
}

fn quit_or_ask(
    mut saves: ResMut<Saves>,
    mut overlays: ResMut<Overlays>,
    mut exit: MessageWriter<AppExit>,
) {
    saves.flush();
    // A read-only settings file is often meant to be so.
    if saves.troubles().keys().all(|&work| work == Work::Settings) {
        exit.write(AppExit::Success);
    } else if !overlays.contains(&UNSAVED) {
        overlays.push(UNSAVED);
    }
}
