//! The baseline: a blank Bevy and egui window, with the game's size and camera settings.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

use crate::game::{GOLD, PROBE};

#[path = "../../src/app/vitals.rs"]
mod vitals;

pub fn run() {
    let window = Window {
        title: "Battle Simulator 3000".into(),
        resolution: (1280, 720).into(),
        ..default()
    };
    App::new()
        .add_plugins((
            DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }),
            EguiPlugin::default(),
            vitals::plugin,
        ))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .add_systems(EguiPrimaryContextPass, show_label)
        .run();
}

fn show_label(mut contexts: EguiContexts) -> Result {
    let painter = contexts.ctx_mut()?.layer_painter(egui::LayerId::background());
    let [red, green, blue] = GOLD;
    let spot = egui::pos2(PROBE.0 as f32, PROBE.1 as f32);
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
