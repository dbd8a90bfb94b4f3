//! Picks a whole number along a width, by pointer or by the arrow keys.

use bevy_egui::egui::{EventFilter, Key, PointerButton, Rangef, Rect, Sense, Ui, remap_clamp};

use super::Control;

pub struct Slider {
    pub control: Control,
}

impl Slider {
    pub fn new(ui: &Ui, rect: Rect, name: &str) -> Self {
        let control = Control::sensing(ui, rect, name, Sense::click_and_drag(), None, true);
        let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(control.response.id, filter));
        Self { control }
    }

    /// The number under the pointer, if 0 to `last` are spread over `span`.
    pub fn pointed(&self, span: Rangef, last: u32) -> Option<u32> {
        let response = &self.control.response;
        let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
        Some(remap_clamp(pointer.x, span, 0.0..=last as f32).round() as u32)
    }

    /// A number other than `current`, or any that was clicked.
    pub fn picked(&self, span: Rangef, current: u32, last: u32) -> Option<u32> {
        let response = &self.control.response;
        let key =
            |key: Key| response.has_focus() && response.ctx.input(|input| input.key_pressed(key));
        let keys = [
            (Key::ArrowLeft, current.saturating_sub(1)),
            (Key::ArrowRight, last.min(current + 1)),
            (Key::Home, 0),
            (Key::End, last),
        ];
        let dragged = self.pointed(span, last).filter(|&number| {
            response.clicked_by(PointerButton::Primary) || (self.control.held && number != current)
        });
        keys.into_iter().find(|&(pressed, _)| key(pressed)).map(|(_, number)| number).or(dragged)
    }
}
