//! The window's icon.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use super::art::Sheet;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_main_thread: NonSendMarker) {
    let drawing = Sheet::Icon.drawing();
    let Some(raster) = drawing.rasterise(&[drawing.part("icon")], 0.5) else { return };
    let (width, height) = (raster.pixmap.width(), raster.pixmap.height());
    let icon = Icon::from_rgba(raster.pixmap.take_demultiplied(), width, height).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
