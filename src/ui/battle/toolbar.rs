//! Speed, the log, and a way out.

use bevy_egui::egui::{Key, Rect, Ui};
use egui_phosphor::fill as icon;

use super::{Levers, View};
use crate::{
    shell::{Overlay, Screen},
    store::Speed,
    ui::widgets::{Button, Finish, columns, cycle},
};

pub fn show(ui: &Ui, rect: Rect, view: &View, log_open: bool, levers: &mut Levers) {
    let [speed, log, last] = columns(rect, [1.0; 3], 6.0);
    let pace = &mut levers.settings.animation_speed;
    if Button::stacked(icon::GAUGE, "Animation speed", pace.name()).key(Key::S).show(ui, speed) {
        *pace = Speed::ALL[cycle(*pace as usize, 1, Speed::ALL.len())];
    }
    let finish = if log_open { Finish::PARCHMENT } else { Finish::PLAIN };
    if Button::stacked(icon::SCROLL, "Show or hide the log", "Log")
        .key(Key::L)
        .finish(finish)
        .show(ui, log)
    {
        *levers.log_open = Some(!log_open);
    }
    if !view.on_show.live {
        if Button::stacked(icon::SIGN_OUT, "Leave the replay", "Leave")
            .key(Key::Escape)
            .show(ui, last)
        {
            levers.transition.go_and_open(Screen::Title, levers.session.viewed_from);
        }
    } else if view.shown.verdict.is_some() {
        if Button::stacked(icon::FILM_STRIP, "Watch the replay", "Replay").show(ui, last) {
            levers.session.watch(&view.on_show.replay, 0, &mut levers.transition);
        }
    } else if Button::stacked(icon::LIST, "Pause or leave the battle", "Menu")
        .key(Key::Escape)
        .show(ui, last)
    {
        levers.overlays.push(Overlay::Pause);
    }
}
