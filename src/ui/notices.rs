//! Notices, one at a time along the top of the window, the newest first.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, State};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Area, Id, Key, Order, Rect, Sense, StrokeKind, vec2},
};
use egui_phosphor::fill as icon;

use super::{
    Layer,
    canvas::Canvas,
    theme,
    widgets::{Button, Lettering, cut_left},
};
use crate::shell::{Notices, OnShow, Overlay, Overlays, Screen, palette};

const WIDTH: f32 = 790.0;
const WORDS_WIDTH: f32 = WIDTH - 196.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_notice.in_set(Layer::Notice));
}

fn show_notice(
    canvas: Canvas,
    screen: Res<State<Screen>>,
    overlays: Res<Overlays>,
    on_show: Option<Res<OnShow>>,
    mut notices: ResMut<Notices>,
) {
    // It would cover the bars, so it waits for a battle to pause or end.
    let fighting = **screen == Screen::Battle
        && on_show.is_some_and(|on_show| on_show.replay.outcome().is_none());
    // The question before quitting says the same itself.
    if overlays.last().map_or(fighting, |&top| top == Overlay::Unsaved) {
        return;
    }
    let (Some(context), Some(notice)) = (canvas.context(), notices.newest()) else { return };

    // Above any dialog, since a change in the settings can bring one.
    let area = Area::new(Id::new("notice"))
        .order(Order::Tooltip)
        .anchor(Align2::CENTER_TOP, vec2(0.0, 8.0))
        // The window may be asleep, and draw no more of a fade.
        .fade_in(false)
        .sense(Sense::hover());
    let dismissed = area.show(&context, |ui| {
        let words =
            Lettering::wrapped(ui.painter(), notice, theme::bold(15.0), palette::INK, WORDS_WIDTH);
        let (_, sign) = ui.allocate_space(vec2(WIDTH, (words.size().y + 20.0).max(56.0)));
        let (painter, mut rest) = (ui.painter(), sign.shrink(8.0));
        painter.rect(sign, theme::RADIUS, palette::GOLD, theme::OUTLINE, StrokeKind::Inside);
        painter.text(
            cut_left(&mut rest, 40.0, 4.0).center(),
            Align2::CENTER_CENTER,
            icon::WARNING,
            theme::icons(26.0),
            palette::INK,
        );
        words.paint(painter, cut_left(&mut rest, WORDS_WIDTH, 8.0).center(), Align2::CENTER_CENTER);
        let label = match notices.count() - 1 {
            0 => "OK".to_owned(),
            older => format!("{older} more"),
        };
        Button::new(&label)
            .key(Key::O)
            .named("Dismiss the notice")
            .show(ui, Rect::from_center_size(rest.center(), vec2(rest.width(), 40.0)))
    });
    if dismissed.inner {
        notices.dismiss();
    }
}
