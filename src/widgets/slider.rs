//! Whole numbers along a width: one to pick, by pointer or by the arrow keys, or one that has been reached.

use bevy_egui::egui::{
    EventFilter, Key, PointerButton, Rangef, Rect, Sense, Ui, WidgetInfo, WidgetType, remap_clamp,
};

use super::{Control, SMALL_GAP, space, theme};
use crate::app::palette;

/// It lies over a plot, which shows its value.
pub struct Slider {
    pub control: Control,
    /// The number under the pointer.
    pub pointed: Option<u32>,
    /// A number other than the current one, or any that was clicked.
    pub picked: Option<u32>,
}

impl Slider {
    /// The numbers from 0 to `last` are spread over `span`.
    pub fn over(ui: &Ui, plot: Rect, span: Rangef, name: &str, current: u32, last: u32) -> Self {
        let control = Control::sensing(ui, plot, name, Sense::click_and_drag(), None, true);
        let response = &control.response;
        response.widget_info(|| WidgetInfo::slider(true, current.into(), name));
        let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        control.paint_focus(ui.painter(), plot);

        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let pointed = pointer.map(|at| remap_clamp(at.x, span, 0.0..=last as f32).round() as u32);
        let keys = [
            (Key::ArrowLeft, current.saturating_sub(1)),
            (Key::ArrowRight, last.min(current + 1)),
            (Key::Home, 0),
            (Key::End, last),
        ];
        let typed = keys
            .into_iter()
            .find(|&(key, _)| response.has_focus() && ui.input(|input| input.key_pressed(key)));
        let dragged = pointed.filter(|&number| {
            response.clicked_by(PointerButton::Primary) || (control.held && number != current)
        });
        Self { picked: typed.map(|(_, number)| number).or(dragged), pointed, control }
    }
}

/// `share` runs from 0 to 1.
pub fn progress_bar(ui: &mut Ui, name: &str, share: f32) {
    let bar = space(ui, 40.0);
    let info = || WidgetInfo {
        value: Some((100.0 * share).into()),
        ..WidgetInfo::labeled(WidgetType::ProgressIndicator, true, name)
    };
    ui.interact(bar, ui.id().with(name), Sense::hover()).widget_info(info);
    ui.painter().rect_filled(bar, theme::RADIUS, palette::INK);
    let inside = bar.shrink(SMALL_GAP);
    let done = inside.with_max_x(inside.min.x + inside.width() * share);
    ui.painter().rect_filled(done, theme::SMALL_RADIUS, palette::GOLD);
}
