//! Speed, the log, and a way out.

use bevy_egui::egui::{Key, Rect, Ui};
use egui_phosphor::fill as icon;

use super::Levers;
use crate::{
    replay::Recording,
    shell::{Overlay, Screen},
    store::Speed,
    ui::widgets::{Button, Finish, columns, cycle},
};

/// What its last button does.
pub enum Exit {
    Pause,
    Rewatch(Recording),
    LeaveReplay,
}

pub fn show(ui: &Ui, rect: Rect, exit: Exit, log_open: bool, levers: &mut Levers) {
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
    let button = match exit {
        Exit::Pause => {
            Button::stacked(icon::LIST, "Pause or leave the battle", "Menu").key(Key::Escape)
        }
        Exit::Rewatch(_) => Button::stacked(icon::FILM_STRIP, "Watch the replay", "Replay"),
        Exit::LeaveReplay if levers.session.viewed_from.0 == Screen::Lab => {
            Button::stacked(icon::CODE, "Back to the code", "Code")
                .key(Key::Escape)
                .finish(Finish::TEAL)
        }
        Exit::LeaveReplay => {
            Button::stacked(icon::SIGN_OUT, "Leave the replay", "Leave").key(Key::Escape)
        }
    };
    if button.show(ui, last) {
        match exit {
            Exit::Pause => levers.overlays.push(Overlay::Pause),
            Exit::Rewatch(recording) => levers.session.view(&recording, &mut levers.transition),
            Exit::LeaveReplay => levers.session.leave_replay(&mut levers.transition),
        }
    }
}
