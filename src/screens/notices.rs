//! Notices, one at a time along the top of the window, the newest first.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Area, Order};

use super::InPlay;
use crate::{
    app::{Notices, Overlays, UNSAVED},
    widgets::prelude::*,
};

const WIDEST: f32 = 790.0;

pub fn show(
    canvas: Canvas,
    overlays: Res<Overlays>,
    in_play: Option<Res<InPlay>>,
    mut notices: ResMut<Notices>,
) {
    // It would cover the bars, so it waits for a battle to pause or end.
    let fighting = in_play.is_some_and(|in_play| in_play.is_unsaved);
    // The question before quitting says the same itself.
    if overlays.last().map_or(fighting, |&top| top == UNSAVED) {
        return;
    }
    let (Some(context), Some(notice)) = (canvas.context(), notices.newest()) else { return };
    let label = match notices.count() - 1 {
        0 => "OK".to_owned(),
        older => format!("{older} more"),
    };
    let window = context.viewport_rect();
    let width = WIDEST.min(window.width() - 2.0 * GAP);
    // Above any dialog, since a change in the settings can bring one.
    let area = Area::new(Id::new("notice"))
        .order(Order::Tooltip)
        // An anchor would go by its size in the last pass, before its layout had settled.
        .fixed_pos(window.center_top() + vec2(-width / 2.0, 8.0))
        .constrain(false)
        // The window may be asleep, and draw no more of a fade.
        .fade_in(false)
        .sense(Sense::hover());
    let dismissed = area.show(&context, |ui| {
        ui.set_width(width);
        let dismiss = Button::new(&label).key(Key::O).named("Dismiss the notice");
        sign(ui, palette::GOLD, icon::WARNING, notice, |row| {
            row.fit().vertical(|ui| dismiss.show(ui)).inner
        })
    });
    if dismissed.inner {
        notices.dismiss();
    }
}
