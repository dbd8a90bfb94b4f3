//! The window's icon.

use bevy::{prelude::*, window::WindowCreated};
use winit::window::Icon;

use super::art::Sheet;
use crate::app::OwnWindow;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(window: OwnWindow) {
    let drawing = Sheet::Icon.drawing();
    let Some(raster) = drawing.rasterise(&[drawing.part("icon")], 0.5) else { return };
    let (width, height) = (raster.pixmap.width(), raster.pixmap.height());
    let icon = Icon::from_rgba(raster.pixmap.take_demultiplied(), width, height).ok();
    window.with(|window| window.map(|window| window.set_window_icon(icon)));
}
