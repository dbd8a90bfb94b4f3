//! The baseline: a blank Bevy and egui window, with the game's size and camera settings.

use bevy::{log::LogPlugin, prelude::*};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

#[path = "../../src/app/vitals.rs"]
mod vitals;

/// `probe` is a pixel that gets a `colour`, so that the first frame can be seen from outside.
pub fn run(probe: (u64, u64), colour: [u8; 3]) {
    let window = Window {
        title: "Battle Simulator 3000".into(),
        resolution: (1280, 720).into(),
        ..default()
    };
    let windows = WindowPlugin { primary_window: Some(window), ..default() };
    App::new()
        .add_plugins((
            DefaultPlugins
                .set(windows)
                .set(LogPlugin { filter: "battlesim=debug".into(), ..default() }),
            EguiPlugin::default(),
            vitals::plugin,
        ))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .add_systems(EguiPrimaryContextPass, move |contexts: EguiContexts| {
            show_label(contexts, probe, colour)
        })
        .run();
}

fn show_label(
    mut contexts: EguiContexts,
    probe: (u64, u64),
    [red, green, blue]: [u8; 3],
) -> Result {
    let painter = contexts.ctx_mut()?.layer_painter(egui::LayerId::background());
    let spot = egui::pos2(probe.0 as f32, probe.1 as f32);
    painter.circle_filled(spot, 10.0, egui::Color32::from_rgb(red, green, blue));
    painter.text(
        egui::pos2(20.0, 20.0),
        egui::Align2::LEFT_TOP,
        "Blank",
        egui::FontId::default(),
        egui::Color32::WHITE,
    );
    Ok(())
}
