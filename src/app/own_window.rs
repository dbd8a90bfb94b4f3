//! The system's own window behind Bevy's, which only the main thread may touch.

use bevy::{
    ecs::system::{NonSendMarker, SystemParam},
    prelude::*,
    winit::WINIT_WINDOWS,
};

#[derive(SystemParam)]
pub struct OwnWindow<'w, 's> {
    entity: Single<'w, 's, Entity, With<Window>>,
    _main_thread: NonSendMarker,
}

impl OwnWindow<'_, '_> {
    pub fn with<T>(&self, work: impl FnOnce(Option<&winit::window::Window>) -> T) -> T {
        WINIT_WINDOWS
            .with_borrow(|windows| work(windows.get_window(*self.entity).map(|window| &**window)))
    }
}
